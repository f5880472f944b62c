"""Which lessons the player has finished. static/js/start/learn.js shows them on the Learn page."""

import json

from euchre3.formats.fields import NewerFormat, field, read_json, version_of
from euchre3.storage.store import Store

VERSION, KEY = 1, "lessons"
_LONGEST = 10_000


def note_lesson_done(store: Store, name: str) -> None:
    """A damaged list starts again, and a newer release's is left alone."""
    try:
        data = read_json(store.get(KEY) or "", _LONGEST)
        version_of(data, VERSION)
        done = field(data, "done", list)
    except NewerFormat:
        return
    except ValueError:
        done = []
    if name not in done:
        store.set(KEY, json.dumps({"version": VERSION, "done": [*done, name]}))
