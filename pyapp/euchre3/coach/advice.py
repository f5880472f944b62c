"""The best move in a position, what every option is worth, and why."""

from collections.abc import Generator, Iterator
from math import hypot
from typing import NamedTuple, TypeAlias, TypeVar

from euchre3.ai import make_bot
from euchre3.ai.search.evaluate import DEFAULT, Estimate, evaluate
from euchre3.coach.reasons import reason
from euchre3.engine.moves import Move
from euchre3.engine.view import View

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]
"""A computation that pauses after each short step, and returns a T."""

SURE = 2.0
"""Standard errors by which two options must differ to be told apart."""
NEGLIGIBLE = 0.002
"""A difference in the chance of winning that isn't worth a word, however sure."""


class Advice(NamedTuple):
    view: View
    options: tuple[Estimate, ...]
    """The advised move first, then the rest from best to worst."""
    reason: str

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


def last(steps: Iterator[T]) -> Work[T]:
    for step in steps:
        latest = step
        yield
    return latest


def finish(work: Work[T]) -> T:
    """Do all the work at once."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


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
    return Advice(view, (best, *rest), reason(view, best.move))
