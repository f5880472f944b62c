"""Records what importing a file changed, and undoes that without touching later changes."""

import json
from datetime import datetime, timedelta
from typing import NamedTuple

from euchre3.features.games.job_result import JobResult
from euchre3.features.games.removing import remove_finished
from euchre3.formats.fields import field, read_versioned
from euchre3.storage.history import History, HistoryUnavailable
from euchre3.storage.save import local_time
from euchre3.storage.store import Store
from euchre3.storage.stored_value import StoredValue
from euchre3.storage.stores import row_of, write_making_room

VERSION, KEY = 1, "imports"
UNDO_TIME, MOST_IMPORTS = timedelta(days=30), 5
"""An import can be undone for this long, if it is among this many of the latest."""
_MAX_CHARACTERS = 10_000_000


class KeyChange(NamedTuple):
    """A key's text before an import and after it. Either is "" if there was none."""

    before: str
    after: str


class PastImport(NamedTuple):
    """One import that changed something."""

    at: str
    """This is when it was made, in ISO format."""
    games: list[str]
    """These are the ids of the finished games that it added."""
    changes: dict[str, KeyChange]
    """These are its changes to localStorage, by key."""


def _read_imports(text: str) -> list[PastImport]:
    """Read the imports that are recent enough to undo."""
    imports = field(read_versioned(text, VERSION, _MAX_CHARACTERS), "imports", list[PastImport])
    return [each for each in imports if datetime.now() - local_time(each.at) < UNDO_TIME]


def _imports_as_json(imports: list[PastImport]) -> str:
    return json.dumps({"version": VERSION, "imports": [each._asdict() for each in imports]})


def undoable(store: Store) -> StoredValue[list[PastImport]]:
    """Return the stored list of the imports that can still be undone, the latest last."""
    return StoredValue(store, KEY, _read_imports, _imports_as_json, [])


def write_or_remove(store: Store, key: str, text: str) -> bool:
    """Store the text, or remove the key if the text is empty.

    If the text doesn't fit, leave the key as it was and return False.
    """
    before = store.get(key)
    if text and write_making_room(store, key, text):
        return True
    if text and before is not None:
        store.set(key, before)  # Otherwise this tab would go on showing what storage refused.
    else:
        store.remove(key)
    return not text


def note_import(store: Store, games: list[str], changes: dict[str, KeyChange]) -> bool:
    """Record an import. Return False if the record couldn't be stored, so a reload will lose it."""
    latest = PastImport(datetime.now().isoformat(timespec="seconds"), games, changes)
    imports = undoable(store)
    imports.set([*imports.get(), latest][-MOST_IMPORTS:])
    return not (imports.refused or imports.newer)


async def undo_import(store: Store, history: History, past: PastImport) -> JobResult:
    """Undo an import. If storage fails or is full, raise HistoryUnavailable; a retry is safe."""
    await remove_finished(store, history, past.games, by_undo=True)
    # Every key is tried, even if an earlier one doesn't fit.
    restored = [_restore(store, key, change) for key, change in past.changes.items()]
    if not all(restored):
        raise HistoryUnavailable
    imports = undoable(store)
    imports.set([each for each in imports.get() if each != past])
    return JobResult(
        "The import was undone. Anything you’ve played or changed since is still here."
    )


def _restore(store: Store, key: str, change: KeyChange) -> bool:
    """Put back each entry that is still as the import left it. Return False if it doesn't fit."""
    row, stored = row_of(key), store.get(key) or ""
    if row is None or row.contents is None:
        return True  # This release doesn't import the key, so it can't read its entries.
    read, write, _ = row.contents
    if stored == change.after:
        return write_or_remove(store, key, change.before or write({}))
    try:
        current, after = (read(text) if text else {} for text in (stored, change.after))
    except ValueError:
        return True  # A newer release has written it since, or it is damaged.
    try:
        before = read(change.before)
    except ValueError:
        before = {}
    untouched = {name for name in before | after if current.get(name) == after.get(name)}
    entries = {name: entry for name, entry in before.items() if name in untouched}
    entries |= {name: entry for name, entry in current.items() if name not in untouched}
    return entries == current or write_or_remove(store, key, write(entries))
