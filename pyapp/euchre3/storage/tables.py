"""Lists and removes the stored tables of play across devices, without loading that feature."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from euchre3.engine.players import Player
from euchre3.formats.fields import build, field, read_json
from euchre3.storage.saved_games import SavedGames, SaveEntry
from euchre3.storage.store import Store

UNSENT_PREFIX = "unsent:"
"""Before a table's id, this key is set while no relay has taken the table's latest messages."""
_KEPT = timedelta(days=7)


class TableHeader(NamedTuple):
    """What a list of games needs to know of a stored table."""

    id: str
    played: str
    game: str
    hand: int
    """This is 0 until the deal."""
    names: tuple[str, ...]
    scores: tuple[int, ...]
    is_host: bool
    finished: bool
    """This is true if the table is closed, or has no seat for this device."""
    won: bool = False
    """This is true if its last game has been played out."""


def stored_tables(saved_games: SavedGames) -> Iterator[tuple[TableHeader, SaveEntry]]:
    """Yield each table that can be read. Any other says why when its invite is opened."""
    for entry in saved_games.table_entries():
        with suppress(ValueError):
            data = read_json(entry.text or "")
            names = [player.name for player in field(data, "players", list[Player])]
            derived = {"names": names, "is_host": "callers" in field(data, "side", dict)}
            yield build(TableHeader, data | field(data, "summary", dict) | derived), entry


def remove_table(saved_games: SavedGames, store: Store, table: str) -> None:
    """Take a table off every list, but keep its keys so that the others can still be told."""
    for header, entry in stored_tables(saved_games):
        if header.id == table:
            data = json.loads(entry.text or "")
            data["removed"] = data["summary"]["finished"] = True
            data["played"] = datetime.now().isoformat(timespec="milliseconds")
            entry.write_text(json.dumps(data))
            store.set(UNSENT_PREFIX + table, "1")


def forget_old_tables(saved_games: SavedGames, store: Store) -> None:
    """Forget each table that has no game in progress and has not been used for a week."""
    oldest = (datetime.now() - _KEPT).isoformat()
    for header, entry in stored_tables(saved_games):
        if (header.finished or header.won or not header.hand) and header.played < oldest:
            entry.clear()
            store.remove(UNSENT_PREFIX + header.id)
