"""Finished games, kept in IndexedDB by static/js/history.js."""

import json
from collections.abc import Sequence
from datetime import date
from typing import Any, TypeAlias

from pyodide.ffi import JsException

from euchre3.table import daily
from euchre3.table.save import Save
from euchre3.table.slots import GAME_PREFIX, OWN, Store
from euchre3.table.statistics import Summary
from euchre3.web.pacing import sliced
from euchre3.web.shell import js_shell

Row: TypeAlias = tuple[str, str, str]
"""A game's id, summary and save."""

NOT_KEPT = "This game couldn’t be added to your record: storage is full or blocked."
NEARLY_FULL = "Storage is nearly full. When it is, new games won’t be added to your record."


class Unavailable(Exception):
    def __str__(self) -> str:
        return "The browser’s storage is full or blocked."


async def _call(name: str, *arguments: str) -> Any:
    try:
        return await getattr(await js_shell.history(), name)(*arguments)
    except JsException:
        raise Unavailable from None


def row(save: Save) -> Row:
    return save.id, Summary.of(save).to_text(), save.to_text()


async def add(rows: Sequence[Row]) -> int:
    """Store all those that are new, or none. Returns how many were."""
    return int(await _call("add", json.dumps(rows)))


async def summaries() -> list[Summary]:
    """The latest first."""
    lines = filter(None, (await _call("summaries")).split("\n"))
    found = [summary async for summary in sliced(map(Summary.from_text, lines))]
    return sorted(found, key=lambda summary: summary.started, reverse=True)


async def game(identity: str) -> str:
    return str(await _call("game", identity))


async def everything() -> tuple[int, str]:
    """How many games there are, and their saves, one to a line."""
    games = await _call("games")
    return games.length, games.join("\n")


async def keep(save: Save) -> None:
    try:
        await add([row(save)])
        if await _call("nearlyFull"):
            js_shell.notice(NEARLY_FULL)
    except Unavailable:
        js_shell.notice(NOT_KEPT)


async def sweep(store: Store, in_use: str) -> None:
    """Keep any finished game that a closed page left behind, and free the slots that are done."""
    today = daily.slot_name(date.today().isoformat(), "")
    for name in js_shell.finishedSlots():
        try:
            save = Save.from_text(text := store.get(GAME_PREFIX + name) or "")
            await add([row(save)])
        except (ValueError, Unavailable):
            continue
        done = name not in (OWN, in_use) and not name.startswith(today)
        if done and store.get(GAME_PREFIX + name) == text:
            store.remove(GAME_PREFIX + name)
