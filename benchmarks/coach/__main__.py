"""Check whether the coach is right: python -m benchmarks.coach [PART ...]

reasons      how many reasons are false, equally true of the other move, or at odds with the figures
calibration  the stated chance that the bid is made, against what then happened
mistakes     how many of the moves that a review calls mistakes are not
blunders     how many planted blunders that really cost a review catches
hints        only if named: prints hints under their positions, for a reader to judge

Mistakes and blunders are judged with another seed and 20 times the review's largest budget.
Each part takes the games in turn, under the usual rules. docs/coach.md has more.
"""

import argparse
import os

from benchmarks.coach.calibration import calibration
from benchmarks.coach.grades import blunders, mistakes
from benchmarks.coach.hints import hints
from benchmarks.coach.reasons import reasons
from euchre3.ai import LEVELS
from euchre3.coach.review import GLANCE
from euchre3.engine.named_games import GAMES
from euchre3.lab.flags import whole_number

CHECKS = {
    "reasons": reasons,
    "calibration": calibration,
    "mistakes": mistakes,
    "blunders": blunders,
}
PARTS = CHECKS | {"hints": hints}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="default: all but hints")
    parser.add_argument(
        "--game", choices=GAMES, action="append", dest="games", help="once for each (default: all)"
    )
    for flag, least, default, what in (
        ("--decisions", 1, 2000, "for reasons or hints"),
        ("--budget", 1, GLANCE, "of each search for reasons or hints"),
        ("--hands", 2, 2000, "for calibration"),
        ("--mistakes", 1, 30, "to find and judge"),
        ("--blunders", 1, 120, "to plant and judge"),
        ("--times", 1, 20, "the judge's budget, as a multiple of the review's"),
        ("--seed", 0, 0, "for the deals and the judge"),
        ("--jobs", 1, os.cpu_count() or 1, "processes; the results don't depend on it"),
    ):
        words = f"{what} (default: {default})"
        parser.add_argument(flag, type=whole_number(least), default=default, help=words)
    parser.add_argument(
        "--level", choices=LEVELS, default="strong", help="who plays the hands for calibration"
    )
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"a part is one of {', '.join(PARTS)}, not {min(unknown)!r}")
    args.games = args.games or list(GAMES)
    for part in args.parts or CHECKS:
        PARTS[part](args)


if __name__ == "__main__":
    main()
