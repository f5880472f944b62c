"""Describes the rounds of a night, and counts who has met whom in them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

FEWEST_PLAYERS, MOST_PLAYERS = 4, 48
MOST_ROUNDS = 16

Pair = tuple[int, int]
"""A pair is two players, with the lower number first."""


class Round(NamedTuple):
    """Seats the players, each of whom is a number that stays the same all night."""

    tables: tuple[tuple[int, ...], ...]
    """Each is clockwise, so the first and third of four are partners. Tables of three are last."""
    out: tuple[int, ...] = ()

    @property
    def at_three(self) -> tuple[int, ...]:
        return tuple(player for table in self.tables if len(table) == 3 for player in table)

    @property
    def players(self) -> tuple[int, ...]:
        """Return everyone who is there, in the order of their seats and then those sitting out."""
        return (*(player for table in self.tables for player in table), *self.out)


class Meetings(NamedTuple):
    """Counts how often each pair has met. At a table of three, everyone is an opponent."""

    partners: Counter[Pair]
    opponents: Counter[Pair]


def count_meetings(rounds: Iterable[Round]) -> Meetings:
    meetings = Meetings(Counter(), Counter())
    for table in (table for each in rounds for table in each.tables):
        for one, other in combinations(table, 2):
            across = len(table) == 4 and table.index(other) - table.index(one) == 2
            counts = meetings.partners if across else meetings.opponents
            counts[min(one, other), max(one, other)] += 1
    return meetings


def table_sizes(players: int, sit_out: bool = False) -> tuple[int, ...]:
    """Return how many sit at each table. Anyone who is left over sits out."""
    threes = 0 if sit_out else {2: 2, 3: 1}.get(players % 4, 0)
    return (4,) * ((players - 3 * threes) // 4) + (3,) * threes


def seated(order: Sequence[int], sizes: Iterable[int]) -> Round:
    """Return the round that fills tables of these sizes in this order, with the rest out."""
    tables, start = [], 0
    for size in sizes:
        tables.append(tuple(order[start : start + size]))
        start += size
    return Round(tuple(tables), tuple(sorted(order[start:])))
