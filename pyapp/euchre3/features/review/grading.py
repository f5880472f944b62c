"""Grades one seat's decisions in the background."""

from collections.abc import Callable

from euchre3.ai.neural.policy import warm_up
from euchre3.coach import review
from euchre3.coach.review import Decision, Verdict
from euchre3.coach.work import last
from euchre3.features.review.stepping import Point
from euchre3.features.review.verdicts import verdict_on
from euchre3.session.pacing import result_of, sliced
from euchre3.session.reviewing import Subject


class Grading:
    """The verdicts so far, and each seat's chance of winning after each hand.

    `decisions` is None until they have been listed, which takes a moment in a long game.
    """

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self.verdicts: dict[Point, Verdict] = {}
        self.chances: tuple[tuple[float, ...], ...] = ()
        self.decisions: list[Decision] | None = None
        self.stopped = False

    @property
    def finished(self) -> bool:
        return self.decisions is not None and len(self.verdicts) == len(self.decisions)

    def costly_after(self, point: Point) -> Verdict | None:
        """Return the next move known to have cost something, wrapping around to the first."""
        costly = sorted(where for where, verdict in self.verdicts.items() if not verdict.is_good)
        later = [where for where in costly if where > point] or costly
        return self.verdicts[later[0]] if later and later[0] != point else None

    async def run(self, first: Decision | None, redraw: Callable[[], None]) -> None:
        """Grade `first`, then all the rest unless stopped. A canceled run keeps its verdicts."""
        subject = self._subject
        if self.decisions is None:
            await result_of(last(warm_up(subject.game.rules)))
            self.chances = tuple(review.chances([*map(subject.hand, subject.numbers)]))
            by_hand = sliced(map(subject.decisions, subject.numbers))
            self.decisions = [each async for some in by_hand for each in some]
            redraw()
        for decision in (first, *(() if self.stopped else self.decisions)):
            if decision and Point.of(decision) not in self.verdicts:
                self.verdicts[Point.of(decision)] = await verdict_on(decision)
                redraw()
