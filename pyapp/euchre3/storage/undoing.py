"""Remembers what each import changed, and takes that back without touching later changes."""

import json
from datetime import datetime, timedelta
from typing import NamedTuple

from euchre3.formats.fields import field, read_json, version_of
from euchre3.storage.history import History, HistoryUnavailable
from euchre3.storage.removing import remove_finished
from euchre3.storage.store import Store
from euchre3.storage.stores import IMPORTS, replace, row_of, write_making_room

VERSION = 1
UNDO_TIME, MOST_IMPORTS = timedelta(days=30), 5
_LONGEST = 10_000_000


class KeyChange(NamedTuple):
    """A key's text before an import and after it. Either is "" if there was none."""

    before: str
    after: str


class PastImport(NamedTuple):
    at: str
    games: list[str]
    """The ids of the finished games that it added."""
    changes: dict[str, KeyChange]


def undoable(store: Store) -> list[PastImport]:
    """List the imports that can still be undone, the latest last. A damaged list has none."""
    try:
        data = read_json(store.get(IMPORTS.key) or "", _LONGEST)
        version_of(data, VERSION)
        imports = [_past_import(each) for each in field(data, "imports", list)]
        earliest = datetime.now() - UNDO_TIME
        return [each for each in imports if datetime.fromisoformat(each.at) > earliest]
    except (ValueError, TypeError):
        return []


def _past_import(data: object) -> PastImport:
    changes = {key: KeyChange(*texts) for key, texts in field(data, "changes", dict).items()}
    return PastImport(field(data, "at", str), field(data, "games", list), changes)


def note_import(store: Store, games: list[str], changes: dict[str, KeyChange]) -> bool:
    """Remember an import, and return whether that will outlast the page."""
    latest = PastImport(datetime.now().isoformat(timespec="seconds"), games, changes)
    return _write_imports(store, [*undoable(store), latest][-MOST_IMPORTS:])


def _write_imports(store: Store, imports: list[PastImport]) -> bool:
    if not imports:
        return replace(store, IMPORTS.key, "")
    data = {"version": VERSION, "imports": [each._asdict() for each in imports]}
    return write_making_room(store, IMPORTS.key, json.dumps(data))


async def undo_import(store: Store, history: History, past: PastImport) -> None:
    """Take back an import. After HistoryUnavailable, it can be tried again."""
    await remove_finished(store, history, past.games, keep_answered=True)
    # A list, so that one key that doesn't fit stops none of the others.
    restored = [_restore(store, key, change) for key, change in past.changes.items()]
    if not all(restored):
        raise HistoryUnavailable
    _write_imports(store, [each for each in undoable(store) if each != past])


def _restore(store: Store, key: str, change: KeyChange) -> bool:
    """Put back each entry that is still as the import left it. Return False if it doesn't fit."""
    row, stored = row_of(key), store.get(key) or ""
    if row is None or row.contents is None:
        return True
    read, write, _ = row.contents
    if stored == change.after:
        return replace(store, key, change.before or write({}))
    try:
        now, after = (read(text) if text else {} for text in (stored, change.after))
    except ValueError:
        return True  # A newer release has written it since, or it is damaged.
    try:
        before = read(change.before)
    except ValueError:
        before = {}
    untouched = {name for name in before | after if now.get(name) == after.get(name)}
    entries = {name: entry for name, entry in before.items() if name in untouched}
    entries |= {name: entry for name, entry in now.items() if name not in untouched}
    return entries == now or replace(store, key, write(entries))
