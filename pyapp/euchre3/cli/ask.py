"""`euchre3 ask`: what the coach would do with a hand from a real table."""

import argparse
import json
import re
from typing import TYPE_CHECKING

from euchre3.cli.flags import add_ruthless
from euchre3.cli.output import complain, show
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.named_games import DEFAULT_GAME, GAMES
from euchre3.engine.notation import quoted
from euchre3.engine.rules import Rules

if TYPE_CHECKING:
    from euchre3.features.ask.spoken.position import Position


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Reads a position, typed as people say it. Prints it as understood, then the coach's move, "
        "its reason, and what each choice is worth."
    )

    def words(flag: str, metavar: str, about: str, *, required: bool = False) -> None:
        """Quotation marks round several words are optional."""
        parser.add_argument(
            flag, nargs="+", default=[], metavar=metavar, required=required, help=about
        )

    games = f"{', '.join(GAMES)} (default: {DEFAULT_GAME})"
    parser.add_argument("--game", default=DEFAULT_GAME, metavar="G", help=games)
    parser.add_argument("--dealer", required=True, metavar="me|left|right", help="who dealt")
    words("--cards", "CARD", "your five cards as dealt, such as Jc Qc Ad 9d 9h", required=True)
    words("--upcard", "CARD", "the upcard, once it has been turned")
    words("--said", "WORDS", "every player's moves in order, such as: pass, order it up, dummy, AS")
    words("--received", "CARD", "the dummy or the spare, if you took it")
    words("--scores", "N", "yours, the left's and the right's, such as 9-6-6 (default: 0-0-0)")
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"a house rule, such as target=7: {', '.join(HOUSE_RULES)}",
    )
    add_ruthless(parser)
    parser.add_argument("--check", action="store_true", help="print only the position")
    parser.add_argument("--json", action="store_true", help="print it as JSON")


def run(args: argparse.Namespace) -> int:
    # Imported late, so that the other commands start quickly.
    from euchre3.cli import answer

    try:
        position = _position(args)
        advice = None if args.check else answer.advice_for(position, args.ruthless)
    except ValueError as error:
        return complain("ask", str(error))
    if args.json:
        return show(json.dumps(answer.as_data(position, advice), indent=2))
    return show(answer.as_text(position, advice))


def _position(args: argparse.Namespace) -> "Position":
    from euchre3.features.ask.spoken.position import SEAT_WORDS
    from euchre3.features.ask.spoken.reading import Facts, read_facts, read_scores

    dealer = args.dealer.strip().lower()
    if dealer not in SEAT_WORDS:
        raise ValueError(f"The dealer is me, left or right, not {quoted(args.dealer)}.")
    rules = Rules.from_words(args.game, dict(map(_house_rule, args.rule)))
    typed = " ".join(args.scores).strip() or "0 0 0"
    scores = re.split(r"\s*[,/:–]\s*|(?<=\d)-|\s+-\s+|\s+", typed)
    if len(scores) != len(SEAT_WORDS):
        raise ValueError(f"Give three scores, yours first, such as 9-6-6, not {quoted(typed)}.")
    cards = (" ".join(each) for each in (args.cards, args.received, args.upcard, args.said))
    return read_facts(Facts(rules, SEAT_WORDS.index(dealer), read_scores(scores), *cards))


def _house_rule(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ValueError(f"Write a rule as NAME=VALUE, such as target=7, not {quoted(text)}.")
    return name.strip().lower(), value
