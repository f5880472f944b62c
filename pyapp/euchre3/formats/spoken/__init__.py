"""Reads a position from a real table, typed as people say it.

`cards` and `clauses` are the grammar, and know no rules. `meaning` finds the moves that a clause
stands for in a `Position`, and `reading` puts them together.
"""

from euchre3.formats.spoken.meaning import awaited
from euchre3.formats.spoken.position import ME, SEAT_WORDS, Position
from euchre3.formats.spoken.reading import Facts, read_facts, read_position, read_scores

__all__ = [
    "ME",
    "SEAT_WORDS",
    "Facts",
    "Position",
    "awaited",
    "read_facts",
    "read_position",
    "read_scores",
]
