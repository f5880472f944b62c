"""Runs long computations that pause often, so that the page stays responsive."""

from collections.abc import Generator, Iterator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]
"""Work is a computation that pauses after each short step, and returns a T."""


def last(steps: Iterator[T]) -> Work[T]:
    """Return the last of the steps, with a pause after each."""
    for step in steps:
        latest = step
        yield
    return latest


def finish(work: Work[T]) -> T:
    """Do all the work at once."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
