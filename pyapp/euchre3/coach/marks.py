"""Boils the coach's verdicts down to marks, which are what is kept of a graded hand.

The fields of these types are stored, in their order. docs/formats.md describes them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.neural.policy import stakes_of
from euchre3.coach.drills import is_worth_a_drill
from euchre3.coach.review import Decision, Grade, Verdict, judge, needs_search
from euchre3.coach.work import Work


class Mark(NamedTuple):
    """Holds the grade of one decision, and all that it takes to list it without a search."""

    step: int
    grade: Grade = Grade.BEST
    best: str = ""
    """This is the coach's move, in notation."""
    cost: float = 0.0
    win: float = 0.0
    """This is the chance of winning after the coach's move."""
    idea: str = ""
    spoils: bool = False
    """If true, the move's only fault is that it lets a partner down."""
    is_drill: bool = False
    """If true, the move is a mistake that Practice should bring back."""
    points: float = 0.0
    """The coach's move gains this many more points over the opponents, on average."""
    by_the_score: bool = False
    """If true, only the score makes the coach's move better."""

    @property
    def costliest_first(self) -> tuple[bool, float]:
        """Return a key to sort by, which puts good moves last."""
        return self.grade.is_good, -self.cost

    @classmethod
    def of(cls, verdict: Verdict) -> "Mark":
        (_, step, _, move, _), advice, reason = verdict.decision, verdict.advice, verdict.reason
        return cls(
            step,
            verdict.grade,
            str(advice.best.move),
            round(float(verdict.cost), 4),
            round(advice.best.win, 4),
            reason.idea.value if reason.idea else "",
            advice.spoils(move),
            verdict.grade.is_mistake and is_worth_a_drill(reason),
            round(float(advice.best.net_points - advice.option(move).net_points), 2),
            reason.by_the_score,
        )


class HandMarks(NamedTuple):
    """Holds the grades of one seat's decisions in a hand."""

    stake: float = 0.0
    """This much of the seat's chance of winning usually turns on a hand at this score."""
    weighed: tuple[int, ...] = ()
    """These steps had a real choice: the points were still open, and the cards weren't touching."""
    marks: tuple[Mark, ...] = ()
    """A decision that has none was the best move."""

    def mark_at(self, step: int) -> Mark:
        return next((mark for mark in self.marks if mark.step == step), Mark(step))


def mark_of(decision: Decision) -> Work[Mark]:
    """Grade a decision. The strong bot's own move counts as the best, with no search."""
    if not (yield from needs_search(decision)):
        return Mark(decision.step)
    return Mark.of((yield from judge(decision)))


def hand_marks(decisions: Sequence[Decision], known: dict[Decision, Mark]) -> Work[HandMarks]:
    """Grade one seat's decisions in a hand. Those in `known` are done, and the rest are added."""
    weighed, stake = [], 0.0
    for decision in decisions:
        _, step, view, _, ruthless = decision
        if decision not in known:
            known[decision] = yield from mark_of(decision)
        encoded, stake = EncodedView(view), stakes_of(view.board, ruthless).bidding_unit(view.seat)
        if not encoded.settled and len({*map(encoded.standing_for, view.legal_moves())}) > 1:
            weighed.append(step)
        yield
    marks = (known[each] for each in decisions if known[each].grade is not Grade.BEST)
    return HandMarks(round(stake, 4), tuple(weighed), tuple(marks))
