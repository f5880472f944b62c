"""Sends what tables have left unsent. This is the only part of the feature in the first bundle."""

from contextlib import suppress
from typing import TYPE_CHECKING

from euchre3.app.app import App
from euchre3.app.commands import RemoveTable
from euchre3.app.routes import Bundle
from euchre3.app.screen import Responder
from euchre3.storage.tables import UNSENT_PREFIX, forget_old_tables, remove_table

if TYPE_CHECKING:
    from euchre3.features.invite.table_connection import TableConnection


class Outbox(Responder):
    """This service keeps the page's connections, which outlive the screens that open them."""

    def __init__(self, app: App) -> None:
        self._app, self._page, self._saved_games = app, app.page, app.saver.saved_games
        self._connections: dict[str, TableConnection] = {}
        self.send_unsent()

    def add(self, connection: "TableConnection") -> None:
        """Keep this connection in place of any other to its table."""
        table = connection.device.invite.table
        if table in self._connections:
            self._connections[table].disconnect()
        self._connections[table] = connection

    def press(self, intent: RemoveTable) -> None:
        remove_table(self._saved_games, self._page.store, intent.table)
        self.send_unsent()

    def storage_changed(self) -> None:
        """Disconnect from each table that something else, such as another tab, has changed."""
        for connection in self._connections.values():
            if connection.entry.changed_in_another_tab:
                connection.disconnect()

    def send_unsent(self) -> None:
        """Send what any table has left unsent. With nothing to send, no code is downloaded."""
        forget_old_tables(self._saved_games, self._page.store)
        if self._page.store.names(UNSENT_PREFIX):
            self._page.spawn(self._load_and_send())

    async def _load_and_send(self) -> None:
        with suppress(ValueError):  # This page doesn't offer play across devices.
            await self._page.load(Bundle.REMOTE, "euchre3.features.invite.table_connection")
            from euchre3.features.invite.table_connection import send_again

            self.storage_changed()
            for table in self._page.store.names(UNSENT_PREFIX):
                is_sending = table in self._connections and self._connections[table].is_connected
                if not is_sending and (connection := send_again(self._app, table)):
                    self.add(connection)
