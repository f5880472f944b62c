"""The page's connections to its tables. Each stays open until a relay has its last messages."""

from typing import Protocol

from euchre3.app.page import Page
from euchre3.features.invite import words
from euchre3.features.invite.wire import Wire
from euchre3.session.remote.device import Device
from euchre3.session.remote.messages import Message
from euchre3.session.remote.relays import Connectivity
from euchre3.session.remote.storing import read_device
from euchre3.storage.saved_games import SavedGames, SaveEntry
from euchre3.storage.tables import UNSENT_PREFIX


class LineUser(Protocol):
    def heard(self, sender: str, text: str) -> None: ...

    def stepped_away(self, away: bool) -> None: ...

    def line_changed(self) -> None:
        """Hear that the line's `reach` has changed."""


class TableLine:
    """One table's connection. With no user, it only finishes sending and then closes."""

    def __init__(
        self, page: Page, wire: Wire, device: Device, entry: SaveEntry, user: LineUser | None
    ) -> None:
        self._page, self._device, self.entry, self.user = page, device, entry, user
        self._unsent_key = UNSENT_PREFIX + device.invite.table
        self._relay_sets = [device.invite.relays]
        self.reach, self.is_open = Connectivity.CONNECTING, True
        self._connection = wire.connect(device.invite, device.keys, self)

    def send(self, messages: list[Message]) -> None:
        """Send the messages on all of the device's relays, even if that takes another visit."""
        if self._relay_sets != self._device.relay_sets:
            self._relay_sets = self._device.relay_sets
            self._connection.use(self._relay_sets)
        if messages:
            self._page.store.set(self._unsent_key, "1")
        self._connection.send(messages, self._device.peers)
        self._warn()

    def release(self) -> None:
        """Go on without a user, for as long as something is unsent."""
        self.user = None
        self.delivery_changed()
        self._warn()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._connection.close()
            self._warn()

    def heard(self, sender: str, text: str) -> None:
        if self.user:
            self.user.heard(sender, text)

    def stepped_away(self, away: bool) -> None:
        if self.user:
            self.user.stepped_away(away)

    def reach_changed(self, reach: Connectivity) -> None:
        self.reach = reach
        self._warn()
        if self.user:
            self.user.line_changed()

    def delivery_changed(self) -> None:
        if self.is_open and self._connection.delivered and not self.entry.changed_in_another_tab:
            self._page.store.remove(self._unsent_key)
            if self.user is None:
                self.close()

    def _warn(self) -> None:
        """Say across the top of the page, for as long as it is true, that nothing gets through."""
        warning = words.NO_CONNECTION.get(self.reach) if self.is_open else None
        if warning and not (self.user and self._device.is_open):
            is_missed = self._device.has_company and not self._connection.delivered
            warning = words.UNSENT if is_missed else None
        for each in (*words.NO_CONNECTION.values(), words.UNSENT):
            (self._page.notice if each == warning else self._page.withdraw)(each)


class Lines:
    """At most one line to each table. It outlives the screens, so that any of them can send."""

    def __init__(self, page: Page, wire: Wire, saved_games: SavedGames) -> None:
        self._page, self.wire, self._saved_games = page, wire, saved_games
        self._by_table: dict[str, TableLine] = {}

    def open(self, device: Device, entry: SaveEntry, user: LineUser | None) -> TableLine:
        table = device.invite.table
        if table in self._by_table:
            self._by_table[table].close()
        self._by_table[table] = TableLine(self._page, self.wire, device, entry, user)
        return self._by_table[table]

    def close_overtaken(self) -> None:
        """Close each line whose table has been changed by something else, such as another tab."""
        for line in self._by_table.values():
            if line.entry.changed_in_another_tab:
                line.close()

    def send_unsent(self) -> None:
        """Send whatever an earlier visit, or the removal of a table, has left unsent."""
        self.close_overtaken()
        for table in self._page.store.names(UNSENT_PREFIX):
            if table in self._by_table and self._by_table[table].is_open:
                continue
            entry = self._saved_games.table_entry(table)
            try:
                device = read_device(entry.text or "")
            except ValueError:
                self._page.store.remove(UNSENT_PREFIX + table)
            else:
                device.away = True
                self.open(device, entry, None).send(device.post_again())
