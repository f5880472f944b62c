"""Where saves are kept. Nothing here deletes or overwrites what it hasn't read."""

from hashlib import sha256
from typing import Protocol

from euchre3.table.save import NewerSave, Save

OWN = "own"
"""The slot of the game that the start screen deals and continues."""
GAME_PREFIX, ASIDE_PREFIX = "game:", "aside:"


class Store(Protocol):
    """Text by key, as localStorage keeps it."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> bool:
        """False if storage is full or blocked. The text may then last until the page closes."""

    def remove(self, key: str) -> None: ...

    def names(self, prefix: str) -> list[str]:
        """What follows the prefix, in each key that has it."""


class Scratch(dict[str, str]):
    """A Store that lasts no longer than the page."""

    def set(self, key: str, text: str) -> bool:
        self[key] = text
        return True

    def remove(self, key: str) -> None:
        self.pop(key, None)

    def names(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in self if key.startswith(prefix)]


class Overtaken(Exception):
    """Another tab has written to the slot since this one read it."""


class Slot:
    def __init__(self, store: Store, name: str) -> None:
        self.name = name
        self.trouble: str | None = None
        """What was wrong with the save that `load` last found, if anything."""
        self._store, self._key = store, GAME_PREFIX + name
        self._known: str | None = None
        self._locked = False

    def load(self) -> Save | None:
        """The saved game. One that can't be read is set aside, and `trouble` says why."""
        self._known, self.trouble, self._locked = self._store.get(self._key), None, False
        if self._known is None:
            return None
        try:
            return Save.from_text(self._known)
        except ValueError as error:
            kind = "can't be opened" if isinstance(error, NewerSave) else "is damaged"
            self.trouble = f"A saved game {kind}. {error}"
        # With no room for a copy, it stays where it is and this slot takes no new save.
        self._locked = not set_aside(self._store, self._known)
        if not self._locked:
            self._store.remove(self._key)
        return None

    @property
    def unreadable(self) -> str | None:
        """The text of the save that `trouble` speaks of."""
        return self._known if self.trouble else None

    @property
    def overtaken(self) -> bool:
        return self._store.get(self._key) not in (self._known, None)

    def write(self, save: Save) -> bool:
        """Whether it could be stored. Raises Overtaken rather than lose another tab's moves."""
        if self.overtaken:
            raise Overtaken
        text = save.to_text()
        if self._locked:
            return False
        stored = self._store.set(self._key, text)
        if stored or self._store.get(self._key) == text:
            self._known, self.trouble = text, None
        return stored


def set_aside(store: Store, text: str) -> bool:
    return store.set(ASIDE_PREFIX + short_hash(text), text)


def short_hash(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]
