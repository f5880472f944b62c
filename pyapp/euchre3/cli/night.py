"""The `euchre3 night` command, which prints who sits where in each round of a Euchre night."""

import argparse
import json
import sys
from collections.abc import Sequence

from euchre3.cli.input_file import file_title, read_text
from euchre3.cli.output import print_error, print_result
from euchre3.coach.work import finish
from euchre3.features.night.fairness import fairness_line
from euchre3.features.night.names import MAX_TEXT, read_names
from euchre3.features.night.planning import plan_rounds
from euchre3.features.night.rounds import FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS, Round
from euchre3.lab.flags import whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Seats the players for each round, with new partners for as long as there are any. Those "
        "left over from the tables of four play at tables of three, or one sits out."
    )
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="the players' names, as a list or a CSV file; - is standard input",
    )
    parser.add_argument(
        "--players",
        type=whole_number(FEWEST_PLAYERS, MOST_PLAYERS),
        metavar="N",
        help=f"how many play, from {FEWEST_PLAYERS} to {MOST_PLAYERS}, if there is no file",
    )
    parser.add_argument(
        "--rounds",
        type=whole_number(1, MOST_ROUNDS),
        default=8,
        metavar="N",
        help=f"from 1 to {MOST_ROUNDS} (default: %(default)s)",
    )
    parser.add_argument(
        "--sit-out", action="store_true", help="take turns sitting out, with no tables of three"
    )
    parser.add_argument(
        "--seed", type=whole_number(0), default=0, help="another number gives another plan"
    )
    parser.add_argument("--json", action="store_true", help="print JSON, with players from 1")


def run(args: argparse.Namespace) -> int:
    """Print the plan, and return the exit status."""
    if args.file is not None:
        try:
            names, notes = read_names(read_text(args.file, 4 * MAX_TEXT, "a list of names"))
            if args.players not in (None, len(names)):
                raise ValueError(f"It has {len(names)} names, but --players is {args.players}.")
        except ValueError as error:
            return print_error("night", f"{file_title(args.file)}: {error}")
        for note in notes:
            print(f"euchre3 night: {note}", file=sys.stderr)
    elif args.players:
        names = tuple(str(player + 1) for player in range(args.players))
    else:
        return print_error("night", "Give a file of names, or a count such as --players 11.", 2)
    plan = finish(plan_rounds(range(len(names)), args.rounds, sit_out=args.sit_out, seed=args.seed))
    return print_result(_as_json(plan) if args.json else _as_text(plan, names))


def _as_json(plan: Sequence[Round]) -> str:
    rounds = [
        {
            "tables": [[player + 1 for player in table] for table in each.tables],
            "out": [player + 1 for player in each.out],
        }
        for each in plan
    ]
    return json.dumps({"rounds": rounds})


def _as_text(plan: Sequence[Round], names: Sequence[str]) -> str:
    between = "; " if any("," in name for name in names) else ", "
    lines = []
    for number, each in enumerate(plan, 1):
        lines.append(f"Round {number}")
        for table_number, table in enumerate(each.tables, 1):
            people = [names[player] for player in table]
            if len(people) == 4:
                seating = f"{' & '.join(people[::2])} against {' & '.join(people[1::2])}"
            else:
                seating = f"{between.join(people)} (three-handed)"
            lines.append(f"  Table {table_number}: {seating}")
        if each.out:
            lines.append(f"  Sitting out: {between.join(names[player] for player in each.out)}")
        lines.append("")
    return "\n".join([*lines, fairness_line(plan)])
