"""A revision is the number of a position at a table, and it only ever rises.

A move is sent with the revision that it answers, so a move that arrives twice or late is ignored.
Messages and stored tables hold revisions, so the formula is frozen.
"""

_PER_HAND, _PER_GAME = 100, 1_000_000


def revision_at(game: int, hand: int, moves: int) -> int:
    """Return the revision after this many moves of a hand. Games and hands count from 1."""
    return game * _PER_GAME + hand * _PER_HAND + moves


def game_of(revision: int) -> int:
    """Return the number of the game that the revision belongs to."""
    return revision // _PER_GAME
