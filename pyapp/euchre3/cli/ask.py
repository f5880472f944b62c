"""The `euchre3 ask` command, which says what the coach would do with a hand from a real table."""

import argparse
import json
import re
from typing import TYPE_CHECKING

from euchre3.cli.flags import add_house_rules, add_ruthless, read_house_rules
from euchre3.cli.output import print_error, print_result
from euchre3.engine.arguments import COUNT_WORDS
from euchre3.engine.named_games import DEFAULT_GAME, GAMES
from euchre3.engine.notation import quoted
from euchre3.engine.rules import Rules

if TYPE_CHECKING:
    from euchre3.features.ask.position import Position


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Reads your cards and the moves so far. Prints the position, then the coach's move, "
        "its reason, and what each choice is worth."
    )

    def add_text_flag(flag: str, metavar: str, about: str, *, required: bool = False) -> None:
        """Add a flag that takes several words, so that quotation marks are optional."""
        parser.add_argument(
            flag, nargs="+", default=[], metavar=metavar, required=required, help=about
        )

    games = f"{', '.join(GAMES)} (default: {DEFAULT_GAME})"
    parser.add_argument("--game", default=DEFAULT_GAME, metavar="G", help=games)
    dealers = "me, left or right; also partner in Partners; me or opponent in Two-handed"
    parser.add_argument("--dealer", required=True, metavar="WHO", help=dealers)
    add_text_flag(
        "--cards", "CARD", "your five cards as dealt, such as Jc Qc Ad 9d 9h", required=True
    )
    add_text_flag("--upcard", "CARD", "the upcard, once it has been turned")
    add_text_flag(
        "--said", "WORDS", "every move in order, with commas: pass, order it up, dummy, AS"
    )
    add_text_flag("--received", "CARD", "the dummy or the spare, if you took it")
    add_text_flag(
        "--scores", "N", "yours first, then clockwise: 9-6-6, or 9-6 for two sides (default: 0)"
    )
    add_house_rules(parser)
    add_ruthless(parser)
    parser.add_argument("--check", action="store_true", help="print only the position")
    parser.add_argument("--json", action="store_true", help="print it as JSON")


def run(args: argparse.Namespace) -> int:
    """Print the position and the advice, and return the exit status."""
    # This is imported late, so that the other commands start quickly.
    from euchre3.cli import answer

    try:
        position = _read_position(args)
        advice = None if args.check else answer.advice_for(position, args.ruthless)
    except ValueError as error:
        return print_error("ask", str(error))
    if args.json:
        return print_result(json.dumps(answer.as_data(position, advice), indent=2))
    return print_result(answer.as_text(position, advice))


def _read_position(args: argparse.Namespace) -> "Position":
    """Return the position that the flags describe, or raise a ValueError that says why not."""
    from euchre3.features.ask.position import read_deal, seat_names
    from euchre3.features.ask.typed_moves import read_question

    rules = Rules.from_words(args.game, read_house_rules(args.rule))
    names, dealer = seat_names(rules), re.sub(r"^(my|the)\s+", "", args.dealer.strip().lower())
    if dealer not in names:
        choices = f"{', '.join(names[:-1])} or {names[-1]}"
        raise ValueError(f"The dealer is {choices}, not {quoted(args.dealer)}.")
    deal = read_deal(
        rules,
        names.index(dealer),
        _split_scores(rules, " ".join(args.scores).strip()),
        dealt=" ".join(args.cards),
        upcard=" ".join(args.upcard),
        received=" ".join(args.received),
    )
    return read_question(deal, " ".join(args.said))


def _split_scores(rules: Rules, typed: str) -> list[str]:
    """Split text such as "9-6-6" into a score for each team. With no text, each score is 0."""
    count = len(rules.seating.teams)
    scores = re.split(r"\s*[,/:–]\s*|(?<=\d)-|\s+-\s+|\s+", typed) if typed else ["0"] * count
    # The JSON output has a score for each seat, so in Partners it has each team's twice.
    if len(scores) != count and not (len(scores) == len(rules.seats) and scores[:2] == scores[2:]):
        raise ValueError(f"Give {COUNT_WORDS[count]} scores, yours first, not {quoted(typed)}.")
    return scores[:count]
