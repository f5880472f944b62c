"""Checks of what a caller passes to the public interface."""

from collections.abc import Sequence, Sized
from operator import index
from typing import Any

from euchre3.engine.seats import SEATS, Seat


def whole_number(value: Any) -> int | None:
    """The value as an int, if it is an integer of any library's. True and False are not."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None


def check_type(value: object, kind: type, wanted: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{wanted}, not {type(value).__name__}.")


def checked_seat(value: object, role: str) -> Seat:
    seat = whole_number(value)
    if seat is None or seat not in SEATS:
        raise ValueError(f"The {role} must be 0, 1 or 2, not {value!r}.")
    return seat


def checked_scores(scores: Sequence[int]) -> tuple[int, int, int]:
    check_type(scores, Sized, "Scores are three whole numbers, such as (0, 0, 0)")
    if len(scores) != 3 or any(not hasattr(n, "__index__") or n < 0 for n in scores):
        raise ValueError(f"Scores are three whole numbers, none negative, not {scores!r}.")
    first, second, third = map(int, scores)
    return (first, second, third)
