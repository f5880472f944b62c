"""The interface to localStorage."""

from typing import Protocol


class Store(Protocol):
    """Holds text by key, as localStorage does."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> bool:
        """Return False if storage is full or blocked. The text then lasts until the page closes."""

    def remove(self, key: str) -> None: ...

    def names(self, prefix: str) -> list[str]:
        """Return what follows the prefix, for each key that starts with it."""
