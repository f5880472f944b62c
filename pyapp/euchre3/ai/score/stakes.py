"""What each ending of a hand is worth to each seat. The networks see this, not the score.

So one network plays to any target and any points for a march.
"""

from collections.abc import Sequence
from math import fsum, sqrt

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
from euchre3.engine.board import SEATS, Scores, Seat, add, left_of
from euchre3.engine.rules import Rules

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
_USUAL = [ending_for(maker, result) for maker in SEATS for result in (EUCHRED, MADE, MARCH)]
_FIRST_ENDING = [ending_for(maker, 0) for maker in SEATS]


def net_points(points: Scores, seat: Seat) -> float:
    """A seat's points less the mean of the others'."""
    return (3 * points[seat] - sum(points)) / 2


class Stakes:
    def __init__(self, worth: Sequence[Sequence[float]]) -> None:
        self.worth = worth
        """By seat and ending, in chances of winning the game."""
        self._gains = [[value - row[THROWN_IN] for value in row] for row in worth]

    @classmethod
    def at(cls, chances: WinChances, scores: Scores, dealer: Seat) -> "Stakes":
        endings = points_by_ending(chances.rules)
        after = {points: chances.at(add(scores, points), left_of(dealer)) for points in endings}
        return cls([[after[p][s] + _POINT * net_points(p, s) for p in endings] for s in SEATS])

    @classmethod
    def ignoring_the_score(cls, rules: Rules) -> "Stakes":
        """The stakes of a player who plays for points alone, as many people do."""
        endings = points_by_ending(rules)
        return cls([[_USUAL_POINT * net_points(p, seat) for p in endings] for seat in SEATS])

    def bidding_unit(self, seat: Seat) -> float:
        """The usual size of what the seat stands to gain or lose."""
        gains = self._gains[seat]
        return sqrt(fsum(gains[ending] * gains[ending] for ending in _USUAL) / len(_USUAL))

    def playing_unit(self, seat: Seat, maker: Seat, alone: bool) -> float:
        """The same, once the contract is known."""
        making, marching, _ = self._steps(seat, maker, alone)
        return (abs(making) + abs(marching)) / 2

    def alone_pays(self, seat: Seat) -> bool:
        """Whether a lone march does more for the seat than a plain one."""
        gains = self._gains[seat]
        extra = gains[ending_for(seat, LONE_MARCH)] - gains[ending_for(seat, MARCH)]
        return extra > 0.03 * self.bidding_unit(seat)

    def wants_tricks(self, seat: Seat, maker: Seat, alone: bool) -> bool:
        """False for a defender who, at this score, gains if the maker makes it or marches."""
        making, marching, _ = self._steps(seat, maker, alone)
        return seat == maker or max(making, marching) <= 0

    def for_bidding(self, seat: Seat) -> list[int]:
        """Every ending's worth to every seat, with seats counted from this one."""
        seats = _from(seat)
        return [
            _as_input(self._gains[other][ending_for(maker, result)] / unit)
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
        worth = self.worth[seat][_FIRST_ENDING[maker] :]  # By result.
        march = worth[LONE_MARCH if alone else MARCH]
        return worth[MADE] - worth[EUCHRED], march - worth[MADE], worth[SWEPT] - worth[EUCHRED]


def _from(seat: Seat) -> tuple[Seat, Seat, Seat]:
    return (seat, (seat + 1) % 3, (seat + 2) % 3)


def _as_input(units: float) -> int:
    """It fits a signed byte."""
    return max(-127, min(127, round(ONE * units)))
