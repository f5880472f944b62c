"""Lists and removes the stored tables at which friends play from their own devices.

It reads the JSON that session/remote/storing.py writes, so that a list of games needn't load
the code for remote play.
"""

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
"""This prefix plus a table's id is a key that is set until a relay takes its latest messages."""
_KEEP_IDLE_FOR = timedelta(days=7)


class TableHeader(NamedTuple):
    """What a list of games needs to know of a stored table."""

    id: str
    played: str
    """This is when the table was last stored, in ISO format."""
    game: str
    """This is the title of the rules, as the player reads it."""
    hand: int
    """This is the number of the current hand, or 0 until the first deal."""
    names: tuple[str, ...]
    scores: tuple[int, ...]
    is_host: bool
    finished: bool
    """This is true if the table is closed, or has no seat for this device."""
    won: bool = False
    """This is true if its latest game has a winner, whoever that is."""


def stored_tables(saved_games: SavedGames) -> Iterator[tuple[TableHeader, SaveEntry]]:
    """Yield each readable table. An unreadable one is reported only when its invite is opened."""
    for entry in saved_games.table_entries():
        with suppress(ValueError):
            data = read_json(entry.text or "")
            names = [player.name for player in field(data, "players", list[Player])]
            # Only a host stores "callers", which are its guests.
            derived = {"names": names, "is_host": "callers" in field(data, "side", dict)}
            yield build(TableHeader, data | field(data, "summary", dict) | derived), entry


def remove_table(saved_games: SavedGames, store: Store, table: str) -> None:
    """Hide the table with this id, but keep its key pair to tell the other devices it has gone."""
    for header, entry in stored_tables(saved_games):
        if header.id == table:
            data = json.loads(entry.text or "")
            data["removed"] = data["summary"]["finished"] = True
            data["played"] = datetime.now().isoformat(timespec="milliseconds")
            entry.write_text(json.dumps(data))
            store.set(UNSENT_PREFIX + table, "1")


def forget_old_tables(saved_games: SavedGames, store: Store) -> None:
    """Forget each table that has no game in progress and has not been used for a week."""
    cutoff = (datetime.now() - _KEEP_IDLE_FOR).isoformat()
    for header, entry in stored_tables(saved_games):
        if (header.finished or header.won or not header.hand) and header.played < cutoff:
            entry.clear()
            store.remove(UNSENT_PREFIX + header.id)
