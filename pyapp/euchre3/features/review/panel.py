"""Reviews a hand or a game: its moves on the real table, with one seat's grades beside it."""

import asyncio
from dataclasses import replace
from typing import assert_never

from euchre3.app import routes
from euchre3.app.blocks import Buttons, Choice, PanelScene, Switch
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.panel import Panel
from euchre3.coach.advice import Advice
from euchre3.coach.review import Decision, judge
from euchre3.features.report.card import TryAgain
from euchre3.features.review import blocks, taps
from euchre3.features.review.grades import SeatGrades
from euchre3.features.review.stepping import Point, Stepper
from euchre3.features.table.reviewed_hands import subject_of
from euchre3.formats.record import write_record
from euchre3.session.pacing import result_of
from euchre3.session.reviewing import Subject
from euchre3.words.voice import Voice

STEP_SECONDS = 1.3
"""The pause between moves while Watch is on, at the normal speed."""


class ReviewPanel(Panel):
    """Answers a review's controls, and keeps the grading going in the background."""

    def __init__(self, context: Context, route: routes.Review, subject: Subject) -> None:
        self._context, self._route = context, route
        self._voice = Voice.looking_back(subject.save.players)
        self._playing = self._cards_open = False
        self._searched: tuple[Decision, Advice] | None = None
        self._review(subject, Point(route.hand or subject.numbers[0], route.step))

    def _review(self, subject: Subject, point: Point) -> None:
        """Start grading this seat's hands, and show this point."""
        self._subject, self._stepper = subject, Stepper(subject, self._context.settings, point)
        is_kept = isinstance(self._route.source, routes.Kept)
        self._seat_grades = SeatGrades(self._context, subject, self._stepper, is_kept=is_kept)
        self._restart_work()

    def close(self) -> None:
        self._seat_grades.stop()

    def press_again(self, intent: TryAgain) -> None:
        self._context.play(self._subject.replay(intent.number, intent.step))

    def key(self, key: str) -> Intent | None:
        return taps.KEYS.get(key.lower())

    def press(self, intent: taps.ReviewTap) -> None:
        was_playing, self._playing = self._playing, False
        context, subject, stepper = self._context, self._subject, self._stepper
        match intent:
            case taps.TogglePlaying():
                self._playing = not was_playing
                if self._playing and stepper.at_the_end:
                    self._go(stepper.neighbor(1) or Point(stepper.point.hand, 0))
                self._restart_work()
            case taps.ToggleOpenCards():
                self._cards_open, self._playing = not self._cards_open, was_playing
            case taps.PickSeat(seat):
                self._route = replace(self._route, seat=int(seat))
                context.replace(self._route)
                self._seat_grades.stop()
                self._review(subject._replace(seat=int(seat)), stepper.point)
            case taps.PlayFromHere():
                number, step = stepper.point
                context.play(subject.replay(number, 0 if stepper.at_the_end else step))
            case taps.Replay(seat):
                context.play(subject._replace(seat=seat).replay(subject.numbers[0], 0))
            case taps.ShareReview():
                number, step = stepper.point
                context.push(routes.Share(replace(self._route, hand=number, step=step)))
            case taps.DownloadReviewed():
                record = write_record(subject.game, subject.save.players, subject.seat)
                context.page.download(f"euchre-{str(subject.game.seed)[:8]}.txt", record)
            case _:
                if point := self._destination(intent):
                    self._go(point)
                if not self._advice:
                    self._restart_work()

    def _destination(self, intent: taps.Moving) -> Point | None:
        """Return the point that the tap leads to, or None if there is none that way."""
        here = self._stepper.point
        match intent:
            case taps.ShowStep(number, step):
                return Point(number, step)
            case taps.StepBy(direction):
                return self._stepper.neighbor(direction)
            case taps.HandBy(direction):
                number = here.hand + direction
                return Point(number, 0) if number in self._subject.numbers else None
            case taps.Scrub(index):
                return Point(here.hand, self._stepper.stops(here.hand)[int(index)])
            case taps.PickHand(chosen):
                return Point(int(chosen), 0)
            case taps.NextMistake():
                costly = self._seat_grades.costly_after(here)
                return costly and Point.of(costly)
            case _:
                assert_never(intent)

    def _go(self, point: Point) -> None:
        """Show this point, and put it in the route so that a reload comes back to it."""
        self._stepper.go(point)
        number, step = self._stepper.point
        self._route = replace(self._route, hand=number, step=step)
        self._context.replace(self._route)

    @property
    def _advice(self) -> Advice | None:
        """The coach's words and figures for the decision on show, once they are worked out."""
        searched = self._searched
        return searched[1] if searched and searched[0] == self._stepper.decision else None

    def _restart_work(self) -> None:
        """Search the decision on show, or with Watch on, the one that it stops at."""

        async def work() -> None:
            await self._autoplay()
            if (decision := self._stepper.decision) and not self._advice:
                await self._context.load_networks(decision.view.board.rules)
                self._searched = decision, (await result_of(judge(decision))).advice
                self._context.redraw()

        self._context.start(work())

    async def _autoplay(self) -> None:
        """Step forward until the end of the hand, or a move that cost something."""
        while self._playing:
            await asyncio.sleep(STEP_SECONDS * max(0.5, self._context.settings.tempo))
            if not self._playing:
                return
            self._go(self._stepper.neighbor(1) or self._stepper.point)
            costly = self._stepper.decision in self._seat_grades.costly
            self._playing = not (self._stepper.at_the_end or costly)
            self._context.redraw()

    def scene(self) -> PanelScene:
        subject, stepper, voice, grades = (
            self._subject,
            self._stepper,
            self._voice,
            self._seat_grades,
        )
        mark = grades.marks.get(stepper.decision) if stepper.decision else None
        actions = [
            Button("Play from here", taps.PlayFromHere()),
            Button("Share", taps.ShareReview()),
        ]
        if subject.save.daily and subject.game.winner is not None:
            actions.append(Button("Your result", routes.DailyResult(routes.Kept(subject.save.id))))
        seats = {str(seat): voice.name(seat) for seat in subject.game.rules.seats}
        beside = (
            *blocks.move_grade(stepper, mark, self._advice, voice),
            *blocks.all_grades(grades, subject),
            Buttons(tuple(actions), id="review-actions"),
            Switch("Show every hand", self._cards_open, taps.ToggleOpenCards()),
            Choice("review-seat", "Decisions by", seats, str(subject.seat), taps.PickSeat(), "row"),
            *grades.report_card(),
            *blocks.outcome(subject, grades, voice),
            blocks.replays(subject, voice),
            blocks.controls(subject, stepper, grades, playing=self._playing),
        )
        advised = self._advice.best.move if self._advice else None
        return PanelScene(
            "Review",
            beside,
            felt=stepper.scene(voice, advised, cards_open=self._cards_open),
        )


async def open_review(context: Context, route: routes.Review) -> ReviewPanel:
    """Load the hands that the route names, and make their panel."""
    return ReviewPanel(context, route, await subject_of(context, route))
