"""Words a review's grades, and what a bad move cost."""

from collections.abc import Sequence

from euchre3.coach.advice import Advice
from euchre3.coach.marks import Mark
from euchre3.coach.review import BLUNDER_AT, Decision, Grade
from euchre3.engine.notation import read_move
from euchre3.engine.phrase import Phrase, joined, say
from euchre3.words.moves import move_label, percent
from euchre3.words.voice import count

_HALF_A_POINT = 0.35
"""A cost is told as about half a point from this many points."""
_TENSE = BLUNDER_AT / _HALF_A_POINT
"""Only at a tense score is a point worth this much chance of winning the game."""


def grades_summary(grades: Sequence[Grade]) -> str:
    """Count the grades, as in "12 decisions: 9 good, 2 slips, 1 mistake."."""
    parts = [f"{sum(grade.is_good for grade in grades)} good"]
    for grade in (Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER):
        if number := grades.count(grade):
            parts.append(count(number, grade))
    return f"{count(len(grades), 'decision')}: {', '.join(parts)}."


def comment(decision: Decision, mark: Mark) -> Phrase:
    """Say what the move cost, if anything, and what the coach would have done."""
    if mark.grade is Grade.BEST:
        return say("The best move.")
    better = move_label(decision.view, read_move(mark.best))
    if mark.grade is Grade.AS_GOOD:
        return say("As good as the coach’s choice ({}).", better)
    if mark.spoils:
        return say("It lets your partner down. Better: {}.", better)
    return joined((_cost(mark) if mark.cost else "", say("Better: {}.", better)))


def second_opinion(mark: Mark, advice: Advice, decision: Decision) -> Phrase:
    """Comment on a move beside a fresh search, which a good mark may have been given without."""
    if not mark.grade.is_good or advice.best.move == decision.move:
        return comment(decision, mark)
    if advice.as_good(decision.move):
        return comment(decision, Mark(mark.step, Grade.AS_GOOD, str(advice.best.move)))
    better = move_label(decision.view, advice.best.move)
    return say("A good move, though a longer look likes another ({}).", better)


def _cost(mark: Mark) -> str:
    """Word the cost in points, or in chances of winning where the score is the reason."""
    is_tense = mark.grade.is_mistake and mark.cost >= _TENSE * mark.points
    if not (mark.by_the_score or is_tense):
        return f"It costs {in_points(mark.points)}."
    best, played = percent(mark.win), percent(mark.win - mark.cost)
    drop = "a little" if best == played else f"from {best} to {played}"
    return f"Because of the score, your chances of winning drop {drop}."


def in_points(points: float) -> str:
    """Word a cost as a player would, such as "about half a point"."""
    if points >= 1.5:
        return f"about {points:.0f} points"
    if points >= 0.75:
        return "about a point"
    return "about half a point" if points >= _HALF_A_POINT else "less than half a point"
