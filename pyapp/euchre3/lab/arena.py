"""Plays one bot against another, in whole games on duplicate deals."""

import signal
from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, variance
from typing import NamedTuple, TypeAlias, TypeVar

from euchre3.ai import make_bot
from euchre3.engine.game import Game
from euchre3.engine.hand import Hand
from euchre3.engine.moves import Move
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seats
from euchre3.lab.own_bot import OwnBot

Z = 1.96
"""A 95% interval reaches this many standard errors to either side of an estimate."""

Chooser: TypeAlias = Callable[[Hand], Move]
"""This gives a bot's move for the seat to act, having shown it only that seat's View."""

_Result = TypeVar("_Result")


class Match(NamedTuple):
    """Seats one team of `level` among bots of `against`. Each is a level or a `module:Class`."""

    rules: Rules
    level: str
    against: str
    seed: int
    ruthless: bool = False
    partner: str | None = None
    """If there is one, `level` has only one seat of its team, and this bot has the other."""

    def lineup(self, team: Seats, number: int) -> list[str]:
        """Return each seat's bot in set `number`. With a partner, `level` changes seat each set."""
        bots = dict.fromkeys(team, self.partner or self.level)
        bots[team[number % len(team)]] = self.level
        return [bots.get(seat, self.against) for seat in self.rules.seats]

    def wins(self, number: int) -> int:
        """Return how many games `level` wins of a set on the same deals, one as each team."""
        wins = 0
        for team in self.rules.seating.teams:
            game = play_game(
                self.rules, self.lineup(team, number), self.seed, number, self.ruthless
            )
            wins += game.winner in team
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


def chooser(name: str, seed: int, ruthless: bool = False) -> Chooser:
    """Start a bot of a level, or of a `module:Class`. The latter may raise a BotError."""
    if ":" in name:
        return OwnBot(name, seed).move_in
    bot = make_bot(name, seed, ruthless)
    return lambda hand: bot.choose(hand.view(hand.to_act or 0))


def play_out(game: Game, choosers: Sequence[Chooser]) -> Game:
    """Play a game to its end, with a Chooser for each seat."""
    while game.winner is None:
        seat = game.hand.to_act
        game = game.next_hand() if seat is None else game.play(choosers[seat](game.hand))
    return game


def play_game(
    rules: Rules, levels: Sequence[str], seed: int, number: int, ruthless: bool = False
) -> Game:
    """Play game `number` of a seeded series. Its deals don't depend on who plays it."""
    rng = Random(f"{seed} {number}")
    game = Game.new(rules, rng.getrandbits(128))
    return play_out(game, [chooser(level, rng.getrandbits(64), ruthless) for level in levels])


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
