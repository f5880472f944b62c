"""Finds the best move in a position, what every option is worth, and why."""

from math import hypot
from typing import NamedTuple

from euchre3.ai import make_bot
from euchre3.ai.search.evaluate import DEFAULT, Estimate, evaluate
from euchre3.coach.reasons.compare import reasons_for
from euchre3.coach.reasons.facts import Reason
from euchre3.coach.reasons.score import is_spoiler
from euchre3.coach.work import Work, last
from euchre3.engine.moves import Move
from euchre3.engine.view import View

SURE = 2.0
"""Two options must differ by this many standard errors to be told apart."""
NEGLIGIBLE = 0.002
"""So small a difference in the chance of winning isn't worth a word, however sure it is."""


class Advice(NamedTuple):
    """Holds the coach's answer for one position."""

    view: View
    options: tuple[Estimate, ...]
    """The advised move comes first, and then the rest from best to worst."""
    reasons: tuple[Reason, ...] = ()
    """These say why the advised move beats each of the rest in turn, or why there is no other."""

    @property
    def best(self) -> Estimate:
        return self.options[0]

    @property
    def reason(self) -> Reason:
        """Return the reason against the runner-up: the best real alternative that is worse."""
        return min(self.reasons, key=lambda each: (each.close, each.is_side_issue))

    def reason_against(self, move: Move | None) -> Reason:
        """Return the reason against that option, or the runner-up if it is the advised one."""
        return next((each for each in self.reasons if each.rival == move), self.reason)

    def option(self, move: Move) -> Estimate:
        return next(option for option in self.options if option.move == move)

    def shortfall(self, move: Move) -> tuple[float, float]:
        """Return how much less often the move wins the game than the advised one, and the error.

        A move isn't charged for being loyal, nor for being less so.
        """
        option = self.option(move)
        if option is self.best:
            return 0.0, 0.0
        gap = min(self.best.win - option.win, self.best.aim - option.aim)
        return max(0.0, gap), hypot(option.gap_error, self.best.gap_error)

    def as_good(self, move: Move) -> bool:
        """Return whether the move is within the noise of the best one, and not ruled out."""
        option, top = self.option(move), max(o.aim for o in self.options if not o.is_ruled_out)
        near = _within_noise(option, top) or self.best.aim - option.aim <= NEGLIGIBLE
        return near and not option.is_ruled_out

    def spoils(self, move: Move) -> bool:
        """Return whether only loyalty puts the move below the advised one."""
        return not self.as_good(move) and is_spoiler(self.option(move), self.best)


def _within_noise(option: Estimate, top: float) -> bool:
    return top - option.aim <= max(NEGLIGIBLE, SURE * option.gap_error)


def advise(
    view: View, *also: Move, budget: int = DEFAULT, seed: int = 0, ruthless: bool = False
) -> Work[Advice]:
    """Advise the seat to act. `also` names ways of burying that must be among the options."""
    options = yield from searched(view, *also, budget=budget, seed=seed, ruthless=ruthless)
    return (yield from explained(view, options))


def explained(view: View, options: tuple[Estimate, ...]) -> Work[Advice]:
    """Add reasons to searched options, and drop their playouts, since advice is kept."""
    advice = Advice(view, tuple(option._replace(sample=None) for option in options))
    return advice._replace(reasons=(yield from reasons_for(view, options, advice.as_good)))


def searched(
    view: View, *also: Move, budget: int, seed: int, ruthless: bool = False
) -> Work[tuple[Estimate, ...]]:
    """Return the options in the order of `Advice.options`, each with its playouts."""
    # Where the search can't tell options apart, the network's own choice is the better guess.
    natural = yield from last(make_bot("strong", ruthless=ruthless).think(view))
    usual = make_bot("casual", ruthless=ruthless).choose(view)
    estimates = yield from last(evaluate(view, seed, budget, (natural, usual, *also), ruthless))
    by_move = {option.move: option for option in estimates}
    # An odd move has to gain something: with the game as good as won, the network doesn't care.
    gains = by_move[natural].aim - by_move[usual].aim > NEGLIGIBLE
    best = by_move[natural if gains or by_move[usual].is_ruled_out else usual]
    if best.is_ruled_out or not _within_noise(best, estimates[0].aim):
        best = estimates[0]
    rest = (option for option in estimates if option is not best)
    return (best, *rest)
