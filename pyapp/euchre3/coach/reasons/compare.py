"""Sets the advised move against each of the others."""

from collections.abc import Callable, Sequence

from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.reasons.bidding import bid_cause
from euchre3.coach.reasons.cards import card_cause
from euchre3.coach.reasons.effects import effects
from euchre3.coach.reasons.facts import Cause, Effect, Fate, Reason, Why
from euchre3.coach.reasons.score import game_at_stake, is_spoiler, unwanted_euchre
from euchre3.coach.reasons.stories import Comparison, stories
from euchre3.coach.work import Work
from euchre3.engine import scoring
from euchre3.engine.board import Phase
from euchre3.engine.cards import beats
from euchre3.engine.moves import PASS, Move
from euchre3.engine.view import View


def reasons_for(
    view: View, options: Sequence[Estimate], as_good: Callable[[Move], bool]
) -> Work[tuple[Reason, ...]]:
    """Return why the first option beats each of the rest, or why there is no other."""
    best, *rivals = options
    if not rivals:
        kind = Why.CANNOT_CALL if best.move == PASS else Why.ONLY_LEGAL_CARD
        return (Reason(view, best.move, None, Cause(kind)),)
    if _is_settled(view):
        cause: Cause | None = Cause(Why.POINTS_SETTLED)
        return tuple(
            Reason(view, best.move, rival.move, cause, close=not rival.flaw, flaw=rival.flaw)
            for rival in rivals
        )

    assert best.sample
    ours = (yield from stories(view, best.move, best.sample)) if best.move.cards else []
    reasons = []
    for rival in rivals:
        assert rival.sample
        close = as_good(rival.move)
        found = (
            [] if close or best.aim <= rival.aim else effects(view, best, rival, best.sample.aims)
        )
        if rival.sample.move == best.sample.move:
            cause = Cause(Why.TOUCHING_CARDS, card=best.move.card, other=rival.move.card)
        elif not close and is_spoiler(rival, best):
            cause = Cause(Why.LOYAL_TOGETHER if rival.is_disloyal else Why.LOYAL_PLAY)
        elif rival.flaw and round(rival.win, 3) > round(best.win, 3):
            cause = Cause(Why.GAMBLE)
        elif view.board.contract and found and _is_unwanted_euchre(found[0]):
            cause = unwanted_euchre(view)
        elif best.move.cards:
            theirs = yield from stories(view, rival.move, rival.sample)
            pair = Comparison(best.sample, ours, theirs)
            cause = card_cause(view, best.move, rival.move, pair) or game_at_stake(view, found)
        else:
            cause = bid_cause(view, best, rival, found)
        if cause and cause.kind is Why.SACRIFICE:  # Its few made bids aren't why it is called.
            found = [effect for effect in found if not effect.is_likelier]
        if close and not cause and _both_lose(view, best.move, rival.move):
            cause = Cause(Why.BOTH_LOSE, card=best.move.card, other=rival.move.card)
        told = () if rival.flaw else tuple(found)
        reasons.append(Reason(view, best.move, rival.move, cause, told, close, rival.flaw))
        yield
    return tuple(reasons)


def _is_unwanted_euchre(effect: Effect) -> bool:
    return effect.fate is Fate.YOU_EUCHRE and not effect.is_likelier


def _both_lose(view: View, *moves: Move) -> bool:
    trick, trump = view.board.trick, view.board.trump or ""
    return bool(trick.cards) and not any(beats(m.card, trick.winning_card, trump) for m in moves)


def _is_settled(view: View) -> bool:
    """Return whether the finished tricks alone have fixed the hand's points."""
    board = view.board
    if board.phase is not Phase.PLAY:
        return False
    tricks = range(board.maker_tricks, board.maker_tricks + 6 - len(board.tricks))
    return len({scoring.score(board.rules, board.called, each) for each in tricks}) == 1
