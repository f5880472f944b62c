"""Keeps each game's grades under a key of its own. docs/formats.md lists the entries.

The table writes only which moves were the player's own. features/report/ writes the rest.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from euchre3.formats.fields import field, read_versioned
from euchre3.storage.store import Contents, Entries, RemovedGames, Store, StoreRow, add_missing
from euchre3.storage.stored_value import StoredValue

VERSION, PREFIX = 1, "grades:"
CHOSEN, HELPED = "chosen", "helped"
"""These name two lists of a hand's steps: those that a person here tapped a move for, and those at
which the coach gave advice or that Undo took back."""


def _read(text: str) -> Entries:
    entries: Entries = field(read_versioned(text, VERSION), "entries", dict)
    return entries


def _write(entries: Entries) -> str:
    data = {"version": VERSION, "entries": entries}
    return json.dumps(data, separators=(",", ":")) if entries else ""


def entry_of(entries: Entries, name: str, kind: Any) -> Any:
    """Return the entry as this type, or None if it is missing or damaged."""
    with suppress(ValueError):
        return field(entries, name, kind)
    return None


def steps_in(entries: Entries, name: str) -> set[int]:
    return set(entry_of(entries, name, list[int]) or ())


def _merge(ours: Entries, theirs: Entries) -> Entries:
    """Keep our grades, and both sides' lists of steps."""
    lists = (name for name in theirs if name.startswith((CHOSEN, HELPED)))
    both = {name: sorted(steps_in(ours, name) | steps_in(theirs, name)) for name in lists}
    return add_missing(ours, theirs) | both


def stored_grades(store: Store, game_id: str) -> StoredValue[Entries]:
    return StoredValue(store, PREFIX + game_id, _read, _write, {})


def note_steps(store: Store, game_id: str, name: str, steps: Iterable[int]) -> None:
    """Add to one of a game's lists of steps, such as "helped 3" for its third hand."""
    stored = stored_grades(store, game_id)
    stored.set(_merge(stored.get(), {name: list(steps)}))


async def _forget_grades(store: Store, removed: RemovedGames) -> None:
    for game_id in set(store.names(PREFIX)).intersection(removed.ids):
        store.remove(PREFIX + game_id)


STORE = StoreRow(
    PREFIX, "report card", Contents(_read, _write, _merge), forget_games=_forget_grades
)
