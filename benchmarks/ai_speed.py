"""How long the bots think, in CPU time on CPython: python benchmarks/ai_speed.py"""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median, quantiles
from time import process_time

from euchre3 import Rules, make_bot
from euchre3.ai.search import evaluate
from euchre3.engine.rules import VARIANTS
from euchre3.engine.view import View
from euchre3.lab.arena import play_game

GAMES = 2


def decisions(rules: Rules) -> list[View]:
    """Every View with a choice to make, from games between strong bots."""
    games = [play_game(rules, ["strong"] * 3, 0, number) for number in range(GAMES)]
    hands = [h.rewound(n) for game in games for h in game.hands for n in range(len(h.moves))]
    return [hand.view(hand.to_act or 0) for hand in hands if len(hand.legal_moves()) > 1]


def step_times(steps: Iterator[object]) -> list[float]:
    clock = [process_time(), *(process_time() for _ in steps)]
    return [1000 * (after - before) for before, after in pairwise(clock)]


def report(name: str, moves: list[list[float]]) -> None:
    totals, steps = [sum(move) for move in moves], [step for move in moves for step in move]
    print(
        f"{name}: {len(moves)} moves, median {median(totals):.1f} ms, "
        f"mean {sum(totals) / len(totals):.1f}, worst {max(totals):.1f}; "
        f"99.9% of steps under {quantiles(steps, n=1000, method='inclusive')[-1]:.1f} ms, "
        f"worst {max(steps):.1f}"
    )


if __name__ == "__main__":
    for variant in VARIANTS:
        views = decisions(Rules(variant))
        for level in ("strong", "expert"):
            report(f"{variant} {level}", [step_times(make_bot(level).think(v)) for v in views])
        report(f"{variant} evaluate", [step_times(evaluate(view, 0)) for view in views[::5]])
