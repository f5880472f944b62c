"""The coach's advice for the decision on the table."""

from typing import TYPE_CHECKING

from euchre3.coach.advice import advise
from euchre3.engine.board import Phase
from euchre3.engine.cards import label
from euchre3.engine.moves import Action
from euchre3.table.save import HINT
from euchre3.table.scene import Button
from euchre3.ui.words.moves import move_label
from euchre3.web import markup
from euchre3.web.art import text
from euchre3.web.pacing import result_of
from euchre3.web.panels import figures
from euchre3.web.panels.panel import Panel
from euchre3.web.turns import Turns

if TYPE_CHECKING:
    from euchre3.web.app import App


class Hint(Panel):
    name, look = "hint", "high"

    def __init__(self, app: "App", turns: Turns) -> None:
        waiting = '<div id="hint-answer" class="parts" aria-live="polite"><p>Thinking…</p></div>'
        super().__init__(app, "Hint", waiting)
        self.body.parentElement.setAttribute("data-passing", "")
        board = turns.table.board
        if board.phase is Phase.ROUND_ONE and board.upcard:  # On a phone the hint covers it.
            self.part("title").innerHTML = text(f"Hint: {label(board.upcard)} is up")
        self.start(self._advise(turns))

    async def _advise(self, turns: Turns) -> None:
        table = turns.table
        view, chosen = table.view, table.draft.chosen
        own = [
            move
            for move in view.legal_moves()
            if move.action is Action.BURY and len(chosen) == 5 and not {*move.cards} & {*chosen}
        ]
        advice = await result_of(advise(view, *own))
        table.mark(HINT)
        table.advised = best = advice.best.move
        turns.show()
        follow = markup.buttons(Button(str(move_label(view, best)), f"move:{best}", look="go"))
        self.fill("answer", figures.advice(advice) + follow)
