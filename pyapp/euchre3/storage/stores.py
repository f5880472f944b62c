"""The one list of every key that the app keeps in localStorage, whether Python or a script does.

Finished games are the only thing kept anywhere else: storage/history.py has them.
"""

from typing import NamedTuple

from euchre3.features.daily import deals
from euchre3.features.lessons import progress
from euchre3.features.pad import slot
from euchre3.features.practice import book
from euchre3.storage import contents, evening
from euchre3.storage.contents import Contents, json_list
from euchre3.storage.saved_games import GAME_PREFIX
from euchre3.storage.store import Store
from euchre3.storage.tables import UNSENT_PREFIX


class StoreRow(NamedTuple):
    key: str
    """One that ends in a colon stands for every key that starts with it."""
    title: str = ""
    """What the player is told that it is."""
    contents: Contents | None = None
    """Its version, reader and merge. A store with none never leaves the device."""
    keep_damaged: bool = False
    """Whether a damaged copy stays until the player replaces it, instead of starting again."""
    spare: bool = False
    """Whether it may be deleted to make room."""

    @property
    def is_prefix(self) -> bool:
        return self.key.endswith(":")

    def keys_in(self, store: Store) -> list[str]:
        if self.is_prefix:
            return [self.key + name for name in store.names(self.key)]
        return [] if store.get(self.key) is None else [self.key]


GAMES = StoreRow(GAME_PREFIX, "unfinished game", contents.SAVED_GAME, keep_damaged=True)
SET_ASIDE = StoreRow("aside:", "unreadable save", contents.PLAIN_TEXT)
IMPORTS = StoreRow("imports")

STORES = (
    GAMES,
    SET_ASIDE,
    StoreRow("settings", "settings", contents.settings(version=1)),
    StoreRow("rule-sets", "house rules", contents.rule_sets(version=1)),
    StoreRow(slot.KEY, "the score pad", contents.SCORE_PAD, keep_damaged=True),
    StoreRow(progress.KEY, "lessons", json_list(progress.VERSION, "done", str)),
    StoreRow(book.KEY, "practice", contents.PRACTICE),
    StoreRow("ask", "the hand in Ask", contents.ask(version=2)),
    StoreRow(evening.KEY, "recent wins", json_list(evening.VERSION, "wins", contents.game_of_win)),
    StoreRow(deals.SEEN_KEY, "daily deals seen", contents.dailies_seen(version=1)),
    StoreRow("name", "your name", contents.PLAIN_TEXT),
    StoreRow("relays", "your relays", contents.PLAIN_TEXT),
    # A table across devices holds this device's private key.
    StoreRow("table:"),
    # These are true only of this device.
    IMPORTS,
    StoreRow("opened"),
    StoreRow("options-changed-at"),
    StoreRow("relay-time"),
    StoreRow(UNSENT_PREFIX),
    StoreRow("told-storage"),
    StoreRow("picture:", spare=True),
)


def row_of(key: str) -> StoreRow | None:
    matches = (
        row for row in STORES if (key.startswith(row.key) if row.is_prefix else key == row.key)
    )
    return next(matches, None)


def write_making_room(store: Store, key: str, text: str) -> bool:
    """Store the text, deleting what is spare if it doesn't fit. Return whether it is stored."""
    if store.set(key, text):
        return True
    for row in STORES:
        for spare in row.keys_in(store) if row.spare else ():
            store.remove(spare)
    return store.set(key, text)


def replace(store: Store, key: str, text: str | None) -> bool:
    """Store the text, or remove the key if there is none. If it doesn't fit, change nothing."""
    before = store.get(key)
    if text and write_making_room(store, key, text):
        return True
    if text and before is not None:
        store.set(key, before)  # Or this tab would go on showing what storage refused.
    else:
        store.remove(key)
    return not text
