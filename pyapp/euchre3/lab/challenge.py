"""Measure how beatable the shipped networks are: python -m euchre3.lab.challenge

A copy of them is trained against frozen ones, and then plays fresh whole games against those.
What it wins above an even share is a lower bound on what the best possible player would.
"""

import argparse
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from random import Random
from time import process_time

from tqdm import tqdm

from euchre3.ai.score.endings import DATA, family, read_counts
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.lab.flags import whole_number

# Shares of the full learning rate, for bidding and for playing. A short run must tread lightly.
_PACES = (0.1, 0.03)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m euchre3.lab.challenge", description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="default: all")
    parser.add_argument("--ruthless", action="store_true", help="default: a loyal table")
    parser.add_argument("--steps", type=whole_number(1), default=1000, help="default: 1000")
    parser.add_argument("--games", type=whole_number(3), default=100_000, help="default: 100000")
    parser.add_argument("--seed", type=whole_number(0, 2**32), default=1)
    parser.add_argument(
        "--against", type=Path, default=DATA, metavar="DIR", help="default: shipped"
    )
    args = parser.parse_args(arguments)
    if not (find_spec("torch") and find_spec("numpy")):
        parser.error("training needs PyTorch and NumPy: pip install -e '.[lab]'")
    try:
        for game in [args.game] if args.game else GAMES:
            print(_challenge(Rules(game), args), flush=True)
    except (ValueError, RuntimeError, OSError) as error:
        print(f"The challenge stopped: {error}", file=sys.stderr)
        return 1
    return 0


def _challenge(rules: Rules, args: argparse.Namespace) -> str:
    # Imported late, so that a missing PyTorch gets a clear message.
    import numpy as np

    from euchre3.lab import simulator
    from euchre3.lab.matches import challengers_share
    from euchre3.lab.situations import Setting, Situations
    from euchre3.lab.training import BATCH, REFINING, cooled, new_learners, packed

    began, rng = process_time(), np.random.default_rng(args.seed)
    counts = read_counts(args.against, rules.variant)
    situations = Situations([Setting(rules, args.ruthless, 1)], counts, Random(args.seed))
    learners = new_learners(args.seed, rules.variant, args.against)
    frozen = packed(learners)
    for step in tqdm(range(args.steps), rules.game, leave=False, disable=None):
        # Only one team gives examples.
        drawn, deals = situations.draw(2 * BATCH, rng), int(rng.integers(2**63))
        books = simulator.self_play(
            packed(learners), situations.rows, drawn, deals, REFINING, frozen
        )
        for learner, examples, pace in zip(learners, books, _PACES, strict=True):
            learner.learn(examples, pace * cooled(step, args.steps))
    minutes = (process_time() - began) / 60
    share = challengers_share(
        packed(learners),
        frozen,
        rules,
        counts[family(rules)],
        ruthless=args.ruthless,
        games=args.games,
        seed=int(rng.integers(2**63)),
    )
    return (
        f"{rules.game}: after {2 * BATCH * args.steps:,} hands, in {minutes:.1f} core-minutes, "
        f"the challenger won {share}. Average is {1 / len(rules.seating.teams):.1%}."
    )


if __name__ == "__main__":
    sys.exit(main())
