"""Reads the positions that a new player starts with, which `euchre3.lab.starters` writes."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("starters.txt")
"""Each line has a Starter's three fields, separated by spaces."""


class Starter(NamedTuple):
    """A ready-made position, with the value of its Idea and the name of its game."""

    idea: str
    game: str
    position: str


@cache
def starters() -> tuple[Starter, ...]:
    return tuple(Starter(*line.split()) for line in FILE.read_text("ascii").splitlines())
