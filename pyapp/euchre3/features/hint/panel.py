"""Shows the coach's advice for the decision on the table."""

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Group, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button, Words
from euchre3.app.panel import Panel
from euchre3.coach.advice import Advice, advise
from euchre3.engine.board import Phase
from euchre3.engine.moves import Action, Move
from euchre3.engine.phrase import card_sign, joined, say
from euchre3.features.table.advice import THINKING, advice_blocks
from euchre3.features.table.screen import TableScreen, table_under
from euchre3.features.table.taps import Play
from euchre3.features.table.ui_state import Waiting
from euchre3.session.pacing import result_of
from euchre3.words.moves import move_label
from euchre3.words.voice import Voice


class HintPanel(Panel):
    """Asks the coach, then shows its move with the reason and a button that makes the move."""

    def __init__(self, context: Context, _: routes.Hint) -> None:
        """Start the coach's search, or raise a ValueError that says why there is no hint."""
        table = table_under(context)
        if not table.session.ui.hints:
            raise ValueError("The host hasn’t allowed hints at this table.")
        if table.session.waiting is not Waiting.PERSON:
            raise ValueError("There is no decision to make just now.")
        self._state, self._picked = table.session.state, table.session.ui.draft.chosen
        self._view, self._names = self._state.view, Voice.of(self._state).names
        self._advice: Advice | None = None
        context.start(self._advise(context, table))

    async def _advise(self, context: Context, table: TableScreen) -> None:
        """Get the advice and star its move. Only then does the game count as played with hints.

        If the player has already picked a card, or five to keep, the reason is against those.
        """
        await context.load_networks(self._view.board.rules)
        search = advise(
            self._view,
            *filter(self._is_picked, self._view.legal_moves()),
            ruthless=self._state.ruthless,
        )
        self._advice = advice = await result_of(search)
        table.change(lambda session: session.advise(advice.best.move))
        context.redraw()

    def _is_picked(self, move: Move) -> bool:
        if move.action is Action.BURY:
            return {*self._view.cards} - {*move.cards} == {*self._picked}
        return bool(move.cards) and move.cards == self._picked

    def scene(self) -> PanelScene:
        title: Words = "Hint"
        blocks: tuple[Block, ...] = (THINKING,)
        if self._advice:
            best = self._advice.best.move
            label = move_label(self._view, best)
            too_long = best.action is Action.BURY  # Five cards don't fit in a title.
            title = "Keep the starred cards" if too_long else say("Hint: {}", label)
            covered = Text(self._covered_cards(), "aside", "hint-covered")
            follow = Buttons((Button(label, Play(best), "go"),))
            blocks = (covered, *advice_blocks(self._advice, names=self._names), follow)
        return PanelScene(title, (Group(blocks, id="hint-answer", live=True),), "high")

    def _covered_cards(self) -> Words:
        """Tell the cards in the middle of the table, which the panel covers on a phone."""
        board = self._view.board
        if board.phase in (Phase.ROUND_ONE, Phase.DISCARD) and board.upcard:
            return say("The upcard is {}.", card_sign(board.upcard))
        if board.phase is Phase.ROUND_TWO and board.upcard:
            return say("{} was turned down.", card_sign(board.upcard))
        seats, cards = board.trick.seats, board.trick.cards
        return joined(
            say("{} {} {}.", self._names[seat], "played" if index else "led", card_sign(card))
            for index, (seat, card) in enumerate(zip(seats, cards, strict=True))
        )
