"""Defines the interface to localStorage, and the types that describe each key kept there.

A Store is the whole of localStorage. A StoreRow describes one key, and its Contents split that
key's text into entries. An entry is the smallest thing that importing a file adds, or that undoing
the import removes: one setting, one drill, or the whole score pad.
"""

import json
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple, Protocol, TypeAlias

from euchre3.formats.fields import build, field, read_versioned

Entries: TypeAlias = dict[str, Any]
"""One key's entries, by name."""
WHOLE = ""
"""The name of the only entry, for a key whose text can't be split."""


class Store(Protocol):
    """Holds text by key, as localStorage does."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> bool:
        """Return False if storage is full or blocked. The text then lasts until the page closes."""

    def remove(self, key: str) -> None: ...

    def names(self, prefix: str) -> list[str]:
        """Return what follows the prefix, for each key that starts with it."""


def add_missing(ours: Entries, theirs: Entries) -> Entries:
    """Add their entries that are missing from ours, and change none of ours."""
    return ours | {name: entry for name, entry in theirs.items() if name not in ours}


class Contents(NamedTuple):
    """Says how a key's text is read as entries and written, and how two copies merge."""

    read: Callable[[str], Entries]
    """This raises NewerFormat for a later release's text, and ValueError for damaged text."""
    write: Callable[[Entries], str]
    """This returns "" if there is nothing to store."""
    merge: Callable[[Entries, Entries], Entries] = add_missing
    """This takes the device's own entries, and then the imported file's."""


class RemovedGames(NamedTuple):
    """Finished games that have just been removed from the history."""

    ids: Sequence[str]
    saves: Sequence[str]
    """The text of each one's save."""
    by_undo: bool
    """This is true if an import is being undone, which must keep what the player has done since."""


class StoreRow(NamedTuple):
    """Describes one key of localStorage, for the list in storage/stores.py."""

    key: str
    """A key that ends in a colon stands for every key that starts with it."""
    title: str = ""
    """This is the key's name in the report that the player sees after an import."""
    contents: Contents | None = None
    """If this is None, the key is never exported or imported."""
    keep_damaged: bool = False
    """If true, Import leaves a damaged copy for the player to deal with, and won't replace it."""
    forget_games: Callable[[Store, RemovedGames], Awaitable[None]] | None = None
    """This deletes the key's data about removed games, such as drills made from their mistakes."""

    @property
    def is_prefix(self) -> bool:
        return self.key.endswith(":")

    def covers(self, key: str) -> bool:
        return key.startswith(self.key) if self.is_prefix else key == self.key

    def keys_in(self, store: Store) -> list[str]:
        """Return those of this row's keys that are in use."""
        if self.is_prefix:
            return [self.key + name for name in store.names(self.key)]
        return [] if store.get(self.key) is None else [self.key]


def whole_text(worth_keeping: Callable[[str], object] = bool, blank: str = "") -> Contents:
    """Return the Contents of a key whose whole text is one entry.

    Text for which `worth_keeping` is false counts as having no entry. That function raises a
    ValueError if the text can't be read. When there is no entry, `blank` is written.
    """
    return Contents(
        lambda text: {WHOLE: text} if worth_keeping(text) else {},
        lambda entries: entries.get(WHOLE, blank),
    )


def latest_text(read: Callable[[str], Any]) -> Contents:
    """Return the Contents of a whole text, of which the copy that was `changed` later is kept."""

    def merge(ours: Entries, theirs: Entries) -> Entries:
        is_later = not ours or read(theirs[WHOLE]).changed > read(ours[WHOLE]).changed
        return theirs if is_later else ours

    return whole_text(read)._replace(merge=merge)


def json_list(version: int, name: str, kind: type, name_of: Callable[[Any], str] = str) -> Contents:
    """Return the Contents of a key whose JSON has a version and one list, in the field `name`.

    Each item has the type `kind`, and is an entry whose name is `name_of(item)`.
    """

    def read(text: str) -> Entries:
        listed = field(read_versioned(text, version), name, list)
        items: list[Any] = [build(kind, each, name) for each in listed]
        return {name_of(item): item for item in items}

    def write(entries: Entries) -> str:
        data = {"version": version, name: list(entries.values())}
        return json.dumps(data, default=datetime.isoformat)

    return Contents(read, write)
