"""Stores which lessons the player has finished, for the Learn page's script to show."""

from euchre3.storage.store import Store, StoreRow, json_list
from euchre3.storage.stored_value import stored_entries

VERSION, KEY = 1, "lessons"
STORE = StoreRow(KEY, "lessons", json_list(VERSION, "done", str))


def note_lesson_done(store: Store, name: str) -> None:
    done = stored_entries(store, STORE)
    done.set(done.get() | {name: name})
