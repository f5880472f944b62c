"""Picks out a player's mistakes for Practice, and marks their answers."""

from euchre3.coach.advice import Advice, advise
from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.facts import Reason
from euchre3.coach.review import CLOSE_LOOK
from euchre3.coach.work import Work
from euchre3.engine.moves import Move
from euchre3.engine.view import View


def is_worth_a_drill(reason: Reason) -> bool:
    """Return False for a move that only the score makes right, which would teach a bad habit."""
    return not reason.by_the_score and reason.idea not in (Idea.SACRIFICE, Idea.SAFETY_CALL)


def solution(view: View, *also: Move, ruthless: bool = False) -> Work[Advice]:
    """Advise with the same search that settles a review's grade, so that the two agree."""
    return advise(view, *also, budget=CLOSE_LOOK, seed=1, ruthless=ruthless)
