"""Sets the advised move against each of the others."""

from collections.abc import Callable, Sequence

from euchre3.ai.proof.flaws import Fault
from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.habits import is_foolish
from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.bidding import bid_reason
from euchre3.coach.reasons.cards import card_cause
from euchre3.coach.reasons.effects import chance_of, effects
from euchre3.coach.reasons.facts import Cause, Fate, Reason, Why
from euchre3.coach.reasons.measures import (
    can_win,
    faces_a_loner,
    is_same_move,
    partner_of,
    still_to_play,
    threats_to,
)
from euchre3.coach.reasons.plain import plain_cause, risk_of
from euchre3.coach.reasons.score import (
    euchre_wins_for_partner,
    game_at_stake,
    is_spoiler,
    unwanted_euchre,
)
from euchre3.coach.work import Work
from euchre3.engine.board import Trick
from euchre3.engine.claims import points_settled
from euchre3.engine.moves import PASS, Move
from euchre3.engine.view import View


def reasons_for(
    view: View, options: Sequence[Estimate], is_close: Callable[[Move], bool]
) -> Work[tuple[Reason, ...]]:
    """Return why the first option beats each of the rest, or why there is no other."""
    best, *rivals = options
    if not rivals:
        kind = Why.CANNOT_CALL if best.move == PASS else Why.ONLY_LEGAL_CARD
        return (Reason(view, best.move, None, Cause(kind)),)
    settled = _is_settled(view)
    reasons = []
    for rival in rivals:
        reason = Reason(view, best.move, rival.move, close=is_close(rival.move), flaw=rival.flaw)
        if rival.flaw:
            reason = reason._replace(risk=risk_of(view, best.move.card, rival.move.card))
        if settled:
            reasons.append(reason._replace(cause=Cause(Why.POINTS_SETTLED)))
        else:
            reasons.append(_explained(reason, best, rival))
        yield
    return tuple(reasons)


def _is_settled(view: View) -> bool:
    """Return whether the points are settled, counting this trick only if it can't change sides."""
    board, trick, tricks = view.board, view.board.trick, view.board.tricks
    if trick.cards and trick.winner == partner_of(view):
        tricks += () if threats_to(view, trick.winning_card) else (trick,)
    elif trick.cards and not can_win(view) and partner_of(view) not in still_to_play(view):
        tricks += (trick,)
    return points_settled(board._replace(tricks=tricks, trick=Trick()))


def _losing_on_purpose(view: View, best: Estimate, rival: Estimate) -> Cause | None:
    """Explain an odd card by the score, if it avoids a euchre that would lose the seat the game."""
    maker = view.board.called.maker
    ours, theirs = (chance_of(Fate.YOU_EUCHRE, each, [maker]) for each in (best, rival))
    return unwanted_euchre(view) if euchre_wins_for_partner(view) and ours < theirs - 1e-6 else None


def _explained(reason: Reason, best: Estimate, rival: Estimate) -> Reason:
    """Add the cause and the effects to a reason that has only its two moves."""
    view, sample = reason.view, best.sample
    assert sample
    found = [] if reason.close or best.aim <= rival.aim else effects(view, best, rival, sample.aims)
    fewer_points = best.net_points < rival.net_points and any(view.board.scores)
    reason = reason._replace(
        effects=() if rival.flaw else tuple(found),
        by_the_score=bool(found) and fewer_points and not rival.is_ruled_out,
    )
    if reason.close and is_same_move(view, best.move, rival.move):
        return reason._replace(cause=Cause(Why.TOUCHING_CARDS))
    if not reason.close and is_spoiler(rival, best):
        kind = Why.LOYAL_TOGETHER if rival.is_disloyal else Why.LOYAL_PLAY
        return reason._replace(cause=Cause(kind), by_the_score=False)
    if rival.flaw and round(rival.win, 3) > round(best.win, 3):
        kind = Why.SURE_THING if rival.flaw.fault is Fault.RISKS else Why.GAMBLE
        return reason._replace(cause=Cause(kind))
    euchres_less = found and found[0].fate is Fate.YOU_EUCHRE and not found[0].is_likelier
    if view.board.contract and euchres_less:
        return reason._replace(cause=unwanted_euchre(view))
    if not best.move.cards:
        return bid_reason(reason, best, rival)

    if reason.close and not is_foolish(view, rival.move):
        plain = plain_cause(view, best.move)
        return reason._replace(cause=plain or _losing_on_purpose(view, best, rival))
    at_stake = game_at_stake(view, found)
    cause = card_cause(view, best.move, rival.move) or at_stake
    sweeps_more = found and found[0].fate is Fate.YOU_MARCH and partner_of(view) is None
    if cause and cause.kind is Why.NO_TRUMP_TO_PULL and sweeps_more:
        cause = at_stake  # A saved trump wins back the lead, and by then the sweep is gone.
    if cause and cause.idea is Idea.KEEPING_THE_RIGHT_CARD and faces_a_loner(view):
        cause = cause._replace(idea=Idea.DEFENDING_A_LONER)
    return reason._replace(cause=at_stake if at_stake and reason.by_the_score else cause)
