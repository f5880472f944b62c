"""Checks what a caller passes to the public interface."""

from collections.abc import Sequence, Sized
from operator import index
from typing import Any

from euchre3.engine.seating import Scores, Seat, Seating

COUNT_WORDS = ("none", "one", "two", "three", "four", "five")


def whole_number(value: Any) -> int | None:
    """Return the value as an int, if it is an integer of any library's. True and False are not."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None


def check_type(value: object, kind: type, wanted: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{wanted}, not {type(value).__name__}.")


def seats_in_words(seating: Seating) -> str:
    """Return the seats' numbers as a choice, such as "0, 1 or 2"."""
    *others, last = seating.seats
    return f"{', '.join(map(str, others))} or {last}"


def checked_seat(seating: Seating, value: object, role: str) -> Seat:
    seat = whole_number(value)
    if seat is None or seat not in seating.seats:
        raise ValueError(f"The {role} must be {seats_in_words(seating)}, not {value!r}.")
    return seat


def checked_scores(seating: Seating, scores: Sequence[int] | None) -> Scores:
    """Return the scores as a tuple of ints. With none given, nobody has scored."""
    if scores is None:
        return seating.no_points
    wanted = f"Scores are {COUNT_WORDS[len(seating.seats)]} whole numbers"
    check_type(scores, Sized, f"{wanted}, such as {seating.no_points}")
    negative_or_no_number = any(not hasattr(n, "__index__") or n < 0 for n in scores)
    if len(scores) != len(seating.seats) or negative_or_no_number:
        raise ValueError(f"{wanted}, none negative, not {scores!r}.")
    numbers = tuple(map(int, scores))
    if any(numbers[seat] != numbers[team[0]] for team in seating.teams for seat in team):
        raise ValueError(f"Partners have the same score, as in (3, 5, 3, 5), not {scores!r}.")
    return numbers
