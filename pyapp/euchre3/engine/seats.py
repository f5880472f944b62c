"""The three seats."""

from typing import TypeAlias

Seat: TypeAlias = int
SEATS = (0, 1, 2)


def left_of(seat: Seat) -> Seat:
    return (seat + 1) % 3
