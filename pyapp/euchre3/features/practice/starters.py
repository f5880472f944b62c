"""Reads the ready-made drills that Practice offers besides the player's own mistakes.

`euchre3.lab.starters` generates the file.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("starters.txt")
"""Each line has a Starter's three fields, separated by spaces."""


class Starter(NamedTuple):
    """A ready-made position that has one clearly best move."""

    idea: str
    """This is the Idea that it teaches, as stored, such as "calling-on-strength"."""
    game: str
    """This names its game, such as "cutthroat"."""
    position: str
    """This is what the player sees, as encoded by `drills.position_text`."""


@cache
def starters() -> tuple[Starter, ...]:
    return tuple(Starter(*line.split()) for line in FILE.read_text("ascii").splitlines())
