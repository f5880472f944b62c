"""Ask's stored format, which docs/formats.md describes."""

import json
from typing import NamedTuple

from euchre3.engine.moves import Move
from euchre3.engine.seating import Seat
from euchre3.features.ask.position import read_seen_move
from euchre3.formats.fields import field, read_versioned
from euchre3.storage.store import StoreRow, whole_text

KEY = "ask"
VERSION = 2
_MAX_LENGTH = 5_000_000


class StoredAsk(NamedTuple):
    """All that has been entered in Ask."""

    typed: dict[str, str]
    """This holds the text of each field. In version 1 the moves are here too, as `said`."""
    moves: tuple[tuple[Seat, Move], ...] = ()
    """Each move has its seat, so that a change of dealer can't give it to another player."""
    unread: str = ""
    """This is what was typed as `said` in version 1, if it could not be read as moves."""

    @classmethod
    def from_json(cls, text: str) -> "StoredAsk":
        """Read any version. Raise NewerFormat for a later one, or a ValueError if it's damaged."""
        data = read_versioned(text, VERSION, _MAX_LENGTH)
        fields = field(data, "typed", dict).items()
        typed = {name: value for name, value in fields if isinstance(value, str)}
        if data["version"] == 1:
            return cls(typed)
        moves = tuple(
            (field(entry, "seat", int), read_seen_move(field(entry, "move", str)))
            for entry in field(data, "moves", list)
        )
        return cls(typed, moves, field(data, "unread", str))

    def to_json(self) -> str:
        moves = [{"seat": seat, "move": str(move)} for seat, move in self.moves]
        data = {"version": VERSION, "typed": self.typed, "moves": moves, "unread": self.unread}
        return json.dumps(data)


# It all tells of one hand, so an import never mixes it with another's.
STORE = StoreRow(
    KEY, "the hand in Ask", whole_text(lambda text: any(StoredAsk.from_json(text).typed.values()))
)
