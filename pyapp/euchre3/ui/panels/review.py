"""The review of a hand or a game: a chart, and one seat's decisions with the costliest first."""

from dataclasses import replace
from typing import TypeAlias, assert_never

from euchre3.ai.search.evaluate import warm_up
from euchre3.coach import review
from euchre3.coach.review import Verdict
from euchre3.coach.work import last
from euchre3.engine.board import SEATS, Seat, add
from euchre3.engine.phrase import Phrase, joined, say
from euchre3.formats.record import write_record
from euchre3.play.pacing import result_of, sliced
from euchre3.play.reviewing import Subject
from euchre3.ui import places
from euchre3.ui.blocks import (
    Block,
    Buttons,
    ChanceChart,
    Choice,
    Group,
    Heading,
    PanelScene,
    Progress,
    Text,
)
from euchre3.ui.controls import Button
from euchre3.ui.intents import Intent, Typed
from euchre3.ui.panels.panel import Context, Panel
from euchre3.ui.panels.verdicts import verdict_on
from euchre3.ui.words import results
from euchre3.ui.words.grades import comment, grades_summary
from euchre3.ui.words.moves import move_label
from euchre3.ui.words.voice import Voice


class PickSeat(Typed):
    pass


class ShowStep(Intent):
    number: int
    step: int = 0


class ShareReview(Intent):
    pass


class Replay(Intent):
    seat: Seat


class SetGrading(Intent):
    on: bool


class DownloadReviewed(Intent):
    pass


ReviewTap: TypeAlias = PickSeat | ShowStep | ShareReview | Replay | SetGrading | DownloadReviewed


class ReviewPanel(Panel):
    answers = ReviewTap

    def __init__(self, context: Context, place: places.Review, subject: Subject) -> None:
        self._context, self._place, self._subject = context, place, subject
        self._voice = Voice.looking_back(subject.save.players)
        self._chances: tuple[tuple[float, float, float], ...] = ()
        self._start_grading()

    def press(self, intent: ReviewTap) -> None:
        context, subject = self._context, self._subject
        match intent:
            case PickSeat(seat):
                self._subject = subject._replace(seat=int(seat))
                self._place = replace(self._place, seat=int(seat))
                context.stay(self._place)
                self._start_grading()
            case ShowStep(number, step):
                context.visit(places.Steps(self._place, number, step))
            case ShareReview():
                context.visit(places.Share(self._place))
            case Replay(seat):
                context.play(subject._replace(seat=seat).replay(subject.numbers[0], 0))
            case SetGrading(on):
                if on:
                    self._start_grading()
                else:
                    self._stopped = True
                    context.stop()
            case DownloadReviewed():
                record = write_record(subject.game, subject.save.players, subject.seat)
                context.download(f"euchre-{str(subject.game.seed)[:8]}.txt", record)
            case _:
                assert_never(intent)

    def _start_grading(self) -> None:
        self._verdicts: list[Verdict] = []
        self._total: int | None = None
        self._stopped = False
        self._context.start(self._grade())

    async def _grade(self) -> None:
        subject = self._subject
        await result_of(last(warm_up(subject.game.rules)))
        self._chances = tuple(review.chances([*map(subject.hand, subject.numbers)]))
        by_hand = sliced(map(subject.decisions, subject.numbers))
        decisions = [each async for some in by_hand for each in some]
        self._total = len(decisions)
        self._context.redraw()
        for decision in decisions:
            self._verdicts.append(await verdict_on(decision))
            self._context.redraw()

    def scene(self) -> PanelScene:
        subject, voice, first = self._subject, self._voice, self._subject.numbers[0]
        names = tuple(map(voice.name, SEATS))
        chart = (ChanceChart(self._chances, first, names, voice.you or 0),) if self._chances else ()
        actions = [Button("Every move", ShowStep(first), "go"), Button("Share", ShareReview())]
        if subject.save.daily and subject.game.winner is not None:
            actions.append(Button("Your result", places.DailyResult(places.Kept(subject.save.id))))
        seats = {str(seat): name for seat, name in enumerate(names)}
        costly = (verdict for verdict in review.costliest_first(self._verdicts) if verdict.cost)
        blocks = (
            Text(self._outcome()),
            Group(chart, "chart", "review-chart"),
            Buttons(tuple(actions)),
            Choice("review-seat", "Decisions by", seats, str(subject.seat), PickSeat(), "row"),
            *self._progress(),
            Buttons(tuple(map(self._listed, costly)), "list", "review-list"),
            *self._deals(),
        )
        if len(subject.numbers) > 1:
            return PanelScene("Review of the game", blocks)
        return PanelScene(f"Review of hand {first}" if subject.numbered else "Review", blocks)

    def _outcome(self) -> Phrase:
        subject, voice = self._subject, self._voice
        hand = subject.hand(subject.numbers[-1])
        scores = voice.scoreline(add(hand.board.scores, hand.points or (0, 0, 0)))
        story = results.story(hand.board, voice) if len(subject.numbers) == 1 else ""
        return joined((story, say("{}: {}.", subject.game.rules.title, scores)))

    def _progress(self) -> tuple[Block, Block]:
        verdicts, summary = self._verdicts, ""
        working: tuple[Block, ...] = ()
        if len(verdicts) == self._total:
            summary = grades_summary(verdicts) if verdicts else "Nothing to decide."
        elif self._stopped:
            working = (Text("Stopped."), Button("Go on", SetGrading(True)))
        else:
            good = sum(not verdict.cost for verdict in verdicts)
            so_far = f"{good} good of {len(verdicts)} so far" if verdicts else "Grading…"
            working = (
                Progress("Decisions graded", len(verdicts) / (self._total or 1)),
                Text(so_far, id="review-count"),
                Button("Stop", SetGrading(False)),
            )
        return Group(working, "working", "review-progress"), Text(
            summary, "status", "review-summary"
        )

    def _listed(self, verdict: Verdict) -> Button:
        number, step, view, move = verdict.decision
        where = f" (hand {number})" if len(self._subject.numbers) > 1 else ""
        label = say("{}: {}{}", verdict.grade.capitalize(), move_label(view, move), where)
        return Button(label, ShowStep(number, step), detail=comment(verdict))

    def _deals(self) -> list[Block]:
        subject, game = self._subject, self._subject.game
        deals = f"hand {subject.numbers[0]}" if subject.numbered else "this hand"
        if game.winner is not None and len(subject.numbers) > 1 and not game.set_position:
            deals = "these deals"
        buttons = [Button(f"Replay {deals}", Replay(subject.seat))] + [
            Button(say("Play from {} seat", self._voice.whose(seat)), Replay(seat))
            for seat in SEATS
            if seat != subject.seat
        ]
        blocks: list[Block] = [Heading("The deals")]
        if game.winner is not None:  # Until then, the seed would tell the deals to come.
            buttons.append(Button("Download the record", DownloadReviewed()))
            if not game.set_position:
                blocks += (Text("Their seed:", "aside"), Text(str(game.seed), "address"))
        buttons.append(Button("How you can tell they’re fair", places.Sheet("fair")))
        return [*blocks, Buttons(tuple(buttons), "list")]
