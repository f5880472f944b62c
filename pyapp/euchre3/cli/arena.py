"""`euchre3 arena`: play levels against each other and report who wins."""

import argparse
import os
import sys
from itertools import pairwise

from euchre3.ai import LEVELS
from euchre3.cli.flags import add_ruthless
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.engine.variants import VARIANTS
from euchre3.lab.flags import whole_number

_HEADINGS = ("Game", "Level", "Against two", "Games", "Won", "95% interval")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Each level named plays two bots of the level named before it, in whole games. "
        "Every game's deals are played three times, once from each seat. Par is 33.3%."
    )
    parser.add_argument(
        "levels",
        nargs="*",
        type=_level,
        metavar="LEVEL",
        help=f"two or more of {', '.join(LEVELS)} (default: beginner casual strong)",
    )
    parser.add_argument("--game", type=str.lower, choices=GAMES, help="default: all three")
    parser.add_argument(
        "--games",
        type=whole_number(1, 10**7),
        default=300,
        metavar="N",
        help="for each match, rounded up to a multiple of three (default: 300)",
    )
    parser.add_argument(
        "--rule",
        type=_house_rule,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"a house rule, such as target=7: {', '.join(HOUSE_RULES)}",
    )
    add_ruthless(parser)
    parser.add_argument("--seed", type=whole_number(0, 2**64), default=0, metavar="N")
    parser.add_argument(
        "--jobs",
        type=whole_number(1, 256),
        default=os.cpu_count() or 1,
        metavar="N",
        help="processes (default: one for each core); the results don't depend on it",
    )
    parser.add_argument("--json", action="store_true", help="print JSON rather than a table")


def run(args: argparse.Namespace) -> int:
    # Imported late, so that the other commands start quickly.
    import json

    from tqdm import tqdm

    from euchre3.lab.arena import Match, in_parallel, win_rate

    levels = args.levels or ["beginner", "casual", "strong"]
    if len(levels) < 2:
        return _refuse("Name at least two levels, such as: euchre3 arena casual strong")
    try:
        games = _games(args.game, dict(args.rule))
    except ValueError as error:
        fitting = [game for game in GAMES if _fits(game, dict(args.rule))]
        tip = f" Add --game {fitting[0]}." if fitting and not args.game else ""
        return _refuse(f"{error}{tip}")

    matches = [
        Match(rules, b, a, args.seed, args.ruthless) for rules in games for a, b in pairwise(levels)
    ]
    sets, rates = -(-args.games // 3), []
    with tqdm(total=3 * sets * len(matches), unit="game", leave=False, disable=None) as bar:
        for match in matches:
            wins = []
            for won in in_parallel(match.wins, sets, args.jobs):
                wins.append(won)
                bar.update(3)
            rates.append(win_rate(wins))

    results = list(zip(matches, rates, strict=True))
    if args.json:
        records = [
            {"game": match.rules.game, "rules": match.rules.house_rules()}
            | {"level": match.level, "against": match.against, "seed": match.seed}
            | {"ruthless": match.ruthless}
            | rate._asdict()
            for match, rate in results
        ]
        print(json.dumps(records, indent=2))
    else:
        rows = [
            (
                m.rules.game,
                m.level,
                m.against,
                f"{n:,}",
                f"{rate:.1%}",
                f"{low:.1%} to {high:.1%}",
            )
            for m, (n, _, rate, low, high) in results
        ]
        for row in (_HEADINGS, *rows):
            print("{:<11}{:<10}{:<12}{:>8}{:>8}  {}".format(*row))
        print("Par is 33.3%.")
    return 0


def _games(chosen: str | None, house_rules: dict[str, str]) -> list[Rules]:
    """With none chosen, both variants must take the rules, and Classic plays too if it can."""
    every = [game for game in GAMES if game in VARIANTS or _fits(game, house_rules)]
    return [Rules.from_words(game, house_rules) for game in ([chosen] if chosen else every)]


def _refuse(message: str) -> int:
    print(f"euchre3 arena: {message}", file=sys.stderr)
    return 2


def _fits(game: str, house_rules: dict[str, str]) -> bool:
    try:
        Rules.from_words(game, house_rules)
    except ValueError:
        return False
    return True


def _level(text: str) -> str:
    if text.lower() not in LEVELS:
        raise argparse.ArgumentTypeError(f"a level is one of {', '.join(LEVELS)}, not {text!r}")
    return text.lower()


def _house_rule(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write it as NAME=VALUE, such as target=7, not {text!r}")
    return name.strip(), value
