"""The review of a hand or a game: its moves on the real table, with one seat's grades beside it."""

import asyncio
from dataclasses import replace
from typing import assert_never

from euchre3.app import routes
from euchre3.app.blocks import Buttons, Choice, PanelScene, Switch
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.panel import Context, Panel
from euchre3.coach.review import Verdict
from euchre3.engine.seats import SEATS
from euchre3.features.review import blocks
from euchre3.features.review import taps as taps
from euchre3.features.review.grading import Grading
from euchre3.features.review.stepping import Point, Stepper
from euchre3.formats.record import write_record
from euchre3.session.reviewing import Subject
from euchre3.words.voice import Voice

STEP_SECONDS = 1.3
"""Between moves while it plays by itself, at the normal pace."""


class ReviewPanel(Panel):
    answers = taps.ReviewTap

    def __init__(self, context: Context, place: routes.Review, subject: Subject) -> None:
        self._context, self._place = context, place
        self._voice = Voice.looking_back(subject.save.players)
        self._playing = self._cards_open = False
        self._look_at(subject, Point(place.hand or subject.numbers[0], place.step))

    def _look_at(self, subject: Subject, point: Point) -> None:
        self._subject, self._grading = subject, Grading(subject)
        self._stepper = Stepper(subject, self._context.settings, point)
        self._work()

    def key(self, key: str) -> Intent | None:
        return taps.KEYS.get(key.lower())

    def press(self, intent: taps.ReviewTap) -> None:
        was_playing, self._playing = self._playing, False
        context, subject, stepper = self._context, self._subject, self._stepper
        match intent:
            case taps.TogglePlaying():
                self._playing = not was_playing
                if self._playing and stepper.at_the_end:
                    self._go(stepper.neighbour(1) or Point(stepper.point.hand, 0))
                self._work()
            case taps.ToggleOpenCards():
                self._cards_open, self._playing = not self._cards_open, was_playing
            case taps.PickSeat(seat):
                self._place = replace(self._place, seat=int(seat))
                context.replace(self._place)
                self._look_at(subject._replace(seat=int(seat)), stepper.point)
            case taps.SetGrading(on):
                self._grading.stopped = not on
                self._work()
            case taps.PlayFromHere():
                number, step = stepper.point
                context.play(subject.replay(number, 0 if stepper.at_the_end else step))
            case taps.Replay(seat):
                context.play(subject._replace(seat=seat).replay(subject.numbers[0], 0))
            case taps.ShareReview():
                number, step = stepper.point
                context.push(routes.Share(replace(self._place, hand=number, step=step)))
            case taps.DownloadReviewed():
                record = write_record(subject.game, subject.save.players, subject.seat)
                context.download(f"euchre-{str(subject.game.seed)[:8]}.txt", record)
            case _:
                if point := self._point_of(intent):
                    self._go(point)
                if stepper.decision and not self._verdict:  # It goes to the front of the queue.
                    self._work()

    def _point_of(self, intent: taps.Moving) -> Point | None:
        here = self._stepper.point
        match intent:
            case taps.ShowStep(number, step):
                return Point(number, step)
            case taps.StepBy(way):
                return self._stepper.neighbour(way)
            case taps.HandBy(way):
                number = here.hand + way
                return Point(number, 0) if number in self._subject.numbers else None
            case taps.Scrub(index):
                return Point(here.hand, self._stepper.stops(here.hand)[int(index)])
            case taps.PickHand(chosen):
                return Point(int(chosen), 0)
            case taps.NextMistake():
                costly = self._grading.costly_after(here)
                return costly and Point.of(costly.decision)
            case _:
                assert_never(intent)

    def _go(self, point: Point) -> None:
        self._stepper.go(point)
        number, step = self._stepper.point
        self._place = replace(self._place, hand=number, step=step)
        self._context.replace(self._place)

    @property
    def _verdict(self) -> Verdict | None:
        return self._grading.verdicts.get(self._stepper.point)

    def _work(self) -> None:
        async def both() -> None:
            grading = self._grading.go_on(self._stepper.decision, self._context.redraw)
            await asyncio.gather(grading, self._play_on())

        self._context.start(both())

    async def _play_on(self) -> None:
        """To the end of the hand, or to a move that cost something."""
        while self._playing:
            await asyncio.sleep(STEP_SECONDS * max(0.5, self._context.settings.tempo))
            if not self._playing:
                return
            self._go(self._stepper.neighbour(1) or self._stepper.point)
            costly = self._verdict and not self._verdict.is_good
            self._playing = not (self._stepper.at_the_end or costly)
            self._context.redraw()

    def scene(self) -> PanelScene:
        subject, stepper, grading, voice = self._subject, self._stepper, self._grading, self._voice
        actions = [
            Button("Play from here", taps.PlayFromHere()),
            Button("Share", taps.ShareReview()),
        ]
        if subject.save.daily and subject.game.winner is not None:
            actions.append(Button("Your result", routes.DailyResult(routes.Kept(subject.save.id))))
        seats = {str(seat): voice.name(seat) for seat in SEATS}
        beside = (
            *blocks.grade(stepper.point, stepper.decision, self._verdict, voice),
            *blocks.grades(grading, subject),
            Buttons(tuple(actions), id="review-actions"),
            Switch("Show every hand", self._cards_open, taps.ToggleOpenCards()),
            Choice("review-seat", "Decisions by", seats, str(subject.seat), taps.PickSeat(), "row"),
            *blocks.outcome(subject, grading, voice),
            blocks.deals(subject, voice),
            blocks.controls(subject, stepper, grading, playing=self._playing),
        )
        advised = self._verdict.advice.best.move if self._verdict else None
        return PanelScene(
            "Review",
            beside,
            felt=stepper.scene(voice, advised, cards_open=self._cards_open),
        )
