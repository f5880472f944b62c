"""Train the shipped networks further: python -m euchre3.lab.train

Stop it at any time: the same command goes on from the last save, to the same result.
"""

import argparse
import multiprocessing
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from tqdm import tqdm

from euchre3.ai.score.endings import DATA
from euchre3.engine.variants import VARIANTS
from euchre3.lab.flags import whole_number

STEPS = {"cutthroat": 8_800, "exchange": 7_200, "partners": 8_800, "two-handed": 7_200}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m euchre3.lab.train", description=__doc__)
    parser.add_argument("--game", choices=VARIANTS, help="default: all, side by side")
    parser.add_argument("--steps", type=whole_number(1), help="default: a full run")
    parser.add_argument("--seed", type=whole_number(0, 2**32), default=1)
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--start", type=Path, default=DATA, metavar="DIR", help="default: shipped")
    start.add_argument("--from-nothing", action="store_const", const=None, dest="start")
    parser.add_argument("--checkpoints", type=Path, default=Path("build/training"), metavar="DIR")
    parser.add_argument("--out", type=Path, default=DATA, metavar="DIR", help="default: in place")
    args = parser.parse_args(arguments)
    if not (find_spec("torch") and find_spec("numpy")):
        parser.error("training needs PyTorch and NumPy: pip install -e '.[lab]'")
    games = [args.game] if args.game else VARIANTS
    try:
        with ProcessPoolExecutor(len(games), multiprocessing.get_context("spawn")) as pool:
            for job in [pool.submit(_train, game, row, args) for row, game in enumerate(games)]:
                job.result()
    except (ValueError, RuntimeError, OSError) as error:
        print(f"Training stopped: {error}", file=sys.stderr)
        return 1
    print(f"Wrote the networks and the counts of endings to {args.out}")
    return 0


def _train(variant: str, row: int, args: argparse.Namespace) -> None:
    # Imported late, so that a missing PyTorch gets a clear message.
    from euchre3.lab.training import TrainingRun

    args.out.mkdir(parents=True, exist_ok=True)
    run = TrainingRun(variant, args.seed, args.checkpoints / f"{variant}.pt", args.start)
    steps = args.steps or STEPS[variant]
    for _ in tqdm(run.train(steps), variant, steps, initial=run.step, position=row, disable=None):
        pass
    run.export(args.out)


if __name__ == "__main__":
    sys.exit(main())
