"""One level against two of another, in whole games on duplicate deals."""

import signal
from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, variance
from typing import NamedTuple, TypeVar

from euchre3.ai import make_bot
from euchre3.engine.game import Game
from euchre3.engine.rules import Rules
from euchre3.engine.seats import SEATS

Z = 1.96
"""Standard errors either side of an estimate, for a 95% interval."""

_Result = TypeVar("_Result")


class Match(NamedTuple):
    rules: Rules
    level: str
    against: str
    seed: int
    ruthless: bool = False

    def wins(self, number: int) -> int:
        """How many `level` wins of three games on the same deals, one from each seat."""
        wins = 0
        for seat in SEATS:
            levels = [self.level if other == seat else self.against for other in SEATS]
            wins += play_game(self.rules, levels, self.seed, number, self.ruthless).winner == seat
        return wins


class WinRate(NamedTuple):
    games: int
    wins: int
    rate: float
    low: float
    high: float
    """With `low`, the 95% interval."""


def play_game(
    rules: Rules, levels: Sequence[str], seed: int, number: int, ruthless: bool = False
) -> Game:
    """Game `number` of a seeded series. Its deals don't depend on who plays it."""
    rng = Random(f"{seed} {number}")
    game = Game.new(rules, rng.getrandbits(128))
    bots = [make_bot(level, rng.getrandbits(64), ruthless) for level in levels]
    while game.winner is None:
        seat = game.hand.to_act
        if seat is None:
            game = game.next_hand()
        else:
            game = game.play(bots[seat].choose(game.hand.view(seat)))
    return game


def in_parallel(job: Callable[[int], _Result], count: int, jobs: int) -> Iterator[_Result]:
    """The job's result for each number below `count`, in order."""
    if jobs == 1:
        yield from map(job, range(count))
        return
    # Ctrl-C reaches every process. The workers ignore it, and leaving the block ends them at once.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(job, range(count), chunksize=min(10, 1 + count // (100 * jobs)))


def win_rate(wins: Sequence[int]) -> WinRate:
    """From the wins in each set of three games. The games of a set aren't independent; sets are."""
    rate = fmean(wins) / 3
    # Two made-up sets, one all won and one all lost, keep a short or one-sided match honest.
    padded = [*wins, 0, 3]
    centre, margin = fmean(padded) / 3, Z * sqrt(variance(padded) / len(padded)) / 3
    low, high = max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin))
    return WinRate(3 * len(wins), sum(wins), rate, low, high)
