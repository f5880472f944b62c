"""The expert bot is the strong bot, with close decisions played out on likely deals."""

from collections.abc import Iterator
from math import fsum, sqrt
from typing import NamedTuple

from euchre3.ai.bots.strong import RatedMove, Strong
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.search.beliefs import Beliefs
from euchre3.ai.search.playouts import playout_of
from euchre3.ai.search.weighted_mean import WeightedMean
from euchre3.engine.board import Phase
from euchre3.engine.moves import Move

BUDGET = 3800
"""One move takes at most this much work, in the units of `evaluate.DEFAULT`."""
POINTS_ONLY_SHARE = 0.4
"""An opponent ignores the score this often, as in training."""


class _Doubt(NamedTuple):
    """Holds two variances of the difference between two close moves."""

    network: float
    """This one comes from the network's error."""
    deal: float
    """This one comes from the luck of the deal."""


_BIDS, _CARDS = _Doubt(0.05**2, 1.2), _Doubt(0.05**2, 0.15)
_STEADY_PHASES = (Phase.DISCARD, Phase.BURY, Phase.DEFEND, Phase.PLAY)
_MOST_RIVALS = 3
# A rival is dropped once it is this many standard deviations of what is yet to be learned from
# changing places with the leader, with a margin for differences too small to matter.
_REACH, _NEGLIGIBLE = 2.4, 0.015


class Expert(Strong):
    """Plays out the rivals to the network's favorite move until none can overtake the leader."""

    def weigh(self, encoded: EncodedView, options: list[RatedMove]) -> Iterator[Move]:
        doubt = _CARDS if encoded.board.phase in _STEADY_PHASES else _BIDS
        rivals = [_Rival(option, options[0], doubt) for option in options[1 : 1 + _MOST_RIVALS]]
        best = favorite = options[0].move
        open_rivals = _contenders(rivals, None, done=0)
        yield best
        if not open_rivals:
            return
        beliefs, playouts = Beliefs(encoded, self.seed, POINTS_ONLY_SHARE), 0
        worth = [value / encoded.unit for value in encoded.worth]
        while open_rivals and beliefs.work + playouts < BUDGET:
            yield best
            if not (deals := beliefs.draw()):
                continue
            totals = dict.fromkeys((favorite, *(rival.move for rival in open_rivals)), 0.0)
            for deal in deals:
                for move in totals:
                    yield best
                    totals[move] += deal.weight * worth[playout_of(encoded, deal, move).ending]
                    playouts += 1
            for rival in open_rivals:
                rival.add(fsum(d.weight for d in deals), totals[rival.move] - totals[favorite])
            leader = max(rivals, key=lambda rival: rival.gain)
            best = leader.move if leader.gain > 0 else favorite
            open_rivals = _contenders(open_rivals, leader, (beliefs.work + playouts) / BUDGET)
        yield best


class _Rival:
    """Estimates a move's gain over the favorite, from the network and then from playouts."""

    def __init__(self, option: RatedMove, favorite: RatedMove, doubt: _Doubt) -> None:
        self.move, self._doubt, self._playouts = option.move, doubt, WeightedMean()
        self._prior = option.value - favorite.value
        self._oddness = option.oddness - favorite.oddness
        self._evidence = 0.0
        """The playouts count for this much, where the network counts for 1."""
        self.gain = self._prior - self._oddness

    def add(self, weight: float, total: float) -> None:
        """Count the playouts of one draw, given their weight and their weighted total gain."""
        self._playouts.add(weight, total)
        self._evidence = self._doubt.network / self._playouts.variance(self._doubt.deal, doubt=6)
        gain = (self._prior + self._evidence * self._playouts.mean) / (1 + self._evidence)
        self.gain = gain - self._oddness

    def swing(self, done: float) -> float:
        """Return the standard deviation of how far `gain` will move in the rest of the budget."""
        usual = 150 * self._doubt.network / self._doubt.deal
        at_end = self._evidence / min(done, 1) if done > 0.15 else self._evidence + usual
        return sqrt(self._doubt.network * (1 / (1 + self._evidence) - 1 / (1 + at_end)))


def _contenders(rivals: list[_Rival], leader: _Rival | None, done: float) -> list[_Rival]:
    """Return the rivals that more playouts might yet move into the lead, or out of it."""
    lead = max(0, leader.gain) if leader else 0

    def within_reach(rival: _Rival, gap: float) -> bool:
        return gap + _NEGLIGIBLE < _REACH * rival.swing(done)

    close = [r for r in rivals if r is not leader and within_reach(r, lead - r.gain)]
    if leader and leader in rivals and (within_reach(leader, abs(leader.gain)) or (close and lead)):
        close.append(leader)
    return close
