"""Keeps in localStorage every game that isn't yet in the history.

Each game has a key of its own, so that no game replaces another.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from euchre3.formats.fields import field, read_json
from euchre3.storage.save import Save, SaveHeader, local_time
from euchre3.storage.store import Store
from euchre3.storage.stores import write_making_room

GAME_PREFIX = "game:"
ASIDE_PREFIX = "aside:"
"""The first release moves a save that it can't read, such as a newer one, to such a key."""
_TABLE_PREFIX = "table:"
"""Such a key holds a table across devices. Its games get keys of their own only once finished."""
_OPENED = "opened"
"""This key holds the id of the last real game to be put on the table, and when that was."""
_FURTHEST_BACK = timedelta(hours=26)
"""The world's time zones span this much. A clock that goes back further was simply wrong."""


class ChangedInAnotherTab(Exception):
    """Another tab has played, finished or removed the game since this tab read it."""


class SaveEntry:
    """The key of one game or table, and the text that this tab last saw there."""

    def __init__(self, store: Store, key: str, text: str | None = None) -> None:
        self.key, self.text, self._store = key, text, store

    def read(self) -> Save:
        return Save.from_text(self.text or "", self.key.removeprefix(GAME_PREFIX))

    def header(self) -> SaveHeader:
        return SaveHeader.from_text(self.text or "", self.key.removeprefix(GAME_PREFIX))

    @property
    def is_removed(self) -> bool:
        return self._store.get(self.key) is None

    @property
    def changed_in_another_tab(self) -> bool:
        return self._store.get(self.key) != self.text

    def write_text(self, text: str) -> bool:
        """Store the text, and return whether it fit. Raise rather than lose another tab's moves."""
        if self.changed_in_another_tab:
            raise ChangedInAnotherTab
        self.text = text
        return write_making_room(self._store, self.key, text)

    def retry(self) -> bool:
        """Write again what didn't fit. Return True once it is stored, or no longer wanted."""
        return self.text is None or self.changed_in_another_tab or self.write_text(self.text)

    def clear(self) -> None:
        """Remove the key, unless another tab has changed it."""
        if not self.changed_in_another_tab:
            self._store.remove(self.key)
            self.text = None


class Unreadable(NamedTuple):
    """A save that is damaged, or from a newer release. It stays where it is."""

    entry: SaveEntry
    cause: str


class SavedGames:
    """Finds, lists and removes the saves in localStorage, and knows which was seen last."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def new_entry(self, save: Save) -> SaveEntry:
        return SaveEntry(self._store, GAME_PREFIX + save.id)

    def find(self, game_id: str) -> SaveEntry | None:
        return next((entry for header, entry in self.headers() if header.id == game_id), None)

    def unfinished_from(self, *origins: str) -> str | None:
        """Return the id of the latest unfinished game that has one of these origins."""
        headers = (header for header, _ in self.headers() if not header.finished)
        return next((header.id for header in headers if header.origin in origins), None)

    def headers(self) -> list[tuple[SaveHeader, SaveEntry]]:
        """List the saves whose headers can be read, starting with the one that was seen last."""
        found = []
        for entry in self._entries():
            with suppress(ValueError):  # `contents` reports it.
                found.append((entry.header(), entry))
        return sorted(found, key=lambda pair: self._recency(pair[0]), reverse=True)

    def contents(self) -> Iterator[Save | Unreadable]:
        """Replay and yield each save, or the reason why it can't be read."""
        for entry in self._entries():
            try:
                yield entry.read()
            except ValueError as error:
                yield Unreadable(entry, str(error))

    def remove(self, game_id: str) -> None:
        """Remove an unfinished game, unless another tab has finished it meanwhile."""
        for header, entry in self.headers():
            if header.id == game_id and not header.finished:
                entry.clear()

    def table_entry(self, table_id: str) -> SaveEntry:
        """Return the entry for a table across devices. Its text is None if it isn't stored."""
        key = _TABLE_PREFIX + table_id
        return SaveEntry(self._store, key, self._store.get(key))

    def table_entries(self) -> list[SaveEntry]:
        return [self.table_entry(name) for name in self._store.names(_TABLE_PREFIX)]

    def note_opened(self, game_id: str, now: str = "") -> None:
        """Make this the last game seen, even if the clock has gone back since another's move."""
        moment = local_time(now) if now else datetime.now()
        latest = max(self._times_played(), default=moment)
        if latest > moment:
            moment = latest + timedelta(milliseconds=1)
        self._store.set(_OPENED, f"{game_id} {moment.isoformat(timespec='milliseconds')}")

    def note_played(self, save: Save) -> Save:
        """Make this the last game seen, and return it with a time that keeps the games in order."""
        if not (self._store.get(_OPENED) or "").startswith(f"{save.id} "):
            self.note_opened(save.id, save.played)
        seen = self.last_seen(save.id, save.played)
        with suppress(ValueError):
            if local_time(seen) - local_time(save.played) <= _FURTHEST_BACK:
                return save._replace(played=seen)
        return save

    def last_seen(self, game_id: str, played: str) -> str:
        """Return when a game was last played, or opened if it was the last game to be opened."""
        opened, _, moment = (self._store.get(_OPENED) or "").partition(" ")
        return max(played, moment) if opened == game_id else played

    def _recency(self, header: SaveHeader) -> tuple[str, int]:
        return self.last_seen(header.id, header.played), header.revision

    def _times_played(self) -> Iterator[datetime]:
        for entry in (*self._entries(), *self.table_entries()):
            with suppress(ValueError):
                yield field(read_json(entry.text or ""), "played", datetime)

    def _entries(self) -> Iterator[SaveEntry]:
        for prefix in (GAME_PREFIX, ASIDE_PREFIX):
            for name in self._store.names(prefix):
                if (text := self._store.get(prefix + name)) is not None:
                    yield SaveEntry(self._store, prefix + name, text)


def short_hash(text: str) -> str:
    """Return twelve hex digits that identify the text."""
    return sha256(text.encode(errors="replace")).hexdigest()[:12]
