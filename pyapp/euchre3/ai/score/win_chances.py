"""Works out each seat's chance of winning the game, by score and dealer, for any target.

The chances follow from how often hands end in each way, worked back from the end of the game.
They are kept by team, with the dealer's team first. Teams sit alternately, so each new deal moves
every team up one place in that order.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from operator import mul

from euchre3.ai.score.endings import REDEALT, THROWN_IN, points_by_ending, usual_counts
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import add
from euchre3.engine.seating import Scores, Seat

# The teams' chances share one integer, a lane of bits each with the dealer's lowest, so that one
# multiplication weighs them all. A certainty is 1 << _CHANCE_BITS and weights add up to at most
# 1 << _WEIGHT_BITS, so a weighted sum never leaves its lane.
_LANE, _CHANCE_BITS, _WEIGHT_BITS = 64, 40, 22
_ONE_CHANCE = (2 << _CHANCE_BITS) - 1

# The points that the teams still need share one key, a byte each. Each byte has _NEED_OFFSET added,
# which is more than any hand scores, so subtracting a hand's points from a key never borrows.
_NEED_OFFSET = 16

# While two teams are tied for the lead a third can fall back forever. This far back is enough.
_TIE_ROOM = 20
_TIE_PASSES = 40


def win_chances(rules: Rules, scores: Scores, dealer: Seat) -> tuple[float, ...]:
    """Return each seat's chance before a hand. If the scores end the game, the winner's is 1."""
    return chances_for(rules).at(scores, dealer)


@lru_cache(maxsize=8)
def chances_for(rules: Rules) -> "WinChances":
    """Return the shared table for these rules, which assumes that hands end as in self-play."""
    return WinChances(rules, usual_counts(rules))


class WinChances:
    """The chances of winning at every score, under one set of rules."""

    def __init__(self, rules: Rules, counts: Sequence[int]) -> None:
        """`counts` says how often each ending but a redeal comes about when seat 0 deals."""
        self.rules, self._teams = rules, len(rules.seating.teams)
        self._table = _ChanceTable(self._teams, rules.target + _TIE_ROOM)
        self._all_lanes = sum(_ONE_CHANCE << lane * _LANE for lane in range(self._teams))
        # A step is what a hand's points subtract from the next dealer's key.
        by_step: dict[int, int] = {}
        for points, count in zip(points_by_ending(rules)[:THROWN_IN], counts[:-1], strict=True):
            step = int.from_bytes(_rotated(points[: self._teams]), "little")
            by_step[step] = by_step.get(step, 0) + count
        self._steps, self._step_weights = list(by_step), _weights(list(by_step.values()))
        thrown_in, hands = counts[-1], sum(counts)
        self._throw_in_weights = _weights(
            [thrown_in**times * hands ** (self._teams - times) for times in range(self._teams)]
        )
        self._work = self._solve_all()

    def fill(self) -> Iterator[None]:
        """Work out the rest of the table in short steps. It may be dropped and called again."""
        while next(self._work, False):
            yield

    def at(self, scores: Scores, dealer: Seat) -> tuple[float, ...]:
        """Return each seat's chance before a hand that is dealt at this score."""
        for _ in self._work:
            pass
        seating, teams = self.rules.seating, self._teams
        needs = [self.rules.target - scores[s] for s in seating.clockwise_from(dealer)[:teams]]
        packed = self._table.look_up(needs)
        lanes = [packed >> lane * _LANE & _ONE_CHANCE for lane in range(teams)]
        return tuple([lanes[(seat - dealer) % teams] / sum(lanes) for seat in seating.seats])

    def by_ending(self, scores: Scores, dealer: Seat) -> list[tuple[float, ...]]:
        """Return each seat's chance after each ending of a hand that is dealt at this score."""
        endings = points_by_ending(self.rules)[:REDEALT]
        next_dealer = self.rules.seating.left_of(dealer)
        after = {points: self.at(add(scores, points), next_dealer) for points in set(endings)}
        return [*(after[points] for points in endings), self.at(scores, dealer)]

    def _solve_all(self) -> Iterator[bool]:
        """Fill the table, yielding True after each short step."""
        # A tie for the lead plays as if both teams needed one point. Such scores lead only to each
        # other, so they start at zero and are solved over and over until they settle.
        table, target = self._table, self.rules.target
        trailing = product(range(1, table.greatest_need + 1), repeat=self._teams - 2)
        ties = [(1, 1, *needs) for needs in trailing]
        table.update({key: 0 for needs in ties for key in _keys_by_dealer(needs)})
        for _ in range(_TIE_PASSES):
            for needs in ties:
                self._solve(needs)
            yield True
        # Any other score leads to smaller needs, which come first.
        for needs in product(range(1, target + 1), repeat=self._teams):
            if needs[0] == min(needs) and _key(needs) not in table:
                self._solve(needs)
                if needs[-1] % 5 == 0:
                    yield True

    def _solve(self, needs: Sequence[int]) -> None:
        """Solve these needs with each team dealing, since a thrown-in hand passes the deal on."""
        table, keys = self._table, _keys_by_dealer(needs)
        played = [
            self._blend(self._step_weights, [table[key - step] for step in self._steps])
            for key in keys
        ]
        # There is a row for each number of hands that are thrown in before one is played.
        rows = []
        for _ in keys:
            played = [self._from_previous_dealer(chances) for chances in _rotated(played)]
            rows.append(played)
        for key, *chances in zip(keys, *rows, strict=True):
            table[key] = self._blend(self._throw_in_weights, chances)

    def _blend(self, weights: Sequence[int], chances: Sequence[int]) -> int:
        """Return the weighted mean of packed chances, without the bits shifted between lanes."""
        total: int = sum(map(mul, weights, chances))
        return total >> _WEIGHT_BITS & self._all_lanes

    def _from_previous_dealer(self, chances: int) -> int:
        """Reorder packed chances so that they start with the team that dealt the hand before."""
        return (chances << _LANE & self._all_lanes) | chances >> (self._teams - 1) * _LANE


class _ChanceTable(dict[int, int]):
    """Holds packed chances, by the key of the points that each team needs."""

    def __init__(self, teams: int, greatest_need: int) -> None:
        self.teams, self.greatest_need = teams, greatest_need

    def look_up(self, needs: list[int]) -> int:
        """Return the packed chances for any needs, even at a finished game or a tie beyond it."""
        least = min(needs)
        if least <= 0 and needs.count(least) == 1:
            return 1 << _CHANCE_BITS + needs.index(least) * _LANE
        shift = max(0, 1 - least)
        return self[_key([min(need + shift, self.greatest_need) for need in needs])]

    def __missing__(self, key: int) -> int:
        return self.look_up([byte - _NEED_OFFSET for byte in key.to_bytes(self.teams, "little")])


def _key(needs: Sequence[int]) -> int:
    return int.from_bytes([need + _NEED_OFFSET for need in needs], "little")


def _keys_by_dealer(needs: Sequence[int]) -> list[int]:
    """Return the key of these needs with each team dealing in turn."""
    return [_key(_rotated(needs, places)) for places in range(len(needs))]


def _rotated(by_team: Sequence[int], places: int = 1) -> list[int]:
    """Return the teams' numbers in the order that they have so many deals later."""
    return [*by_team[places:], *by_team[:places]]


def _weights(counts: list[int]) -> list[int]:
    """Return the counts as shares of 1 << _WEIGHT_BITS."""
    return [(count << _WEIGHT_BITS) // sum(counts) for count in counts]
