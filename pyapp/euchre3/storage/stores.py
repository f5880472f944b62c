"""The one list of every key that the app keeps in localStorage, whether Python or a script does.

Export, Import and making room all follow from it. Finished games are the only thing that is kept
anywhere else: see storage/history.py.
"""

from functools import cache
from importlib import import_module

from euchre3.storage.store import Store, StoreRow, whole_text

_PICTURES = StoreRow("picture:")
"""These can be drawn again, so they are deleted when storage is full."""
# A string names a StoreRow that lives beside the code that uses it, and is imported on demand.
_STORES = (
    "storage.common_stores.GAMES",
    "storage.common_stores.SET_ASIDE",
    "storage.common_stores.SETTINGS",
    "features.rule_sets.stored.STORE",
    "features.pad.stored.STORE",
    "features.pad.stored.GAMES",
    "features.night.stored.STORE",
    "storage.people.STORE",
    "features.lessons.progress.STORE",
    "features.practice.store_row.STORE",
    "features.ask.stored.STORE",
    "features.table.known_games.STORE",
    "storage.evening.STORE",
    "storage.grades.STORE",
    "features.daily.deals.STORE",
    StoreRow("name", "your name", whole_text()),
    StoreRow("relays", "your relays", whole_text()),
    # A table across devices is never exported, because it holds this device's private key.
    StoreRow("table:"),
    # The rest are true only of this device.
    StoreRow("imports"),
    StoreRow("night-form:"),
    StoreRow("opened"),
    StoreRow("options-changed-at"),
    StoreRow("relay-time"),
    StoreRow("unsent:"),
    StoreRow("told-storage"),
    _PICTURES,
)
STORE_MODULES = [f"euchre3.{row.rpartition('.')[0]}" for row in _STORES if isinstance(row, str)]
"""The modules that `all_stores` imports, for the page to load ahead of it."""


@cache
def all_stores() -> tuple[StoreRow, ...]:
    """Return every store's row. This imports features, so the first deal must not call it."""
    return tuple(_imported(row) if isinstance(row, str) else row for row in _STORES)


def _imported(path: str) -> StoreRow:
    module, _, name = path.rpartition(".")
    row: StoreRow = getattr(import_module(f"euchre3.{module}"), name)
    return row


def row_of(key: str) -> StoreRow | None:
    """Return the row that covers this key, or None if the key is not on the list."""
    return next((row for row in all_stores() if row.covers(key)), None)


def write_making_room(store: Store, key: str, text: str) -> bool:
    """Store the text, deleting the pictures to make room if need be. Return whether it fit."""
    if store.set(key, text):
        return True
    for picture in _PICTURES.keys_in(store):
        store.remove(picture)
    return store.set(key, text)
