"""Says what each ending of a hand is worth to each seat. The networks see this, not the score.

So one network plays to any target and any points, at a loyal table or a ruthless one.
"""

from collections.abc import Sequence
from functools import cache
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
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import add, winner_at
from euchre3.engine.seating import Scores, Seat, Seating, Seats

Worth: TypeAlias = Sequence[Sequence[float]]

ONE = 32
"""A stake of one unit is this number as a network's input."""

# What a point is worth in itself, so that a game already won or lost is still played properly.
_POINT = 1e-4
# About what a point adds to the chance of winning a game to 10.
_USUAL_POINT = 0.06
# For a loyal defender, the least that a euchre and a stopped march are worth, as shares of the
# usual size of the two.
_LOYAL_EUCHRE, _LOYAL_STOP = 0.5, 0.25


def net_points(seating: Seating, points: Scores, seat: Seat) -> float:
    """Return the seat's points less the mean of its opponents'."""
    opponents = seating.opponents_of(seat)
    return points[seat] - sum([points[other] for other in opponents]) / len(opponents)


@cache
def net_points_by_ending(rules: Rules) -> Worth:
    """Return the net points of every seat, by seat and then by Ending."""
    endings = points_by_ending(rules)
    return [[net_points(rules.seating, points, seat) for points in endings] for seat in rules.seats]


def needs_loyalty(seating: Seating) -> bool:
    """Tell whether defenders are rivals. Between two teams, what is ruthless is also loyal."""
    return len(seating.teams) > 2


class Stakes:
    """What each ending of one hand is worth to each seat, in chances of winning the game."""

    def __init__(self, seating: Seating, worth: Worth, aims: Worth, ruthless: bool) -> None:
        self.seating, self.ruthless = seating, ruthless or not needs_loyalty(seating)
        self.worth = worth
        """This is what each seat bids for, by seat and then by Ending."""
        self.aims = aims
        """This is what each seat plays for once trump is named. Only loyalty makes it differ."""
        self._bidding_units = [_usual_gain(seating, by_ending) for by_ending in worth]

    @classmethod
    def at(cls, chances: WinChances, scores: Scores, dealer: Seat, ruthless: bool) -> "Stakes":
        """Return the stakes of a hand that is dealt at this score."""
        rules, seating = chances.rules, chances.rules.seating
        endings, after = points_by_ending(rules), chances.by_ending(scores, dealer)
        worth = [
            [wins[seat] + _POINT * net for wins, net in zip(after, nets, strict=True)]
            for seat, nets in enumerate(net_points_by_ending(rules))
        ]
        aims = [list(row) for row in worth]
        for maker in seating.seats if needs_loyalty(seating) and not ruthless else ():
            winner = winner_at(rules, add(scores, endings[ending_for(maker, EUCHRED)]))
            for defender in seating.opponents_of(maker):
                # The old custom: nobody need help with a euchre that wins someone else the game.
                if winner is None or winner in seating.team_of(defender):
                    _make_loyal(aims[defender], maker)
        return cls(seating, worth, aims, ruthless)

    @classmethod
    def ignoring_the_score(cls, rules: Rules, ruthless: bool) -> "Stakes":
        """Return the stakes of a player who plays for points alone, as many people do."""
        worth = [[_USUAL_POINT * net for net in nets] for nets in net_points_by_ending(rules)]
        return cls(rules.seating, worth, worth, ruthless)

    def played_for(self, trump_named: bool) -> Worth:
        """Return what each seat values at this stage of the hand, by seat and Ending."""
        return self.aims if trump_named else self.worth

    def bidding_unit(self, seat: Seat) -> float:
        """Return the usual size of what the seat stands to gain or lose."""
        return self._bidding_units[seat]

    def playing_unit(self, seat: Seat, maker: Seat, alone: bool) -> float:
        """Return the usual size of what the seat stands to gain or lose under this contract."""
        making, marching, _ = self._steps(seat, maker, alone)
        return (abs(making) + abs(marching)) / 2

    def alone_pays(self, seat: Seat) -> bool:
        """Return whether a lone march does more for the seat than a plain one."""
        worth = self.worth[seat]
        extra = worth[ending_for(seat, LONE_MARCH)] - worth[ending_for(seat, MARCH)]
        return extra > 0.03 * self.bidding_unit(seat)

    def wants_tricks(self, seat: Seat, maker: Seat, alone: bool) -> bool:
        """Return False for a defender who, at this score, gains by the maker's success."""
        making, marching, _ = self._steps(seat, maker, alone)
        return max(making, marching) <= 0 or seat in self.seating.team_of(maker)

    def may_defend_alone(self, seat: Seat, maker: Seat) -> bool:
        """Return False for a loyal defender who would make a partner sit out in order to lose."""
        return self.ruthless or self.wants_tricks(seat, maker, alone=False)

    def for_bidding(self, seat: Seat, trump_named: bool) -> list[int]:
        """Return the bidding network's stakes: each ending's worth to each team, from ours."""
        seats, worth = self._one_of_each_team(seat), self.played_for(trump_named)
        return [
            _as_input((worth[other][ending_for(maker, result)] - worth[other][THROWN_IN]) / unit)
            for other, unit in zip(seats, map(self.bidding_unit, seats), strict=True)
            for maker in seats
            for result in RESULTS
        ]

    def for_playing(self, seat: Seat, maker: Seat, alone: bool) -> list[int]:
        """Return the playing network's stakes: each team's `_steps`, starting with ours."""
        return [
            _as_input(step / self.playing_unit(other, maker, alone))
            for other in self._one_of_each_team(seat)
            for step in self._steps(other, maker, alone)
        ]

    def _one_of_each_team(self, seat: Seat) -> Seats:
        return self.seating.clockwise_from(seat)[: len(self.seating.teams)]

    def _steps(self, seat: Seat, maker: Seat, alone: bool) -> tuple[float, ...]:
        """Return the seat's gains from euchred to made, from made to a march, and by a sweep."""
        worth = self.aims[seat][ending_for(maker, 0) :]  # By result.
        march = worth[LONE_MARCH if alone else MARCH]
        return worth[MADE] - worth[EUCHRED], march - worth[MADE], worth[SWEPT] - worth[EUCHRED]


def _make_loyal(aims: list[float], maker: Seat) -> None:
    """Have a defender want to euchre this maker, and failing that to stop a march."""
    first = ending_for(maker, 0)
    euchred, made, march, lone_march, swept = aims[first : first + len(RESULTS)]
    usual = (abs(made - euchred) + abs(march - made)) / 2
    lift = max(0, made + _LOYAL_EUCHRE * usual - euchred)
    most = made - _LOYAL_STOP * usual
    aims[first + EUCHRED], aims[first + SWEPT] = euchred + lift, swept + lift
    aims[first + MARCH], aims[first + LONE_MARCH] = min(march, most), min(lone_march, most)


def _usual_gain(seating: Seating, worth: Sequence[float]) -> float:
    """Return the root mean square of what the common endings gain over a thrown-in hand."""
    gains = [
        worth[ending_for(maker, result)] - worth[THROWN_IN]
        for maker in seating.seats
        for result in (EUCHRED, MADE, MARCH)
    ]
    return sqrt(fsum(gain * gain for gain in gains) / len(gains))


def _as_input(units: float) -> int:
    """Convert a stake to a network's input, which fits a signed byte."""
    return max(-127, min(127, round(ONE * units)))
