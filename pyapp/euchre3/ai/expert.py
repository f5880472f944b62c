"""The expert bot: the strong bot, with close decisions played out on likely deals."""

from collections.abc import Iterator
from math import fsum, sqrt
from typing import NamedTuple

from euchre3.ai.beliefs import Beliefs
from euchre3.ai.playouts import play_out
from euchre3.ai.position import Position
from euchre3.ai.search import Tally
from euchre3.ai.strong import Strong
from euchre3.engine.moves import Move

BUDGET = 4500
"""The most work for one move, in the units of `search.DEFAULT`."""
BLIND_SHARE = 0.4
"""The chance that an opponent ignores the score, as in training."""


class _Doubt(NamedTuple):
    """Variances of the difference between two close moves."""

    network: float
    """Of the network's error."""
    deal: float
    """From one deal to the next."""


_BIDDING, _PLAYING = _Doubt(0.05**2, 0.6), _Doubt(0.04**2, 0.2)
_MOST_RIVALS = 3
# A rival is dropped once it is this many standard deviations of what is yet to be learnt from
# changing places with the leader, with a margin for differences too small to matter.
_REACH, _TRIFLE = 1.6, 0.004


class Expert(Strong):
    def weigh(self, position: Position, values: dict[Move, float]) -> Iterator[Move]:
        favourite, *others = sorted(values, key=values.__getitem__, reverse=True)
        doubt = _PLAYING if position.spots else _BIDDING
        rivals = [_Rival(move, values[move] - values[favourite], doubt) for move in others]
        best, open_rivals = favourite, _contenders(rivals[:_MOST_RIVALS], None, done=0)
        yield best
        if not open_rivals:
            return
        beliefs, playouts = Beliefs(position, self.seed, BLIND_SHARE), 0
        worth = [value / position.unit for value in position.policy.stakes.worth[position.seat]]
        while open_rivals and beliefs.work + playouts < BUDGET:
            yield best
            if not (deals := beliefs.draw()):
                continue
            totals = dict.fromkeys((favourite, *(rival.move for rival in open_rivals)), 0.0)
            for deal in deals:
                for move in totals:
                    yield best
                    totals[move] += deal.weight * worth[play_out(position, deal, move)]
                    playouts += 1
            for rival in open_rivals:
                rival.add(fsum(d.weight for d in deals), totals[rival.move] - totals[favourite])
            leader = max(rivals, key=lambda rival: rival.gain)
            best = leader.move if leader.gain > 0 else favourite
            open_rivals = _contenders(open_rivals, leader, (beliefs.work + playouts) / BUDGET)
        yield best


class _Rival:
    """A move's gain over the network's favourite: the network's word, corrected by the playouts."""

    def __init__(self, move: Move, gain: float, doubt: _Doubt) -> None:
        self.move, self.gain = move, gain
        self._prior, self._doubt, self._tally = gain, doubt, Tally()
        self._evidence = 0.0

    def add(self, weight: float, total: float) -> None:
        self._tally.add(weight, total)
        self._evidence = self._doubt.network / self._tally.variance(self._doubt.deal, doubt=6)
        self.gain = (self._prior + self._evidence * self._tally.mean) / (1 + self._evidence)

    def swing(self, done: float) -> float:
        """The standard deviation of how far `gain` will move in the rest of the budget."""
        usual = 150 * self._doubt.network / self._doubt.deal
        at_end = self._evidence / min(done, 1) if done > 0.15 else self._evidence + usual
        return sqrt(self._doubt.network * (1 / (1 + self._evidence) - 1 / (1 + at_end)))


def _contenders(rivals: list[_Rival], leader: _Rival | None, done: float) -> list[_Rival]:
    """The rivals that more playouts might yet move into the lead, or out of it."""
    lead = max(0, leader.gain) if leader else 0

    def within_reach(rival: _Rival, gap: float) -> bool:
        return gap + _TRIFLE < _REACH * rival.swing(done)

    close = [r for r in rivals if r is not leader and within_reach(r, lead - r.gain)]
    if leader in rivals and leader and (within_reach(leader, abs(leader.gain)) or (close and lead)):
        close.append(leader)
    return close
