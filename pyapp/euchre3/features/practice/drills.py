"""Defines a drill, and the JSON that drills are stored as. docs/formats.md describes the JSON."""

import json
from contextlib import suppress
from datetime import date
from math import isfinite
from typing import NamedTuple

from euchre3.engine.view import View
from euchre3.formats.fields import build, field, read_versioned
from euchre3.formats.links import position_link, read_link

VERSION = 2
MAX_LENGTH = 200_000


def position_text(view: View) -> str:
    """Write the position as a link with no words in it. It holds only cards that the seat saw."""
    return position_link(view, {})


class Drill(NamedTuple):
    """A position to solve, with the player's progress on it. Its field names are stored."""

    position: str
    idea: str
    """This is the value of the coach's Idea, or "" if none fits."""
    met: date = date.min
    """This is the day that its game was played, or that a starter was first tried."""
    made: str = ""
    """This is the move that the player made by mistake. A starter has none."""
    cost: float = 0.0
    """The mistake gave away this much of the chance of winning, from 0 to 1."""
    due: date = date.min
    to_go: int = 1
    """It is learned after this many more right answers in a row."""
    ruthless: bool = False
    """This tells whether its game was against ruthless bots, which changes the right answer."""
    points: float | None = None
    """The mistake gave away this many points, on average. Version 1 didn't keep that."""

    def view(self) -> View:
        """Read the position, or raise a ValueError if it is damaged."""
        view = read_link(self.position).view
        if view is None:
            raise ValueError("It is not a position.")
        return view


class StoredDrills(NamedTuple):
    """The drills by position, and by game id how many hands are left to search for mistakes."""

    drills: dict[str, Drill]
    hands_left: dict[str, int]

    def to_text(self) -> str:
        drills = [drill._asdict() for drill in self.drills.values()]
        data = {"version": VERSION, "drills": drills, "hands_left": self.hands_left}
        return json.dumps(data, separators=(",", ":"), default=date.isoformat)

    @classmethod
    def from_text(cls, text: str) -> "StoredDrills":
        """Read the JSON, skipping any damaged drill, or raise a ValueError that names the fault."""
        data, drills = read_versioned(text, VERSION, MAX_LENGTH), {}
        for row in field(data, "drills", list):
            with suppress(ValueError):
                drill = build(Drill, row)
                if 0 <= drill.cost <= 1 and drill.to_go >= 0 and isfinite(drill.points or 0):
                    drills[drill.position] = drill
        games = field(data, "hands_left", dict).items()
        return cls(drills, {game: n for game, n in games if type(n) is int and n >= 0})
