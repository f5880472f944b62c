"""The best move in a position, what every option is worth, and why."""

from math import hypot
from typing import NamedTuple

from euchre3.ai import make_bot
from euchre3.ai.search.evaluate import DEFAULT, Estimate, evaluate
from euchre3.coach.reasons import bidding, card_play
from euchre3.coach.reasons.facts import Reason, Why
from euchre3.coach.work import Work, last
from euchre3.engine.board import Phase
from euchre3.engine.moves import REDEAL, Move
from euchre3.engine.view import View

SURE = 2.0
"""Standard errors by which two options must differ to be told apart."""
NEGLIGIBLE = 0.002
"""A difference in the chance of winning that isn't worth a word, however sure."""

_REASONS = {
    Phase.EXCHANGE: bidding.exchange,
    Phase.ROUND_ONE: bidding.bid,
    Phase.ROUND_TWO: bidding.bid,
    Phase.DISCARD: bidding.discard,
    Phase.DUMMY: bidding.dummy,
    Phase.BURY: bidding.bury,
    Phase.DEFEND: bidding.defend,
    Phase.PLAY: card_play.play,
}


class Advice(NamedTuple):
    view: View
    options: tuple[Estimate, ...]
    """The advised move first, then the rest from best to worst."""
    reason: Reason

    @property
    def best(self) -> Estimate:
        return self.options[0]

    def option(self, move: Move) -> Estimate:
        return next(option for option in self.options if option.move == move)

    def shortfall(self, move: Move) -> tuple[float, float]:
        """How much less often the move wins the game than the advised one, and the error."""
        option = self.option(move)
        if option is self.best:
            return 0.0, 0.0
        return self.best.win - option.win, hypot(option.gap_error, self.best.gap_error)

    def as_good(self, move: Move) -> bool:
        """Whether the move is within the noise of the best one."""
        option, top = self.option(move), max(option.win for option in self.options)
        return _within_noise(option, top) or self.best.win - option.win <= NEGLIGIBLE


def _within_noise(option: Estimate, top: float) -> bool:
    return top - option.win <= max(NEGLIGIBLE, SURE * option.gap_error)


def reason_for(view: View, move: Move) -> Reason:
    """The most telling fact that bears on this legal move."""
    if move == REDEAL:
        return Reason(Why.FARMERS_HAND)
    return next(_REASONS[view.board.phase](view, move), Reason(Why.NOTHING_BETTER))


def advise(view: View, *also: Move, budget: int = DEFAULT, seed: int = 0) -> Work[Advice]:
    """Advice for the seat to act. `also` names ways of burying that must be among the options."""
    # Where the search can't tell options apart, the network's own choice is the better guess.
    natural = yield from last(make_bot("strong").think(view))
    usual = make_bot("casual").choose(view)
    estimates = yield from last(evaluate(view, seed, budget, (natural, usual, *also)))
    by_move = {option.move: option for option in estimates}
    # An odd move has to gain something: with the game as good as won, the network doesn't care.
    best = by_move[natural if by_move[natural].win - by_move[usual].win > NEGLIGIBLE else usual]
    if not _within_noise(best, estimates[0].win):
        best = estimates[0]
    rest = (option for option in estimates if option is not best)
    return Advice(view, (best, *rest), reason_for(view, best.move))
