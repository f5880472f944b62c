"""Each seat's chance of winning the game, by score and dealer, for any target.

The chances follow from how often hands end in each way, worked back from the end of the game.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import mul

from euchre3.ai.score.endings import THROWN_IN, points_by_ending, usual_counts
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores, Seat

# Three chances share one integer, a lane each with the dealer's lowest, so one multiplication
# weighs them all. A certainty is 1 << _CHANCE_BITS and weights add up to at most 1 << _WEIGHT_BITS,
# so a weighted sum never leaves its lane.
_LANE, _CHANCE_BITS, _WEIGHT_BITS = 64, 40, 22
_LOW = (1 << _LANE) - 1
_CHANCES = sum((2 << _CHANCE_BITS) - 1 << lane * _LANE for lane in range(3))
"""The bits that chances can use. It clears what a shift brings down from the lane above."""

# The points that three seats need share one key, a byte each with the dealer's highest. Each has
# _NEED_LIFT added, more than any hand scores, so taking a hand's points from a key never borrows.
_NEED_SHIFTS = _DEALER, _LEFT, _RIGHT = (16, 8, 0)
_NEED_MASK, _NEED_LIFT = 255, 16

# While the top is tied the third seat can fall back for ever: this far beyond the target will do.
_TIE_ROOM = 20
_TIE_SWEEPS = 40


def win_chances(rules: Rules, scores: Scores, dealer: Seat) -> tuple[float, float, float]:
    """Each seat's chance before a hand. If the scores end the game, the winner's is 1."""
    return chances_for(rules).at(scores, dealer)


@lru_cache(maxsize=8)
def chances_for(rules: Rules) -> "WinChances":
    return WinChances(rules, usual_counts(rules))


class WinChances:
    """The table for one set of rules. `counts` says how often each ending comes about."""

    def __init__(self, rules: Rules, counts: Sequence[int]) -> None:
        self.rules = rules
        self._table = _ChanceTable(rules.target + _TIE_ROOM)
        tally: dict[int, int] = {}
        for (a, b, c), count in zip(points_by_ending(rules)[:THROWN_IN], counts, strict=False):
            step = _key(b, c, a) - _key(0, 0, 0)
            tally[step] = tally.get(step, 0) + count
        self._steps, self._weights = list(tally), _shares(list(tally.values()))
        thrown, hands = counts[THROWN_IN], sum(counts)
        self._redeals = _shares([hands * hands, hands * thrown, thrown * thrown])
        self._work = self._solve_all()

    def fill(self) -> Iterator[None]:
        """Work out what is left of the table, in short steps. It may be dropped and called anew."""
        while next(self._work, False):
            yield

    def at(self, scores: Scores, dealer: Seat) -> tuple[float, float, float]:
        for _ in self._work:
            pass
        needs = [self.rules.target - scores[(dealer + place) % 3] for place in range(3)]
        packed = self._table.look_up(needs)
        lanes = [packed >> (seat - dealer) % 3 * _LANE & _LOW for seat in range(3)]
        total = sum(lanes)
        return (lanes[0] / total, lanes[1] / total, lanes[2] / total)

    def _solve_all(self) -> Iterator[bool]:
        # A tie at the top plays like both needing one point, and such scores lead only to each
        # other: they are iterated. Any other score leads to smaller needs, which come first.
        table, target = self._table, self.rules.target
        ties = range(1, table.most + 1)
        for need in ties:
            table[_key(1, 1, need)] = table[_key(1, need, 1)] = table[_key(need, 1, 1)] = 0
        for _ in range(_TIE_SWEEPS):
            for need in ties:
                self._solve(1, 1, need)
            yield True
        for total in range(5, 3 * target + 1):
            for a in range(max(1, total - 2 * target), total // 3 + 1):
                for b in range(max(a, total - a - target), min(target, total - 2 * a) + 1):
                    if _key(a, b, total - a - b) not in table:
                        self._solve(a, b, total - a - b)
                yield True

    def _solve(self, a: int, b: int, c: int) -> None:
        """These needs with each seat dealing: a thrown-in hand leads from one to the next."""
        table, keys = self._table, (_key(a, b, c), _key(b, c, a), _key(c, a, b))
        played = [
            _turn(_blend(self._weights, [table[keys[turn - 2] - step] for step in self._steps]))
            for turn in range(3)
        ]
        for turn, key in enumerate(keys):
            redealt = (played[turn], _turn(played[turn - 2]), _turn(_turn(played[turn - 1])))
            table[key] = _blend(self._redeals, redealt)


class _ChanceTable(dict[int, int]):
    """Packed chances by the points that each seat needs, the dealer first."""

    def __init__(self, most: int) -> None:
        self.most = most

    def look_up(self, needs: list[int]) -> int:
        least = min(needs)
        if least <= 0 and needs.count(least) == 1:
            return 1 << _CHANCE_BITS + needs.index(least) * _LANE
        shift = max(0, 1 - least)
        return self[_key(*[min(need + shift, self.most) for need in needs])]

    def __missing__(self, key: int) -> int:
        return self.look_up([(key >> at & _NEED_MASK) - _NEED_LIFT for at in _NEED_SHIFTS])


def _key(a: int, b: int, c: int) -> int:
    return (a + _NEED_LIFT) << _DEALER | (b + _NEED_LIFT) << _LEFT | (c + _NEED_LIFT) << _RIGHT


def _shares(counts: list[int]) -> list[int]:
    total = sum(counts)
    return [(count << _WEIGHT_BITS) // total for count in counts]


def _blend(weights: Sequence[int], chances: Sequence[int]) -> int:
    total: int = sum(map(mul, weights, chances))
    return total >> _WEIGHT_BITS & _CHANCES


def _turn(chances: int) -> int:
    """Chances listed from the next dealer, relisted from this one."""
    return (chances << _LANE & _CHANCES) | chances >> 2 * _LANE
