"""Finds the best move in a position, what every option is worth, and why."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from euchre3.ai import make_bot
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.search.evaluate import DEFAULT, Estimate, evaluate
from euchre3.coach.habits import (
    customary,
    is_far_fetched,
    is_foolish,
    is_routine,
    tempting_moves,
    throws_the_last_hope,
    usual_moves,
)
from euchre3.coach.reasons.bidding import plain_bid_cause
from euchre3.coach.reasons.compare import reasons_for
from euchre3.coach.reasons.facts import Cause, Reason, Why
from euchre3.coach.reasons.measures import is_same_move, threats_to
from euchre3.coach.reasons.old_hand import with_old_hand
from euchre3.coach.reasons.plain import either_order, plain_cause
from euchre3.coach.reasons.score import is_spoiler
from euchre3.coach.work import Work, last
from euchre3.engine.board import Phase
from euchre3.engine.claims import points_settled
from euchre3.engine.moves import FLIP, Move
from euchre3.engine.view import View

SURE = 2.0
"""Two options must differ by this many standard errors to be told apart."""
NEGLIGIBLE = 0.002
"""So small a difference in the chance of winning isn't worth a word, however sure it is."""
_NO_GROUNDS = (Why.SURE_THING, Why.GAMBLE, Why.LOYAL_PLAY)
"""These causes own that the other card has the better figures, and say nothing for this one."""


class Advice(NamedTuple):
    """Holds the coach's answer for one position."""

    view: View
    options: tuple[Estimate, ...]
    """The advised move comes first, and then the rest from best to worst."""
    reasons: tuple[Reason, ...] = ()
    """These say why the advised move beats each of the rest in turn, or why there is no other."""
    hint: Reason | None = None
    """This is against the move that would tempt a player, or against none if nothing would."""
    equals: frozenset[Move] = frozenset()
    """These differ from the advised move only by touching cards."""
    foolish: frozenset[Move] = frozenset()
    """No player would think of these, so they are never called as good."""

    @property
    def best(self) -> Estimate:
        return self.options[0]

    @property
    def reason(self) -> Reason:
        """Return the reason to give a player who hasn't chosen a move."""
        return self.hint or self.reasons[0]

    def reason_against(self, move: Move | None) -> Reason:
        """Return the reason against that option, or the hint's if it is the advised one."""
        return next((each for each in self.reasons if move and each.rival == move), self.reason)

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

    def is_close(self, move: Move) -> bool:
        """Return whether the move is within the noise of the best one, and not ruled out."""
        option, top = self.option(move), _contenders(self.options)[0].aim
        near = _within_noise(option, top) or self.best.aim - option.aim <= NEGLIGIBLE
        return (near or move in self.equals) and not option.is_ruled_out

    def as_good(self, move: Move) -> bool:
        """Return whether the move is close to the best one, and one that a player might make."""
        return self.is_close(move) and move not in self.foolish

    def spoils(self, move: Move) -> bool:
        """Return whether only loyalty puts the move below the advised one."""
        return not self.as_good(move) and is_spoiler(self.option(move), self.best)


def _contenders(options: Sequence[Estimate]) -> list[Estimate]:
    """Return the options that may be advised, from the highest figure.

    Flipping early is keeping with a signal to the bots, which no reason could make sense of.
    """
    allowed = (each for each in options if not each.is_ruled_out and each.move != FLIP)
    return sorted(allowed, key=lambda each: -each.aim)


def _within_noise(option: Estimate, top: float) -> bool:
    return top - option.aim <= max(NEGLIGIBLE, SURE * option.gap_error)


def advise(
    view: View, *also: Move, budget: int = DEFAULT, seed: int = 0, ruthless: bool = False
) -> Work[Advice]:
    """Advise the seat to act. `also` are the player's own moves, which are among the options."""
    options = yield from searched(view, *also, budget=budget, seed=seed, ruthless=ruthless)
    return (yield from explained(view, options, *also))


