"""What the page knows of its stored tables of play across devices, without the code in `remote`."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from euchre3.formats.fields import field, read_json
from euchre3.storage.save import MAX_LENGTH
from euchre3.storage.saved_games import SavedGames, SaveEntry
from euchre3.storage.store import Store

UNSENT_PREFIX = "unsent:"
"""Before a table's id, this key is set while no relay has taken the table's latest messages."""
_KEPT = timedelta(days=7)


class TableHeader(NamedTuple):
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


def stored_tables(saved_games: SavedGames) -> Iterator[tuple[TableHeader, SaveEntry]]:
    """Yield each table that can be read. Any other says why when its invite is opened."""
    for entry in saved_games.table_entries():
        with suppress(ValueError):
            yield _label(read_json(entry.text or "", MAX_LENGTH)), entry


def _label(data: object) -> TableHeader:
    summary = field(data, "summary", dict)
    names = [field(player, "name", str) for player in field(data, "players", list)]
    return TableHeader(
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
