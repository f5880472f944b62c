"""The table as a full screen: it draws a session, passes taps to it, and lets the bots move."""

from collections.abc import Callable
from functools import partial
from typing import Any

from euchre3.ai import LEVELS
from euchre3.app import routes
from euchre3.app.commands import DownloadRecord
from euchre3.app.context import Context
from euchre3.app.intents import Intent
from euchre3.app.screen import Screen
from euchre3.engine.rules import Rules
from euchre3.features.table.known_games import is_known, note_known
from euchre3.features.table.session import Session
from euchre3.features.table.shortcuts import shortcut
from euchre3.features.table.taps import ClaimTheRest, GotIt, Play, Tap
from euchre3.formats.record import write_record
from euchre3.session.turns import take_turns
from euchre3.storage.saved_games import ChangedInAnotherTab

STRONGER_BOTS = [f"euchre3.ai.bots.{name}" for name, level in LEVELS.items() if not level.at_boot]


class TableScreen(Screen):
    """A table that is drawn as soon as it is made. Games, lessons and shared tables extend it."""

    is_real_game = True
    """A real game, unlike a lesson, is graded, and is introduced if it is new to this browser."""

    def __init__(self, context: Context, session: Session) -> None:
        self.context, self.session = context, session
        self._paused = True
        self._reporter: Any = None
        self._reporting = context.page.spawn(self._report()) if self.is_real_game else None
        session.grades_store = context.page.store if self.is_real_game else None
        context.page.fetch_networks(session.state.board.rules)
        context.page.draw_table(None)  # A stored picture may have stood in for the table.
        self.show()
        self.set_covered(bool(context.routes_after))

    async def _report(self) -> None:
        """Load the code that grades the game, which isn't in the first bundle, and run it."""
        await self.context.page.load_when_idle(routes.module_of(routes.REPORTER))
        self._reporter = routes.resolve(routes.REPORTER)(self)
        if self._reporter.follow():
            self.show()
        await self._reporter.run()

    def handle(self, intent: Intent) -> bool:
        return super().handle(intent) or bool(self._reporter and self._reporter.handle(intent))

    def press_download(self, intent: DownloadRecord) -> None:
        save, seat = self.session.save, self.session.state.view.seat
        name = f"euchre-{save.started[:10]}-{save.id[:6]}.txt"
        self.context.page.download(name, write_record(save.game, save.players, seat))

    def press(self, intent: Tap) -> None:
        if self.context.routes_after[-1:] == (routes.Hint(),):  # The hint's button makes the move.
            self.context.back()
        if self.is_real_game and isinstance(intent, GotIt | Play | ClaimTheRest):
            note_known(self.context.page.store, self.session.state.board.rules)
        self.change(lambda session: session.press(intent))

    def key(self, key: str) -> Intent | None:
        return shortcut(key, self.session.scene(), memory_aid=self.session.ui.settings.memory_aid)

    def settings_changed(self) -> None:
        self.change(lambda session: session.configure(self.context.settings))

    def change(self, how: Callable[[Session], None]) -> None:
        """Change the session and then draw it, so that what the player has seen is always saved."""
        before = (self.session.state.revision, self.session.waiting, self.session.ui.tempo)
        try:
            how(self.session)
        except ChangedInAnotherTab:  # The page has yet to hear of that tab's move.
            self.storage_changed()
            return
        self.show()
        if (self.session.state.revision, self.session.waiting, self.session.ui.tempo) != before:
            self._restart_turns()

    def is_new_game(self) -> bool:
        return not is_known(self.context.page.store, self.session.state.board.rules)

    def show(self) -> None:
        self.session.ui = self.session.ui._replace(
            is_new_game=self.is_real_game and self.is_new_game(),
            report=self._reporter.follow() if self._reporter else (),
        )
        self.context.page.draw_table(self.session.scene())

    def set_covered(self, covered: bool) -> None:
        """Keep the game from moving on by itself while a panel covers it."""
        if covered != self._paused:
            self._paused = covered
            self._restart_turns()

    def close(self) -> None:
        self.set_covered(True)
        if self._reporting:
            self._reporting.cancel()
        self.context.page.draw_table(None)

    def _restart_turns(self) -> None:
        if self._paused:
            self.context.stop()
        else:
            self.context.start(self._take_turns())

    async def _take_turns(self) -> None:
        await self.context.page.painted()  # The answer to a tap never waits for a bot.
        bots_loaded = partial(load_bots, self.context, self.session.state.board.rules)
        try:
            await take_turns(self.session.next_turn, bots_loaded, self.show)
        except ChangedInAnotherTab:
            self.storage_changed()


async def load_bots(context: Context, rules: Rules) -> None:
    """Return once the stronger bots, which are not in the first bundle, can play this game."""
    for module in STRONGER_BOTS:
        await context.page.load(routes.Bundle.LATER, module)
    await context.load_networks(rules)


def table_under(context: Context) -> TableScreen:
    """Return the table that a panel was opened over. Raises a ValueError if there is none."""
    for screen in context.screens():
        if isinstance(screen, TableScreen):
            return screen
    raise ValueError("There is no game on the table.")
