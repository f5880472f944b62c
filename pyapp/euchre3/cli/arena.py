"""The `euchre3 arena` command, which plays levels and people's own bots against each other."""

import argparse
import json
import os
import sys
from itertools import pairwise
from math import ceil
from typing import TYPE_CHECKING, Any

from euchre3.ai import LEVELS
from euchre3.cli.flags import add_house_rules, add_ruthless, read_house_rules
from euchre3.cli.output import print_error, print_result
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.engine.seating import THREE_HANDED
from euchre3.engine.variants import VARIANTS
from euchre3.lab.flags import whole_number

if TYPE_CHECKING:
    from euchre3.lab.arena import Match, WinRate

_BAD_FLAG = 2
"""This is the exit status that argparse gives for a bad flag."""
_USUAL_LEVELS = ("beginner", "casual", "strong")
_HEADINGS = ("Game", "Level", "Against", "Games", "Won", "95% interval")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Each level named takes one side against the level named before it, in whole games. "
        "Against one of these levels, your own bot is the one measured. "
        "Every game's deals are played once from each side."
    )
    parser.add_argument(
        "levels",
        nargs="*",
        type=_level,
        metavar="LEVEL",
        help=f"two or more of {', '.join(LEVELS)}, or your own bot as module:Class "
        "(default: beginner casual strong)",
    )
    parser.add_argument(
        "--game", type=str.lower, choices=GAMES, help="default: every game for three"
    )
    parser.add_argument(
        "--partner",
        type=_level,
        metavar="LEVEL",
        help="in Partners, the bot across from the one being measured (default: another like it)",
    )
    parser.add_argument(
        "--games",
        type=whole_number(1, 10**7),
        default=300,
        metavar="N",
        help="for each match, rounded up to a multiple of the number of sides (default: 300)",
    )
    add_house_rules(parser)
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
    """Play the matches, print the results, and return the exit status."""
    # This is imported late, so that the other commands start quickly.
    from euchre3.lab.arena import Match, chooser
    from euchre3.lab.own_bot import BotError

    levels = args.levels or _USUAL_LEVELS
    try:
        if len(levels) == 1:
            raise ValueError(f"Name at least two levels, such as: euchre3 arena casual {levels[0]}")
        games = _games(args.game, read_house_rules(args.rule))
        if args.partner and not games[0].seating.has_partners:
            raise ValueError("--partner needs a game with partners. Use --game partners.")
        for name in filter(None, (*levels, args.partner)):
            chooser(name, args.seed)  # A bot that can't start is refused before any game.
    except (ValueError, BotError) as error:
        return _print_failure(str(error), _BAD_FLAG)
    matches = [
        Match(rules, level, against, args.seed, args.ruthless, args.partner)
        for rules in games
        for against, level in map(_own_bot_last, pairwise(levels))
    ]
    try:
        results = [(match, _play(match, args.games, args.jobs)) for match in matches]
    except BotError as error:
        return _print_failure(str(error), 1)
    if args.json:
        return print_result(json.dumps([_as_data(*result) for result in results], indent=2))
    rows = (_HEADINGS, *(_as_row(*result) for result in results))
    width = max(10, *(len(name) + 2 for row in rows for name in row[1:3]))
    lines = ["{:<12}{:<{w}}{:<{w}}{:>8}{:>8}  {}".format(*row, w=width) for row in rows]
    average = 1 / len(games[0].seating.teams)
    return print_result("\n".join((*lines, f"Average is {average:.1%}.")))


def _own_bot_last(pair: tuple[str, str]) -> list[str]:
    """Put someone's own bot after one of ours, since the last of a pair is the one measured."""
    return sorted(pair, key=lambda name: name not in LEVELS)


def _print_failure(message: str, status: int) -> int:
    """Print the cause as the usual line, and then any bot's traceback and position."""
    cause, *details = message.splitlines()
    print_error("arena", cause)
    sys.stderr.writelines(f"{line}\n" for line in details)
    return status


def _play(match: "Match", games: int, jobs: int) -> "WinRate":
    """Play at least this many games behind a progress bar, in sets of one game from each side."""
    from tqdm import tqdm

    from euchre3.lab.arena import in_parallel, win_rate

    games_per_set = len(match.rules.seating.teams)
    sets = ceil(games / games_per_set)
    progress = tqdm(
        in_parallel(match.wins, sets, jobs),
        desc=f"{match.rules.game}, {match.level}",
        total=sets,
        unit="game",
        unit_scale=games_per_set,
        leave=False,
        disable=None,
    )
    return win_rate(list(progress), games_per_set)


def _as_data(match: "Match", rate: "WinRate") -> dict[str, Any]:
    return {
        "game": match.rules.game,
        "rules": match.rules.house_rules(),
        "level": match.level,
        "partner": match.partner,
        "against": match.against,
        "seed": match.seed,
        "ruthless": match.ruthless,
        **rate._asdict(),
    }


def _as_row(match: "Match", rate: "WinRate") -> tuple[str, ...]:
    figures = (f"{rate.games:,}", f"{rate.rate:.1%}", f"{rate.low:.1%} to {rate.high:.1%}")
    team = f"{match.level}+{match.partner}" if match.partner else match.level
    return (match.rules.game, team, match.against, *figures)


def _games(chosen: str | None, house_rules: dict[str, str]) -> list[Rules]:
    """Return the rules of each game to play, or raise a ValueError if a rule doesn't apply.

    With no game chosen, Cutthroat and Exchange must take the rules, and Classic plays if it can.
    """
    fitting = [game for game in GAMES if _fits(game, house_rules)]
    for_three = [game for game in GAMES if Rules(game).seating == THREE_HANDED]
    usual = [game for game in for_three if game in VARIANTS or game in fitting]
    try:
        return [Rules.from_words(game, house_rules) for game in ([chosen] if chosen else usual)]
    except ValueError as error:
        tip = f" Add --game {fitting[0]}." if fitting and not chosen else ""
        raise ValueError(f"{error}{tip}") from None


def _fits(game: str, house_rules: dict[str, str]) -> bool:
    """Return whether the game can be played with these house rules."""
    try:
        Rules.from_words(game, house_rules)
    except ValueError:
        return False
    return True


def _level(text: str) -> str:
    if ":" in text:
        return text.strip()
    if text.lower() not in LEVELS:
        raise argparse.ArgumentTypeError(
            f"a level is one of {', '.join(LEVELS)}, not {text!r}. "
            "Your own bot is module:Class, such as mybot:MyBot"
        )
    return text.lower()
