"""The table while it is the screen: its Session, its slot on the shelf, and its turns."""

import asyncio
from collections.abc import Callable
from typing import assert_never

from euchre3.app import routes
from euchre3.app.blocks import PanelScene
from euchre3.app.page import Page
from euchre3.features.table import lookback
from euchre3.features.table.session import Session
from euchre3.session.turns import take_turns
from euchre3.storage.saved_games import ChangedInAnotherTab, SaveEntry
from euchre3.words.rules import rules_in_force
from euchre3.words.voice import Voice


class TableScreen:
    def __init__(
        self,
        page: Page,
        session: Session,
        entry: SaveEntry | None,
        shown: Callable[[], None],
        give_way: Callable[[], None],
    ) -> None:
        """`shown` is called after each drawing, and `give_way` if another tab has the game."""
        self._page, self.session, self.entry = page, session, entry
        self._shown, self._give_way = shown, give_way
        self._turns: asyncio.Task[None] | None = None
        self._held = True

    def change(self, how: Callable[[Session], None]) -> None:
        """The game is saved before it is drawn, so what the player has seen is never lost."""
        before = (self.session.state.revision, self.session.waiting, self.session.ui.tempo)
        try:
            how(self.session)
        except ChangedInAnotherTab:
            self._give_way()
            return
        self.show()
        if (self.session.state.revision, self.session.waiting, self.session.ui.tempo) != before:
            self._restart()

    def show(self) -> None:
        self._page.draw_table(self.session.scene())
        self._shown()

    def hold(self, held: bool) -> None:
        """The table doesn't move on by itself while a panel covers it."""
        if held != self._held:
            self._held = held
            self._restart()

    def _restart(self) -> None:
        if self._turns:
            self._turns.cancel()
        self._turns = None if self._held else self._page.spawn(self._take_turns())

    async def _take_turns(self) -> None:
        try:
            await take_turns(self.session.next_turn, self._page.fetched, self.show)
        except ChangedInAnotherTab:
            self._give_way()

    def look_back(self, place: routes.LookBack) -> PanelScene:
        state = self.session.state
        match place:
            case routes.ScoresSoFar():
                return lookback.score_sheet(state)
            case routes.LastTrick():
                return lookback.last_trick(state)
            case routes.AllCards(number):
                if not 1 <= number <= len(state.results):
                    raise ValueError("The cards stay hidden until the hand is over.")
                hand = self.session.save.game.hands[number - 1]
                return lookback.all_cards(hand.open_view(), number, Voice.of(state))
            case routes.RulesInForce():
                return PanelScene("The rules", rules_in_force(state.board.rules), "wide prose")
            case routes.CardsSeen():
                return lookback.cards_seen(state.view)
            case _:
                assert_never(place)
