"""Sends what tables have left unsent. This is the only part of the feature in the first bundle."""

from contextlib import suppress
from typing import TYPE_CHECKING

from euchre3.app.app import App
from euchre3.app.commands import RemoveTable
from euchre3.app.routes import Bundle
from euchre3.app.screen import Responder
from euchre3.storage.tables import UNSENT_PREFIX, forget_old_tables, remove_table

if TYPE_CHECKING:
    from euchre3.features.invite.lines import Lines


class Outbox(Responder):
    """The service that keeps the page's connections, which outlive the screens that open them."""

    answers = RemoveTable

    def __init__(self, app: App) -> None:
        self._page, self._saved_games = app.page, app.saver.saved_games
        self._lines: Lines | None = None
        self.send_unsent()

    def lines(self) -> "Lines":
        """Return the page's connections. The remote bundle must have been loaded."""
        from euchre3.features.invite.lines import Lines

        self._lines = self._lines or Lines(self._page, self._page.wire(), self._saved_games)
        return self._lines

    def press(self, intent: RemoveTable) -> None:
        remove_table(self._saved_games, self._page.store, intent.table)
        self.send_unsent()

    def storage_changed(self) -> bool:
        if self._lines:
            self._lines.close_overtaken()
        return False

    def send_unsent(self) -> None:
        """Send what any table has left unsent. With nothing to send, no code is downloaded."""
        forget_old_tables(self._saved_games, self._page.store)
        if self._page.store.names(UNSENT_PREFIX):
            self._page.spawn(self._load_and_send())

    async def _load_and_send(self) -> None:
        with suppress(ValueError):  # This page doesn't offer play across devices.
            await self._page.load(Bundle.REMOTE, "euchre3.features.invite.lines")
            self.lines().send_unsent()
