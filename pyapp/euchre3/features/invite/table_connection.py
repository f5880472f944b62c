"""Connects one table to its relays, and stays connected until they have its last messages."""

from collections.abc import Collection
from typing import Protocol

from euchre3.app.app import App
from euchre3.features.invite import words
from euchre3.session.remote.device import Device
from euchre3.session.remote.messages import Message
from euchre3.session.remote.relays import Connectivity, RelaySet
from euchre3.session.remote.storing import read_device
from euchre3.storage.tables import UNSENT_PREFIX


class Sockets(Protocol):
    """Holds the sockets to one table's relays, and reports to a TableConnection."""

    @property
    def delivered(self) -> bool:
        """Return whether every latest message has been acknowledged by at least one relay."""

    def send(self, messages: list[Message], peers: Collection[str], relays: list[RelaySet]) -> None:
        """Use these relays from now on, and keep trying until each has every latest message."""

    def close(self) -> None:
        """Stop listening. Undelivered messages get 15 seconds more in which to leave."""


class TableConnection:
    """It only sends, and warns when it can't. An OpenTable also listens, while it is on screen."""

    is_on_screen = False

    def __init__(self, app: App, device: Device) -> None:
        self._page, self.device = app.page, device
        self.entry = app.saver.saved_games.table_entry(device.invite.table)
        self._unsent_key = UNSENT_PREFIX + device.invite.table
        self._sockets: Sockets | None = None
        self.connectivity = Connectivity.CONNECTING

    @property
    def is_connected(self) -> bool:
        """Return whether it is between `connect` and `disconnect`, even if no relay answers."""
        return self._sockets is not None

    def connect(self) -> None:
        self._sockets = self._page.wire().connect(self.device.invite, self.device.keys, self)

    def disconnect(self) -> None:
        if self._sockets:
            self._sockets.close()
            self._sockets = None
            self._warn()

    def send(self, messages: list[Message]) -> None:
        """Send the messages on all of the device's relays, even if that takes another visit."""
        if messages:
            self._page.store.set(self._unsent_key, "1")
        if self._sockets:
            self._sockets.send(messages, self.device.peers, self.device.relay_sets)
            self._warn()

    def heard(self, sender: str, text: str) -> None:
        """Take a decrypted message, whose signature by `sender` has been checked."""

    def stepped_away(self, away: bool) -> None:
        """Hear that the page has been hidden, or is back on show."""

    def connectivity_changed(self, connectivity: Connectivity) -> None:
        """Hear that moves would now get through, or wouldn't."""
        self.connectivity = connectivity
        self._warn()

    def delivery_changed(self) -> None:
        """Once everything is delivered, disconnect unless the table is on screen.

        The sockets call this when `delivered` becomes true, but never from inside `send`.
        """
        if self._sockets and self._sockets.delivered and not self.entry.changed_in_another_tab:
            self._page.store.remove(self._unsent_key)
            if not self.is_on_screen:
                self.disconnect()

    def _warn(self) -> None:
        """Say across the top of the page, for as long as it is true, that nothing gets through."""
        warning = None
        if self._sockets and self.connectivity.is_broken:
            if self.is_on_screen and self.device.is_open:
                warning = words.NO_CONNECTION[self.connectivity]
            elif self.device.has_company and not self._sockets.delivered:
                warning = words.UNSENT
        for each in (*words.NO_CONNECTION.values(), words.UNSENT):
            (self._page.notice if each == warning else self._page.withdraw)(each)


def send_again(app: App, table: str) -> TableConnection | None:
    """Send a stored table's latest messages, and return the connection that is doing so."""
    try:
        device = read_device(app.saver.saved_games.table_entry(table).text or "")
    except ValueError:
        app.page.store.remove(UNSENT_PREFIX + table)
        return None
    device.away = True
    connection = TableConnection(app, device)
    connection.connect()
    connection.send(device.latest_messages())
    return connection
