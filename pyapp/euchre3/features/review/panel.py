"""Reviews a hand or a game: its moves on the real table, with one seat's grades beside it."""

import asyncio
from dataclasses import replace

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
        self._advice: dict[Decision, Advice] = {}
        """This has the coach's words and figures for each decision that has been looked at."""
        self._review(subject, Point(route.hand or subject.numbers[0], route.step))
        context.start(self._watch_and_advise())

    def _review(self, subject: Subject, point: Point) -> None:
        """Start grading this seat's hands, and show this point."""
        self._subject, self._stepper = subject, Stepper(subject, self._context.settings, point)
        is_kept = isinstance(self._route.source, routes.Kept)
        self._seat_grades = SeatGrades(self._context, subject, self._stepper, is_kept=is_kept)

    def close(self) -> None:
        self._seat_grades.stop()

    def key(self, key: str) -> Intent | None:
        """Return what a key does. The sheet in static/pages/help.html lists them."""
        here = self._stepper.point
        costly = self._seat_grades.costly_after(here)
        keys = {
            "arrowleft": self._stepper.neighbor(-1) or here,
            "arrowright": self._stepper.neighbor(1) or here,
            "[": Point(here.hand - 1, 0),
            "]": Point(here.hand + 1, 0),
            "m": Point.of(costly) if costly else here,
            "p": taps.TogglePlaying(),
            "o": taps.ToggleOpenCards(),
        }
        return keys.get(key.lower())

    def press_again(self, intent: TryAgain) -> None:
        subject = self._subject._replace(seat=intent.seat)
        self._context.play(subject.replay(intent.number, intent.step))

    def press_open_cards(self, intent: taps.ToggleOpenCards) -> None:
        self._cards_open = not self._cards_open

    def press(
        self,
        intent: Point
        | taps.Scrub
        | taps.PickHand
        | taps.TogglePlaying
        | taps.PickSeat
        | taps.ShareReview
        | taps.DownloadReviewed,
    ) -> None:
        """Answer a tap. Any of these stops Watch, except the one that starts it."""
        self._playing = intent == taps.TogglePlaying() and not self._playing
        context, subject, stepper = self._context, self._subject, self._stepper
        here = stepper.point
        match intent:
            case Point(hand) if hand in subject.numbers:
                self._go(intent)
            case taps.Scrub(index):
                self._go(Point(here.hand, stepper.stops(here.hand)[int(index)]))
            case taps.PickHand(chosen):
                self._go(Point(int(chosen), 0))
            case taps.TogglePlaying() if self._playing and stepper.at_the_end:
                self._go(stepper.neighbor(1) or Point(here.hand, 0))
            case taps.PickSeat(seat):
                self._seat_grades.stop()
                self._review(subject._replace(seat=int(seat)), here)
                self._route = replace(self._route, seat=int(seat))
                context.replace(self._route)
            case taps.ShareReview():
                context.push(routes.Share(replace(self._route, hand=here.hand, step=here.step)))
            case taps.DownloadReviewed():
                record = write_record(subject.game, subject.save.players, subject.seat)
                context.page.download(f"euchre-{str(subject.game.seed)[:8]}.txt", record)
        context.start(self._watch_and_advise())

    def _go(self, point: Point) -> None:
        """Show this point, and put it in the route so that a reload comes back to it."""
        self._stepper.go(point)
        self._route = replace(self._route, hand=point.hand, step=self._stepper.point.step)
        self._context.replace(self._route)

    async def _watch_and_advise(self) -> None:
        """With Watch on, step to the hand's end or a costly move. Then search the one on show."""
        context, stepper = self._context, self._stepper
        while self._playing:
            await asyncio.sleep(STEP_SECONDS * max(0.5, context.settings.tempo))
            self._go(stepper.neighbor(1) or stepper.point)
            self._playing = not (stepper.at_the_end or stepper.decision in self._seat_grades.costly)
            context.redraw()
        if (decision := stepper.decision) and decision not in self._advice:
            await context.load_networks(decision.view.board.rules)
            self._advice[decision] = (await result_of(judge(decision))).advice
            context.redraw()

    def scene(self) -> PanelScene:
        subject, stepper, voice, grades = (
            self._subject,
            self._stepper,
            self._voice,
            self._seat_grades,
        )
        here, decision = stepper.point, stepper.decision
        mark = grades.marks.get(decision) if decision else None
        advice = self._advice.get(decision) if decision else None
        take_over = TryAgain(subject.seat, here.hand, 0 if stepper.at_the_end else here.step)
        actions = [Button("Play from here", take_over), Button("Share", taps.ShareReview())]
        if subject.save.daily and subject.game.winner is not None:
            actions.append(Button("Your result", routes.DailyResult(routes.Kept(subject.save.id))))
        seats = {str(seat): voice.name(seat) for seat in subject.game.rules.seats}
        beside = (
            *blocks.move_grade(stepper, mark, advice, voice),
            *blocks.all_grades(grades, subject),
            Buttons(tuple(actions), id="review-actions"),
            Switch("Show every hand", self._cards_open, taps.ToggleOpenCards()),
            Choice("review-seat", "Decisions by", seats, str(subject.seat), taps.PickSeat(), "row"),
            *grades.report_card(),
            *blocks.outcome(subject, grades, voice),
            blocks.replays(subject, voice),
            blocks.controls(subject, stepper, grades, playing=self._playing),
        )
        felt = stepper.scene(
            voice, advice.best.move if advice else None, cards_open=self._cards_open
        )
        return PanelScene("Review", beside, felt=felt)


async def open_review(context: Context, route: routes.Review) -> ReviewPanel:
    """Load the hands that the route names, and make their panel."""
    return ReviewPanel(context, route, await subject_of(context, route))
