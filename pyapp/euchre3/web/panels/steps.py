"""Steps through finished hands, move by move."""

from typing import TYPE_CHECKING

from euchre3.coach.review import Decision
from euchre3.table import replaying
from euchre3.table.replaying import SeatRow, Subject
from euchre3.table.scene import Button
from euchre3.ui.words.grades import comment
from euchre3.web import art, markup
from euchre3.web.art import text
from euchre3.web.panels import figures
from euchre3.web.panels.judging import verdict_on
from euchre3.web.panels.panel import Panel, options
from euchre3.web.panels.share import Share

if TYPE_CHECKING:
    from euchre3.web.app import App


class Steps(Panel):
    name, look = "steps", "wide tall"

    def __init__(self, app: "App", subject: Subject, number: int, step: int) -> None:
        self.subject, self.number, self.step, self.open_cards = subject, number, step, False
        hands = options({each: f"Hand {each}" for each in subject.numbers}, number)
        html = (
            f'<div class="row"><select id="steps-hand" data-input="hand" aria-label="Hand">{hands}'
            '</select><label class="row">Cards open <input type="checkbox" data-input="open">'
            '</label></div><div class="columns"><div id="steps-table" class="still"></div>'
            '<div class="parts"><div aria-live="polite"><p id="steps-words"></p>'
            '<p id="steps-grade"></p></div>'
            + markup.buttons(
                Button("Play from here", "panel:replay"), Button("Share", "panel:share")
            )
            + '<div id="steps-advice" class="parts"></div></div></div><div class="buttons foot">'
            '<button data-do="panel:move:-1" data-repeats>Back</button>'
            '<button data-do="panel:move:1" data-repeats class="go">Next</button></div>'
        )
        super().__init__(app, "Every move", html)
        self._draw()

    @property
    def _moves(self) -> int:
        return len(self.subject.game.hands[self.number - 1].moves)

    def _draw(self) -> None:
        subject = self.subject
        hand = subject.game.hands[self.number - 1]
        still = replaying.still(
            hand, self.step, subject.seat, subject.voice, open_cards=self.open_cards
        )
        rows = "".join(map(_seat, still.rows))
        self.fill("table", f'<p class="aside">{text(still.state)}</p>{rows}')
        self.fill("words", f"<b>{text(still.words)}</b>")
        self.part("hand").value = str(self.number)
        self.stop()
        decision = self._decision()
        self.fill("advice", "")
        self.fill("grade", "Grading…" if decision else "")
        if decision:
            self.start(self._grade(decision))

    def _decision(self) -> Decision | None:
        here = (d for d in self.subject.decisions(self.number) if d.step == self.step)
        return next(here, None)

    async def _grade(self, decision: Decision) -> None:
        verdict = await verdict_on(decision)
        grade = f"<mark>{verdict.grade.capitalize()}</mark> " * bool(verdict.cost)
        self.fill("grade", grade + text(str(comment(verdict))))
        self.fill("advice", figures.advice(verdict.advice, decision.move))

    def on_move(self, by: str) -> None:
        step = self.step + int(by)
        if 0 <= step <= self._moves:
            self.step = step
        elif self.number + int(by) in self.subject.numbers:
            self.number += int(by)
            self.step = 0 if step > 0 else self._moves
        self._draw()

    def on_hand(self, number: str) -> None:
        self.number, self.step = int(number), 0
        self._draw()

    def on_open(self, _: str) -> None:
        self.open_cards = not self.open_cards
        self._draw()

    def on_replay(self, _: str) -> None:
        step = self.step if self.step < self._moves else 0
        self.app.sit_aside(replaying.replay(self.subject, self.number, step))

    def on_share(self, _: str) -> None:
        Share.of_review(self.app, self.subject._replace(numbers=(self.number,)), self._decision())


def _seat(row: SeatRow) -> str:
    held = "".join(map(art.card, row.faces)) + markup.backs(row.backs)
    played = art.card(row.played._replace(name=f"played {row.played.name}")) if row.played else ""
    return (
        f'<div><h3>{text(row.caption)}</h3><div class="seat-row"><div class="cards">{held}</div>'
        f'<div class="landed">{played}</div></div></div>'
    )
