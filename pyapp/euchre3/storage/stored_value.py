"""Reads and writes one key of localStorage by the rules that every feature's data follows."""

from collections.abc import Callable
from typing import Generic, TypeVar

from euchre3.formats.fields import NewerFormat
from euchre3.storage.store import Entries, Store, StoreRow
from euchre3.storage.stores import write_making_room

T = TypeVar("T")


class StoredValue(Generic[T]):
    """A value that every tab shares.

    Missing or unreadable text reads as `empty`. Damaged text is replaced at the next change. A
    newer release's text is left alone, and changes then last only as long as this object does.
    """

    def __init__(
        self, store: Store, key: str, read: Callable[[str], T], write: Callable[[T], str], empty: T
    ) -> None:
        self._store, self._key, self._read, self._write = store, key, read, write
        self._value = self._empty = empty
        self.text: str | None = None
        """This is the stored text as it was last read or written here."""
        self.error: ValueError | None = None
        """This says why that text can't be read, if it can't."""
        self.refused = False
        """This is true if storage had no room for the last change."""

    @property
    def newer(self) -> bool:
        return isinstance(self.error, NewerFormat)

    def get(self) -> T:
        """Return the value, reading it again if the stored text has changed."""
        text = self._store.get(self._key)
        if text != self.text:
            self.text, self.error = text, None
            try:
                self._value = self._empty if text is None else self._read(text)
            except ValueError as error:
                self._value, self.error = self._empty, error
        return self._value

    def set(self, value: T) -> None:
        """Change the value, and store it unless a newer release's text is there."""
        self.get()
        self._value = value
        if not self.newer:
            self.overwrite(value)

    def overwrite(self, value: T) -> None:
        """Store the value, whatever is there."""
        self._value, self.text, self.error = value, self._write(value), None
        self.refused = not write_making_room(self._store, self._key, self.text)


def stored_entries(store: Store, row: StoreRow) -> StoredValue[Entries]:
    """Return a store's entries as a stored value."""
    assert row.contents
    return StoredValue(store, row.key, row.contents.read, row.contents.write, {})
