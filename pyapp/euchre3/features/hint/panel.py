"""The coach's advice for the decision on the table."""

from collections.abc import Callable

from euchre3.app.blocks import Block, Buttons, Group, PanelScene, Text
from euchre3.app.controls import Button, Words
from euchre3.app.panel import Context, Panel
from euchre3.coach.advice import Advice, advise
from euchre3.engine.board import Phase
from euchre3.engine.cards import Cards
from euchre3.engine.moves import Action, Move
from euchre3.engine.phrase import card_sign, joined, say
from euchre3.features.table.advice import THINKING, advice_blocks
from euchre3.features.table.taps import Play
from euchre3.session.pacing import result_of
from euchre3.session.seat_state import SeatState
from euchre3.words.moves import move_label
from euchre3.words.voice import Voice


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
        title: Words = "Hint"
        blocks: tuple[Block, ...] = (THINKING,)
        if self._advice:
            best = self._advice.best.move
            label = move_label(self._view, best)
            # Five cards are too many for a title.
            title = say(
                "Hint: {}", "Keep the starred cards" if best.action is Action.BURY else label
            )
            covered = Text(self._on_the_felt(), "aside", "hint-covered")
            follow = Buttons((Button(label, Play(best), "go"),))
            blocks = (covered, *advice_blocks(self._advice, names=self._names), follow)
        return PanelScene(title, (Group(blocks, id="hint-answer", live=True),), "high")

    def _on_the_felt(self) -> Words:
        """On a phone the hint covers it."""
        board = self._view.board
        if board.phase in (Phase.ROUND_ONE, Phase.DISCARD) and board.upcard:
            return say("The upcard is {}.", card_sign(board.upcard))
        plays = zip(board.trick.seats, ("led", "played"), board.trick.cards, strict=False)
        return joined(say("{} {} {}.", self._names[s], verb, card_sign(c)) for s, verb, c in plays)
