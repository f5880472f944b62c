"""The `euchre3 review` command, which grades one seat's decisions in a record or a link."""

import argparse
import json

from euchre3.cli.flags import add_ruthless
from euchre3.cli.input_file import file_title, read_text
from euchre3.cli.output import print_error, print_result
from euchre3.engine import records
from euchre3.engine.named_games import GAMES
from euchre3.engine.players import Player
from euchre3.engine.rules import Rules

MAX_BYTES = 4 * records.MAX_LENGTH
"""This is room for the longest record in any encoding."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Grades one seat's decisions in every finished hand, by what it could know at the time, "
        "and prints its report card and then the costliest."
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a text file with a record, or a link to a hand or a game; - is standard input",
    )
    parser.add_argument(
        "--seat",
        type=int,
        choices=range(max(len(Rules(game).seats) for game in GAMES)),
        help="whose decisions (default: the seat that the link or record names, or else 0)",
    )
    add_ruthless(parser)
    parser.add_argument("--json", action="store_true", help="print every decision as JSON")


def run(args: argparse.Namespace) -> int:
    """Print the review, and return the exit status."""
    # These are imported late, so that the other commands start quickly.
    from euchre3.cli import report
    from euchre3.formats.shared import read_shared

    hint = " To review a link, put it in a file or pipe it to “-”." if "#" in args.file else ""
    try:
        shared = read_shared(read_text(args.file, MAX_BYTES, "a record", hint))
        if shared.game is None:
            raise ValueError(
                "That link is one position, with no moves to grade. Open it in a browser, "
                "or give a link to a finished hand or game."
            )
        seat = (shared.seat or 0) if args.seat is None else args.seat
        if seat not in (seats := shared.game.rules.seats):
            raise ValueError(f"That game has seats 0 to {seats[-1]}, and no seat {seat}.")
        named = shared.players or [Player("")] * len(seats)
        players = [player._replace(ruthless=args.ruthless) for player in named]
        if args.json:
            output = json.dumps(report.as_data(shared.game, players, seat), indent=2)
        else:
            output = report.as_text(shared.game, players, seat)
    except ValueError as error:
        return print_error("review", f"{file_title(args.file)}: {error}")
    return print_result(output)
