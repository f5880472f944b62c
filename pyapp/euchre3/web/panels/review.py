"""The review of a hand or a game: a chart, and one seat's decisions with the costliest first."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from euchre3.ai.search.evaluate import warm_up
from euchre3.coach import review
from euchre3.coach.review import Decision, Verdict
from euchre3.coach.work import last
from euchre3.engine.board import SEATS
from euchre3.table import replaying
from euchre3.table.replaying import Subject
from euchre3.table.scene import Button
from euchre3.ui.words.grades import comment, grades_summary
from euchre3.ui.words.moves import move_label
from euchre3.web import markup
from euchre3.web.art import text
from euchre3.web.pacing import result_of, sliced
from euchre3.web.panels import figures
from euchre3.web.panels.judging import verdict_on
from euchre3.web.panels.panel import Panel, options
from euchre3.web.panels.share import Share
from euchre3.web.panels.steps import Steps
from euchre3.web.shell import js_shell

if TYPE_CHECKING:
    from euchre3.web.app import App


class Review(Panel):
    name = "review"

    def __init__(self, app: "App", subject: Subject) -> None:
        self.subject, numbers = subject, subject.numbers
        names = {seat: subject.voice.name(seat) for seat in SEATS}
        actions = (Button("Every move", "panel:steps", look="go"), Button("Share", "panel:share"))
        html = (
            f"<p>{text(subject.outcome)}</p>"
            '<figure id="review-chart" class="chart"></figure>'
            + markup.buttons(*actions)
            + '<label class="row"><b>Decisions by</b><select data-input="seat">'
            f"{options(names, subject.seat)}</select></label>"
            '<div id="review-progress" class="working"></div>'
            '<p id="review-summary" role="status"></p><div id="review-list" class="list"></div>'
            '<div id="review-deals" class="parts"></div>'
        )
        title = "Review" if len(subject.game.hands) == 1 else f"Review of hand {numbers[0]}"
        super().__init__(app, title if len(numbers) == 1 else "Review of the game", html)
        self.on_seat(str(subject.seat))

    def _deals(self) -> str:
        game, voice = self.subject.game, self.subject.voice
        whole = game.winner is not None and len(self.subject.numbers) == len(game.hands)
        deals = "these deals" if whole else f"hand {self.subject.numbers[0]}"
        again = [Button(f"Replay {deals}", f"panel:replay:{self.subject.seat}")] + [
            Button(f"Play from {voice.whose(seat)} seat", f"panel:replay:{seat}")
            for seat in SEATS
            if seat != self.subject.seat
        ]
        seed = ""
        if game.winner is not None:  # Until then, the seed would tell the deals to come.
            again.append(Button("Download the record", "panel:download"))
            if not game.set_position:
                seed = f'<p class="aside">Seed: <span class="address">{game.seed}</span></p>'
        return (
            f'<h3>The deals</h3>{seed}<div class="list">{"".join(map(markup.button, again))}'
            '<button data-open="fair">How you can tell they’re fair</button></div>'
        )

    def on_grade(self, _: str) -> None:
        self.start(self._grade())

    async def _grade(self) -> None:
        game, numbers, _, voice, _ = self.subject
        await result_of(last(warm_up(game.rules)))
        hands = [game.hands[number - 1] for number in numbers]
        self.fill("chart", figures.chances(review.chances(hands), numbers[0], voice))
        by_hand = sliced(map(self.subject.decisions, numbers))
        decisions, verdicts = [each async for some in by_hand for each in some], list[Verdict]()
        self.fill("summary", "")
        self.fill("list", "")
        self.fill(
            "progress",
            f'<progress max="{len(decisions) or 1}" value="0" aria-label="Decisions graded">'
            '</progress><span id="review-count">Grading…</span>'
            + markup.button(Button("Stop", "panel:stop")),
        )
        for decision in decisions:
            verdicts.append(await verdict_on(decision))
            self.part("progress").firstElementChild.value = len(verdicts)
            good = sum(not verdict.cost for verdict in verdicts)
            self.part("count").textContent = f"{good} good of {len(verdicts)} so far"
            self.fill("list", self._listed(verdicts))
        self.fill("progress", "")
        self.fill("summary", text(grades_summary(verdicts)) if verdicts else "Nothing to decide.")

    def _listed(self, verdicts: Sequence[Verdict]) -> str:
        """Every decision that cost something. Every move has the rest."""
        costly = [verdict for verdict in review.costliest_first(verdicts) if verdict.cost]
        return "".join(
            markup.button(
                Button(
                    f"{verdict.grade.capitalize()}: {self._what(verdict.decision)}",
                    f"panel:steps:{verdict.decision.number}:{verdict.decision.step}",
                    detail=str(comment(verdict)),
                )
            )
            for verdict in costly
        )

    def _what(self, decision: Decision) -> str:
        where = f" (hand {decision.number})" * (len(self.subject.numbers) > 1)
        return str(move_label(decision.view, decision.move)) + where

    def on_stop(self, _: str) -> None:
        self.stop()
        self.fill(
            "progress", f"<span>Stopped.</span>{markup.button(Button('Go on', 'panel:grade'))}"
        )

    def on_seat(self, seat: str) -> None:
        self.subject = self.subject._replace(seat=int(seat))
        self.fill("deals", self._deals())
        self.on_grade("")

    def on_steps(self, place: str) -> None:
        number, step = map(int, place.split(":")) if place else (self.subject.numbers[0], 0)
        Steps(self.app, self.subject, number, step)

    def on_share(self, _: str) -> None:
        Share.of_review(self.app, self.subject)

    def on_replay(self, seat: str) -> None:
        subject = self.subject._replace(seat=int(seat))
        self.app.sit_aside(replaying.replay(subject, subject.numbers[0], 0))

    def on_download(self, _: str) -> None:
        game = self.subject.game
        js_shell.download(f"euchre-{str(game.seed)[:8]}.txt", game.to_text())
