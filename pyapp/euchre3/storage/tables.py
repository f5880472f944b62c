"""What the page knows of its stored tables of play across devices, without the code in `remote`."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from euchre3.formats.fields import field, read_json
from euchre3.storage.save import MAX_LENGTH
from euchre3.storage.saved_games import SavedGames, Slot, Store

UNSENT_PREFIX = "unsent:"
"""Before a table's id, this key is set while no relay has taken the table's latest messages."""
_KEPT = timedelta(days=7)


class TableLabel(NamedTuple):
    id: str
    played: str
    game: str
    hand: int
    """0 until the deal."""
    names: tuple[str, ...]
    scores: tuple[int, ...]
    is_host: bool
    won: bool
    """Whether its last game has been played out."""
    finished: bool
    """Whether the table is closed, or has no place for this device."""


def labelled_tables(shelf: SavedGames) -> Iterator[tuple[TableLabel, Slot]]:
    """Yield each table that can be read. Any other says why when its invite is opened."""
    for slot in shelf.table_slots():
        with suppress(ValueError):
            yield _label(read_json(slot.text or "", MAX_LENGTH)), slot


def _label(data: object) -> TableLabel:
    summary = field(data, "summary", dict)
    names = [field(player, "name", str) for player in field(data, "players", list)]
    return TableLabel(
        field(data, "id", str),
        field(data, "played", str),
        field(summary, "game", str),
        field(summary, "hand", int),
        tuple(names),
        tuple(field(summary, "scores", list)),
        "callers" in field(data, "side", dict),
        bool(summary.get("won")),
        field(summary, "finished", bool),
    )


def remove_table(shelf: SavedGames, store: Store, table: str) -> None:
    """Take a table off every list, but keep its keys so that the others can still be told."""
    for label, slot in labelled_tables(shelf):
        if label.id == table:
            data = json.loads(slot.text or "")
            data["removed"] = data["summary"]["finished"] = True
            data["played"] = datetime.now().isoformat(timespec="milliseconds")
            slot.write_text(json.dumps(data))
            store.set(UNSENT_PREFIX + table, "1")


def forget_old_tables(shelf: SavedGames, store: Store) -> None:
    """Forget each table that has no game in progress and has not been used for a week."""
    oldest = (datetime.now() - _KEPT).isoformat()
    for label, slot in labelled_tables(shelf):
        if (label.finished or label.won or not label.hand) and label.played < oldest:
            slot.clear()
            store.remove(UNSENT_PREFIX + label.id)
