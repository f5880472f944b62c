"""The positions that a new player starts with. `python -m euchre3.lab.starters` writes them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("starters.txt")
"""One to a line: its idea, its game and its position, between spaces."""


class Starter(NamedTuple):
    idea: str
    game: str
    position: str


@cache
def starters() -> tuple[Starter, ...]:
    return tuple(Starter(*line.split()) for line in FILE.read_text("ascii").splitlines())
