"""Reads the grades that a review shows, and has any that are missing worked out."""

from euchre3.ai.neural.policy import warm_up
from euchre3.app.blocks import Block, Group
from euchre3.app.context import Context
from euchre3.coach.marks import Mark
from euchre3.coach.review import Decision, chances
from euchre3.coach.work import last
from euchre3.features.report.card import card_blocks
from euchre3.features.report.grader import Grader, Urgency
from euchre3.features.report.grading import Grading
from euchre3.features.review.stepping import Point, Stepper
from euchre3.session.pacing import result_of
from euchre3.session.reviewing import Subject
from euchre3.storage.grades import stored_grades


class SeatGrades:
    """One seat's marks so far, in the order of play, and each seat's chances after each hand."""

    def __init__(
        self, context: Context, subject: Subject, stepper: Stepper, *, is_kept: bool
    ) -> None:
        """The grades are stored only for a game that `is_kept` in this browser."""
        self._context, self._subject, self._stepper = context, subject, stepper
        stored = stored_grades(context.page.store, subject.save.id) if is_kept else None
        self._grading = Grading(stored)
        self._grading.follow(subject.save, (subject.seat,), subject.numbers)
        self.marks: dict[Decision, Mark] = {}
        self.chances: list[tuple[float, ...]] = []
        self.share = 0.0
        """This share of the hands have their marks."""
        self.stop = context.page.spawn(self._run()).cancel

    async def _run(self) -> None:
        grader, rules = self._context.app.shared(Grader), self._subject.game.rules
        await self._context.load_networks(rules)
        await result_of(last(warm_up(rules)))
        self.chances = chances([*map(self._subject.hand, self._subject.numbers)])
        self._context.redraw()
        await grader.run(self._grading, Urgency.REVIEW, self._show)
        self._show()

    def _show(self) -> None:
        subject, by_hand = self._subject, self._grading.marks
        self.marks = {
            decision: hand.mark_at(decision.step)
            for (_, number), hand in by_hand.items()
            for decision in self._stepper.decisions(number)
        }
        self.share = len(by_hand) / len(subject.numbers)
        self._context.redraw()

    @property
    def costly(self) -> dict[Decision, Mark]:
        return {decision: mark for decision, mark in self.marks.items() if not mark.grade.is_good}

    def costly_after(self, point: Point) -> Decision | None:
        """Return the next move known to have cost something, wrapping around to the first."""
        here, costly = (point.hand, point.step), self.costly
        later = [each for each in costly if (each.number, each.step) > here] or [*costly]
        return later[0] if later and Point.of(later[0]) != point else None

    def report_card(self) -> tuple[Block, ...]:
        """Show the card of a person's whole game, once there is one."""
        save, _, seat = self._subject
        if seat not in self._grading.cards:
            return ()
        return (Group(card_blocks(save, seat, self._grading), "report"),)
