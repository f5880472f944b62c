"""The coach's advice for the decision on the table."""

from collections.abc import Callable

from euchre3.coach.advice import Advice, advise
from euchre3.engine.board import Phase
from euchre3.engine.cards import Cards
from euchre3.engine.moves import Action, Move
from euchre3.engine.phrase import card_sign, say
from euchre3.play.pacing import result_of
from euchre3.play.seat_state import SeatState
from euchre3.ui.blocks import Block, Buttons, Group, PanelScene
from euchre3.ui.controls import Button, Words
from euchre3.ui.panels.advice import THINKING, advice_blocks
from euchre3.ui.panels.panel import Context, Panel
from euchre3.ui.table.taps import Play
from euchre3.ui.words.moves import move_label
from euchre3.ui.words.voice import Voice


class HintPanel(Panel):
    def __init__(
        self, context: Context, state: SeatState, chosen: Cards, point_to: Callable[[Move], None]
    ) -> None:
        """The game counts as helped only once `point_to` is called."""
        self._view, self._names = state.view, Voice.of(state).names
        self._ruthless = state.ruthless
        self._advice: Advice | None = None
        context.start(self._advise(context, chosen, point_to))

    async def _advise(
        self, context: Context, chosen: Cards, point_to: Callable[[Move], None]
    ) -> None:
        own = [
            move
            for move in self._view.legal_moves()
            if move.action is Action.BURY and len(chosen) == 5 and not {*move.cards} & {*chosen}
        ]
        self._advice = await result_of(advise(self._view, *own, ruthless=self._ruthless))
        point_to(self._advice.best.move)
        context.redraw()

    def scene(self) -> PanelScene:
        board = self._view.board
        title: Words = "Hint"
        if board.phase is Phase.ROUND_ONE and board.upcard:  # On a phone the hint covers it.
            title = say("Hint: {} is up", card_sign(board.upcard))
        blocks: tuple[Block, ...] = (THINKING,)
        if self._advice:
            best = self._advice.best.move
            follow = Button(move_label(self._view, best), Play(best), "go")
            blocks = (*advice_blocks(self._advice, names=self._names), Buttons((follow,)))
        return PanelScene(title, (Group(blocks, id="hint-answer", live=True),), "high")
