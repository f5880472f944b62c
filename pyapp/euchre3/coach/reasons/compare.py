"""Sets the advised move against each of the others."""

from collections.abc import Callable, Sequence

from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.reasons.bidding import bid_cause
from euchre3.coach.reasons.cards import card_cause
from euchre3.coach.reasons.effects import effects
from euchre3.coach.reasons.facts import Cause, Fate, Reason, Why
from euchre3.coach.reasons.score import game_at_stake, is_spoiler, unwanted_euchre
from euchre3.coach.reasons.stories import Comparison, stories
from euchre3.coach.work import Work
from euchre3.engine.board import Trick
from euchre3.engine.cards import beats
from euchre3.engine.claims import points_settled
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
    # The trick in progress is left out, as the search counts only finished ones.
    if points_settled(view.board._replace(trick=Trick())):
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
        euchres_less = found and found[0].fate is Fate.YOU_EUCHRE and not found[0].is_likelier
        if rival.sample.move == best.sample.move:
            cause = Cause(Why.TOUCHING_CARDS, card=best.move.card, other=rival.move.card)
        elif not close and is_spoiler(rival, best):
            cause = Cause(Why.LOYAL_TOGETHER if rival.is_disloyal else Why.LOYAL_PLAY)
        elif rival.flaw and round(rival.win, 3) > round(best.win, 3):
            cause = Cause(Why.GAMBLE)
        elif view.board.contract and euchres_less:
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


def _both_lose(view: View, *moves: Move) -> bool:
    trick, trump = view.board.trick, view.board.trump or ""
    return bool(trick.cards) and not any(beats(m.card, trick.winning_card, trump) for m in moves)
