"""What each ending of a hand is worth to each seat. The networks see this, not the score.

So one network plays to any target and any points, at a loyal table or a ruthless one.
"""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import TypeAlias

from euchre3.ai.score.endings import (
    EUCHRED,
    LONE_MARCH,
    MADE,
    MARCH,
    RESULTS,
    SWEPT,
    THROWN_IN,
    ending_for,
    points_by_ending,
)
from euchre3.ai.score.win_chances import WinChances
from euchre3.engine.board import Contract
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import add, winner_at
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.seats import SEATS, left_of

Worth: TypeAlias = Sequence[Sequence[float]]

ONE = 32
"""A stake of one unit, as a network's input."""
BIDDING_STAKES = len(SEATS) * len(SEATS) * len(RESULTS)
"""For each seat, by maker and result."""
PLAYING_STAKES = len(SEATS) * 3
"""For each seat, its three `_steps`."""

# What a point is worth in itself, so that a game already won or lost is still played properly.
_POINT = 1e-4
# About what a point adds to the chance of winning a game to 10.
_USUAL_POINT = 0.06
# For a loyal defender, the least that a euchre and a stopped march are worth, as shares of the
# usual size of the two.
_LOYAL_EUCHRE, _LOYAL_STOP = 0.5, 0.25
_USUAL = [ending_for(maker, result) for maker in SEATS for result in (EUCHRED, MADE, MARCH)]
_FIRST_ENDING = [ending_for(maker, 0) for maker in SEATS]


def net_points(points: Scores, seat: Seat) -> float:
    """A seat's points less the mean of the others'."""
    return (3 * points[seat] - sum(points)) / 2


class Stakes:
    def __init__(self, worth: Worth, aims: Worth, ruthless: bool) -> None:
        self.worth = worth
        """What bidding plays for: by seat and ending, REDEALT too, chances of winning the game."""
        self.aims = aims
        """What each seat plays for once trump is named. Only loyalty makes it differ."""
        self.ruthless = ruthless

    @classmethod
    def at(cls, chances: WinChances, scores: Scores, dealer: Seat, ruthless: bool) -> "Stakes":
        rules, endings = chances.rules, points_by_ending(chances.rules)
        after = {points: chances.at(add(scores, points), left_of(dealer)) for points in endings}
        redealt = chances.at(scores, dealer)
        worth = [
            [*(after[p][seat] + _POINT * net_points(p, seat) for p in endings), redealt[seat]]
            for seat in SEATS
        ]
        aims = [list(row) for row in worth]
        for maker in () if ruthless else SEATS:
            winner = winner_at(rules, add(scores, endings[ending_for(maker, EUCHRED)]))
            for defender in Contract(rules.seating, maker, "C").defenders:
                # The old custom: nobody need help with a euchre that wins the other the game.
                if winner in (None, defender):
                    _make_loyal(aims[defender], maker)
        return cls(worth, aims, ruthless)

    @classmethod
    def ignoring_the_score(cls, rules: Rules, ruthless: bool) -> "Stakes":
        """The stakes of a player who plays for points alone, as many people do."""
        endings = (*points_by_ending(rules), (0, 0, 0))
        worth = [[_USUAL_POINT * net_points(p, seat) for p in endings] for seat in SEATS]
        return cls(worth, worth, ruthless)

    def played_for(self, trump_named: bool) -> Worth:
        return self.aims if trump_named else self.worth

    def bidding_unit(self, seat: Seat) -> float:
        """The usual size of what the seat stands to gain or lose."""
        worth = self.worth[seat]
        gains = [worth[ending] - worth[THROWN_IN] for ending in _USUAL]
        return sqrt(fsum(gain * gain for gain in gains) / len(gains))

    def playing_unit(self, seat: Seat, maker: Seat, alone: bool) -> float:
        """The same, once the contract is known."""
        making, marching, _ = self._steps(seat, maker, alone)
        return (abs(making) + abs(marching)) / 2

    def alone_pays(self, seat: Seat) -> bool:
        """Whether a lone march does more for the seat than a plain one."""
        worth = self.worth[seat]
        extra = worth[ending_for(seat, LONE_MARCH)] - worth[ending_for(seat, MARCH)]
        return extra > 0.03 * self.bidding_unit(seat)

    def wants_tricks(self, seat: Seat, maker: Seat, alone: bool) -> bool:
        """False for a defender who, at this score, gains if the maker makes it or marches."""
        making, marching, _ = self._steps(seat, maker, alone)
        return seat == maker or max(making, marching) <= 0

    def may_defend_alone(self, seat: Seat, maker: Seat) -> bool:
        """Only a ruthless defender makes a partner sit out in order to lose."""
        return self.ruthless or self.wants_tricks(seat, maker, alone=False)

    def for_bidding(self, seat: Seat, trump_named: bool) -> list[int]:
        """Every ending's worth to every seat, with seats counted from this one."""
        seats, worth = _from(seat), self.played_for(trump_named)
        return [
            _as_input((worth[other][ending_for(maker, result)] - worth[other][THROWN_IN]) / unit)
            for other, unit in zip(seats, map(self.bidding_unit, seats), strict=True)
            for maker in seats
            for result in RESULTS
        ]

    def for_playing(self, seat: Seat, maker: Seat, alone: bool) -> list[int]:
        return [
            _as_input(step / self.playing_unit(other, maker, alone))
            for other in _from(seat)
            for step in self._steps(other, maker, alone)
        ]

    def _steps(self, seat: Seat, maker: Seat, alone: bool) -> tuple[float, float, float]:
        """The seat's gain from a euchre to a made bid, from that to a march, and by a sweep."""
        worth = self.aims[seat][_FIRST_ENDING[maker] :]  # By result.
        march = worth[LONE_MARCH if alone else MARCH]
        return worth[MADE] - worth[EUCHRED], march - worth[MADE], worth[SWEPT] - worth[EUCHRED]


def _make_loyal(aims: list[float], maker: Seat) -> None:
    """Have a defender want to euchre this maker, and failing that to stop a march."""
    first = _FIRST_ENDING[maker]
    euchred, made, march, lone_march, swept = aims[first : first + len(RESULTS)]
    usual = (abs(made - euchred) + abs(march - made)) / 2
    lift = max(0, made + _LOYAL_EUCHRE * usual - euchred)
    most = made - _LOYAL_STOP * usual
    aims[first + EUCHRED], aims[first + SWEPT] = euchred + lift, swept + lift
    aims[first + MARCH], aims[first + LONE_MARCH] = min(march, most), min(lone_march, most)


def _from(seat: Seat) -> tuple[Seat, Seat, Seat]:
    return (seat, (seat + 1) % 3, (seat + 2) % 3)


def _as_input(units: float) -> int:
    """It fits a signed byte."""
    return max(-127, min(127, round(ONE * units)))
