"""Plays one level against another, in whole games on duplicate deals."""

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

Z = 1.96
"""A 95% interval reaches this many standard errors to either side of an estimate."""

_Result = TypeVar("_Result")


class Match(NamedTuple):
    """Seats one team of `level` among bots of the level `against`."""

    rules: Rules
    level: str
    against: str
    seed: int
    ruthless: bool = False

    def wins(self, number: int) -> int:
        """Return how many games `level` wins of a set on the same deals, one as each team."""
        wins = 0
        for team in self.rules.seating.teams:
            levels = [self.level if seat in team else self.against for seat in self.rules.seats]
            wins += play_game(self.rules, levels, self.seed, number, self.ruthless).winner in team
        return wins


class WinRate(NamedTuple):
    """Holds a share of games won. `low` and `high` are its 95% interval."""

    games: int
    wins: int
    rate: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.low:.1%} to {self.high:.1%}) of {self.games:,} games"


def play_game(
    rules: Rules, levels: Sequence[str], seed: int, number: int, ruthless: bool = False
) -> Game:
    """Play game `number` of a seeded series. Its deals don't depend on who plays it."""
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
    """Yield the job's result for each number below `count`, in order."""
    if jobs == 1:
        yield from map(job, range(count))
        return
    # Ctrl-C reaches every process. The workers ignore it, and leaving the block ends them at once.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(job, range(count), chunksize=min(10, 1 + count // (100 * jobs)))


def win_rate(wins: Sequence[int], games_per_set: int) -> WinRate:
    """Return the rate from the wins in each set. Sets are independent, but their games aren't."""
    rate = fmean(wins) / games_per_set
    # Two made-up sets, one all won and one all lost, keep a short or one-sided match honest.
    shares = [*(won / games_per_set for won in wins), 0, 1]
    center, margin = fmean(shares), Z * sqrt(variance(shares) / len(shares))
    low, high = max(0.0, min(rate, center - margin)), min(1.0, max(rate, center + margin))
    return WinRate(games_per_set * len(wins), sum(wins), rate, low, high)
