"""Every game that isn't yet in the history. Each has a key of its own, so none replaces another."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from euchre3.formats.fields import field, read_json
from euchre3.storage.save import MAX_LENGTH, Save, SaveHeader
from euchre3.storage.store import Store

GAME_PREFIX = "game:"
_TABLE_PREFIX = "table:"
"""A table of play across devices, whose games come to the shelf only once they are finished."""
_ASIDE_PREFIX = "aside:"
"""Where the first release moves a save that it can't read, such as one of this release's."""
_OPENED = "opened"
"""The id of the last real game to be put on the table, and when."""
_FURTHEST_BACK = timedelta(hours=26)
"""The span of the world's time zones. A clock that goes back further than this was wrong."""


class ChangedInAnotherTab(Exception):
    """Another tab has moved the game on, finished it or removed it since this one read it."""


class SaveEntry:
    """One game's place on the shelf, and the text that this tab last saw there."""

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

    def write(self, save: Save) -> bool:
        return self.write_text(save.to_text())

    def write_text(self, text: str) -> bool:
        """Return whether it was stored to last. Raise rather than lose another tab's moves."""
        if self.changed_in_another_tab:
            raise ChangedInAnotherTab
        self.text = text
        return self._store.set(self.key, self.text)

    def retry(self) -> bool:
        """Write again what storage refused. True once that is stored, or no longer wanted."""
        if self.text is None or self._store.get(self.key) != self.text:
            return True
        return self._store.set(self.key, self.text)

    def clear(self) -> None:
        if not self.changed_in_another_tab:
            self._store.remove(self.key)
            self.text = None


class Unreadable(NamedTuple):
    """A save that is damaged, or from a newer release. It stays where it is."""

    entry: SaveEntry
    cause: str


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store

    def new_entry(self, save: Save) -> SaveEntry:
        return SaveEntry(self._store, GAME_PREFIX + save.id)

    def find(self, identity: str) -> SaveEntry | None:
        return next((entry for header, entry in self.headers() if header.id == identity), None)

    def unfinished_from(self, *origins: str) -> str | None:
        """The id of the latest unfinished game that one of these dealt."""
        headers = (header for header, _ in self.headers() if not header.finished)
        return next((header.id for header in headers if header.origin in origins), None)

    def note_opened(self, identity: str, now: str = "") -> None:
        """Make this the last game seen, even if the clock has gone back since another's move."""
        moment = _read_time(now) if now else datetime.now()
        latest = max(self._times_played(), default=moment)
        if latest > moment:
            moment = latest + timedelta(milliseconds=1)
        self._store.set(_OPENED, f"{identity} {moment.isoformat(timespec='milliseconds')}")

    def note_played(self, save: Save) -> Save:
        """Make this the last game seen, and return it with a time that keeps the games in order."""
        if not (self._store.get(_OPENED) or "").startswith(f"{save.id} "):
            self.note_opened(save.id, save.played)
        seen = self.last_seen(save.id, save.played)
        with suppress(ValueError):
            if _read_time(seen) - _read_time(save.played) <= _FURTHEST_BACK:
                return save._replace(played=seen)
        return save

    def _times_played(self) -> Iterator[datetime]:
        for entry in (*self._entries(), *self.table_entries()):
            with suppress(ValueError):
                yield _read_time(field(read_json(entry.text or "", MAX_LENGTH), "played", str))

    def last_seen(self, identity: str, played: str) -> str:
        """When a game was last played, or else opened if none has been opened since."""
        opened, _, moment = (self._store.get(_OPENED) or "").partition(" ")
        return max(played, moment) if opened == identity else played

    def headers(self) -> list[tuple[SaveHeader, SaveEntry]]:
        """The last seen first."""
        found = []
        for entry in self._entries():
            try:
                found.append((entry.header(), entry))
            except ValueError:
                continue  # `contents` reports it.
        return sorted(found, key=lambda pair: self._recency(pair[0]), reverse=True)

    def _recency(self, header: SaveHeader) -> tuple[str, int]:
        return self.last_seen(header.id, header.played), header.revision

    def contents(self) -> Iterator[Save | Unreadable]:
        for entry in self._entries():
            try:
                yield entry.read()
            except ValueError as error:
                yield Unreadable(entry, str(error))

    def remove(self, identity: str) -> None:
        """Unless another tab has finished it meanwhile."""
        for header, entry in self.headers():
            if header.id == identity and not header.finished:
                entry.clear()

    def table_entry(self, table: str) -> SaveEntry:
        key = _TABLE_PREFIX + table
        return SaveEntry(self._store, key, self._store.get(key))

    def table_entries(self) -> list[SaveEntry]:
        return [self.table_entry(name) for name in self._store.names(_TABLE_PREFIX)]

    def _entries(self) -> Iterator[SaveEntry]:
        for prefix in (GAME_PREFIX, _ASIDE_PREFIX):
            for name in self._store.names(prefix):
                if (text := self._store.get(prefix + name)) is not None:
                    yield SaveEntry(self._store, prefix + name, text)


def _read_time(text: str) -> datetime:
    return datetime.fromisoformat(text).replace(tzinfo=None)


def short_hash(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]