def searched(
    view: View, *also: Move, budget: int, seed: int, ruthless: bool = False
) -> Work[tuple[Estimate, ...]]:
    """Return the options in the order of `Advice.options`, each with its playouts."""
    natural = yield from last(make_bot("strong", ruthless=ruthless).think(view))
    taught, *usual = usual_moves(view)
    asked = (natural, taught, *(move for move in usual if not is_foolish(view, move)), *also)
    estimates = yield from last(evaluate(view, seed, budget, asked, ruthless))
    contenders = _contenders(estimates)
    if view.board.contract and not EncodedView(view, ruthless).wants_tricks:
        taught = natural  # The rules of thumb are for taking tricks.
    else:
        # What a wasted card gains is a signal that only the bots would read.
        sensible = (e for e in contenders if not (e.move.cards and is_foolish(view, e.move)))
        contenders = list(sensible) or contenders
    close = [each.move for each in contenders if _within_noise(each, contenders[0].aim)]
    # A toss-up goes to the move that the ideas teach, and after that to the network's own.
    move = min(close, key=lambda move: (is_foolish(view, move), move != taught, move != natural))
    best = next((each for each in contenders if each.move == customary(view, move)), contenders[0])
    return (best, *(option for option in estimates if option is not best))


def explained(view: View, options: tuple[Estimate, ...], *own: Move) -> Work[Advice]:
    """Add reasons to searched options, and drop their playouts, since advice is kept."""
    best, *rest = options
    equals = frozenset(each.move for each in rest if is_same_move(view, best.move, each.move))
    foolish = frozenset(each.move for each in rest if _is_needless(view, best, each)) - equals
    kept = tuple(option._replace(sample=None) for option in options)
    advice = Advice(view, kept, equals=equals, foolish=foolish)
    found = yield from reasons_for(view, options, advice.is_close)
    reasons = tuple(each._replace(is_foolish=each.rival in advice.foolish) for each in found)
    advice = advice._replace(reasons=reasons)
    hint = with_old_hand(_hint(advice, own))
    return advice._replace(reasons=tuple(map(with_old_hand, reasons)), hint=hint)


def _is_needless(view: View, best: Estimate, option: Estimate) -> bool:
    """Return whether the option is foolish, unless it is harmless or the figures back it."""
    harmless = view.board.tricks and option.endings == best.endings
    if harmless and not points_settled(view.board):  # The deals drawn can miss a slim chance.
        harmless = not throws_the_last_hope(view, option.move)
    backed = not _within_noise(best, option.aim)
    return is_foolish(view, option.move) and not (harmless or backed or is_foolish(view, best.move))


def _leads_into_the_caller(view: View, move: Move) -> bool:
    """Return whether a defender leads a trump that could lose, which tempts no regular player."""
    board = view.board
    if board.phase is not Phase.PLAY or board.trick.cards or view.seat in board.called.makers:
        return False
    return view.suit(move) == view.trump and bool(threats_to(view, move.card))


def _hint(advice: Advice, own: Sequence[Move]) -> Reason:
    """Choose the reason against the player's own move, or a tempting one, or else against none."""
    view, move, first = advice.view, advice.best.move, advice.reasons[0]
    if first.rival is None or first.points_are_settled:
        return Reason(view, move, None, first.cause)
    against = {each.rival: each for each in advice.reasons if each.rival not in advice.equals}
    if not against:
        plain = plain_cause(view, move) if move.cards and view.board.trick.cards else None
        plays_low = plain and plain.kind is Why.PLAYS_LOW
        return Reason(view, move, None, plain if plays_low else Cause(Why.ALL_TOUCHING))
    if mine := [against[each] for each in own if each in against]:
        return mine[0]
    if no_difference := move.cards and either_order(view):
        return Reason(view, move, None, no_difference)
    moves = tempting_moves(view, move, usual_moves(view))
    moves = [each for each in moves if not _leads_into_the_caller(view, each)]
    tempting = [against[each] for each in moves if each in against and each not in advice.foolish]
    if tempting and not move.cards:
        reason = tempting[0]
        if reason.close and reason.cause and reason.rival and is_far_fetched(view, reason.rival):
            return Reason(view, move, None, reason.cause)
        return reason
    # A card that is as good needs no arguing against, and figures alone are no argument.
    for reason in tempting:
        has_grounds = reason.cause.kind not in _NO_GROUNDS if reason.cause else reason.risk
        is_fuss = reason.by_the_score and is_routine(view, move)
        if has_grounds and not reason.close and not is_fuss:
            return reason
    cause = plain_cause(view, move) if move.cards else plain_bid_cause(view, advice.reasons)
    if cause and cause.kind is Why.LEADS_OFF_SUIT and view.seat in view.board.called.makers:
        # Callers are taught to pull trump, so the hint says that it is as good, or what it risks.
        for reason in tempting:
            is_top_trump = reason.rival and not threats_to(view, reason.rival.card)
            if is_top_trump and (reason.close or reason.flaw):
                return reason
    if cause:
        return Reason(view, move, None, cause)
    return min([*tempting, *against.values()], key=lambda each: (each.is_foolish, each.close))
