"""What a stored table of play across devices says of itself. Reading it needs none of `remote`."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from euchre3.formats.fields import field, read_json
from euchre3.formats.save import MAX_LENGTH
from euchre3.play.shelf import Shelf, Slot


class TableLabel(NamedTuple):
    id: str
    played: str
    game: str
    hand: int
    """0 until the deal."""
    scores: tuple[tuple[str, int], ...]
    finished: bool


def labelled_tables(shelf: Shelf) -> Iterator[tuple[TableLabel, Slot]]:
    """One that can't be read is left alone, and says why when its invite is opened."""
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
        tuple(zip(names, field(summary, "scores", list), strict=False)),
        field(summary, "finished", bool),
    )
