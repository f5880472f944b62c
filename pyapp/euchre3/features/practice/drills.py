"""The stored positions of Practice. docs/formats.md describes the JSON."""

import json
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from euchre3.engine.view import View
from euchre3.formats.fields import field, read_json, version_of
from euchre3.formats.links import position_link, read_link

VERSION = 1
MAX_LENGTH = 200_000


def position_text(view: View) -> str:
    """A position link with no words in it. It holds no card that the seat hasn't seen."""
    return position_link(view, {})


class Drill(NamedTuple):
    """A position to solve, and how the player stands with it."""

    position: str
    idea: str
    """The value of the coach's Idea, if one fits."""
    met: date = date.min
    """When its game was played, or when a starter was first tried."""
    made: str = ""
    """The player's mistake. A starter has none."""
    cost: float = 0.0
    due: date = date.min
    to_go: int = 1
    """How many right answers in a row it still needs."""
    ruthless: bool = False
    """How its game's table was set."""

    def view(self) -> View:
        """Raises a ValueError if the position is damaged."""
        view = read_link(self.position).view
        if view is None:
            raise ValueError("It is not a position.")
        return view


class StoredDrills(NamedTuple):
    drills: dict[str, Drill]
    """By position."""
    hands_left: dict[str, int]
    """By the id of each game that has been looked at, how many hands are still to be."""

    def to_text(self) -> str:
        drills = [drill._asdict() for drill in self.drills.values()]
        data = {"version": VERSION, "drills": drills, "hands_left": self.hands_left}
        return json.dumps(data, separators=(",", ":"), default=date.isoformat)

    @classmethod
    def from_text(cls, text: str) -> "StoredDrills":
        """Raises a ValueError that names what is wrong. One damaged drill is only passed over."""
        data = read_json(text, MAX_LENGTH)
        version_of(data, VERSION)
        drills = {}
        for row in field(data, "drills", list):
            with suppress(ValueError):
                drills[field(row, "position", str)] = _drill(row)
        games = field(data, "hands_left", dict).items()
        return cls(drills, {game: n for game, n in games if type(n) is int and n >= 0})


def _drill(row: object) -> Drill:
    position, idea, made = (field(row, name, str) for name in ("position", "idea", "made"))
    met, due = (date.fromisoformat(field(row, name, str)) for name in ("met", "due"))
    cost, to_go = field(row, "cost", float), field(row, "to_go", int)
    if not (0 <= cost <= 1 and to_go >= 0):
        raise ValueError("Its figures are damaged.")
    return Drill(position, idea, met, made, cost, due, to_go, field(row, "ruthless", bool))
