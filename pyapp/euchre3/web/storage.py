"""The browser's two kinds of storage, through static/js/storage."""

import json
from collections.abc import Sequence
from typing import Any

from pyodide.ffi import JsException

from euchre3.storage.history import HistoryRow, HistoryUnavailable
from euchre3.web.dom import shell


class LocalStore:
    """The Store of small texts, in localStorage."""

    def get(self, key: str) -> str | None:
        text: str | None = shell.store.get(key)
        return text

    def set(self, key: str, text: str) -> bool:
        return bool(shell.store.set(key, text))

    def remove(self, key: str) -> None:
        shell.store.remove(key)

    def names(self, prefix: str) -> list[str]:
        return list(shell.store.names(prefix))


class Database:
    """The HistoryDatabase of finished games, in IndexedDB."""

    async def add(self, rows: Sequence[HistoryRow]) -> list[str]:
        return _lines(await _call("add", rows))

    async def remove(self, identities: Sequence[str]) -> None:
        await _call("remove", identities)

    async def summaries(self) -> list[str]:
        return _lines(await _call("summaries"))

    async def replace_summaries(self, by_id: dict[str, str]) -> None:
        await _call("replaceSummaries", by_id)

    async def saves(self, identities: Sequence[str] | None = None) -> list[str]:
        return _lines(await _call("saves", identities))


async def _call(name: str, argument: object = None) -> Any:
    try:
        return await getattr(shell.tools.history, name)(json.dumps(argument))
    except JsException:
        raise HistoryUnavailable from None


def _lines(text: str) -> list[str]:
    """Split a reply into lines. One string crosses from JavaScript far faster than thousands."""
    return text.split("\n") if text else []
