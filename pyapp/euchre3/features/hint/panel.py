"""Shows the coach's advice for the decision on the table."""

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
    """Asks the coach, then shows its move with the reason and a button that makes the move."""

    def __init__(
        self, context: Context, state: SeatState, chosen: Cards, star_move: Callable[[Move], None]
    ) -> None:
        """Start the coach's search. `chosen` are the cards that the player has picked to keep.

        `star_move` stars the advised move on the table. The game counts as played with hints only
        once it is called, so closing the panel early costs nothing.
        """
        self._view, self._names = state.view, Voice.of(state).names
        self._ruthless = state.ruthless
        self._advice: Advice | None = None
        context.start(self._advise(context, chosen, star_move))

    async def _advise(
        self, context: Context, chosen: Cards, star_move: Callable[[Move], None]
    ) -> None:
        """Get the advice, making sure that any five cards the player has picked are compared."""
        chosen_bury = [
            move
            for move in self._view.legal_moves()
            if move.action is Action.BURY and len(chosen) == 5 and not {*move.cards} & {*chosen}
        ]
        self._advice = await result_of(advise(self._view, *chosen_bury, ruthless=self._ruthless))
        star_move(self._advice.best.move)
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
            covered = Text(self._covered_cards(), "aside", "hint-covered")
            follow = Buttons((Button(label, Play(best), "go"),))
            blocks = (covered, *advice_blocks(self._advice, names=self._names), follow)
        return PanelScene(title, (Group(blocks, id="hint-answer", live=True),), "high")

    def _covered_cards(self) -> Words:
        """Tell the cards in the middle of the table, which the panel covers on a phone."""
        board = self._view.board
        if board.phase in (Phase.ROUND_ONE, Phase.DISCARD) and board.upcard:
            return say("The upcard is {}.", card_sign(board.upcard))
        seats, cards = board.trick.seats, board.trick.cards
        return joined(
            say("{} {} {}.", self._names[seat], "played" if index else "led", card_sign(card))
            for index, (seat, card) in enumerate(zip(seats, cards, strict=True))
        )
