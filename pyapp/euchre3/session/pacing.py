"""Runs long work on the page's only thread without freezing it."""

import asyncio
from collections.abc import AsyncIterator, Generator, Iterator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

# Yielding this often holds 60 frames a second. It must be sleep(0): a timer costs whole frames.
SLICE = 0.008
_SPARE_SLICES = 5
"""This many slices about fill the longest time that a browser offers to be idle."""
_paused: list[None] = []
"""This has an item for each piece of work that someone is waiting for."""


async def _pause() -> None:
    _paused.append(None)
    try:
        await asyncio.sleep(0)
    finally:
        _paused.pop()


async def sliced(steps: Iterator[T]) -> AsyncIterator[T]:
    """Yield the same steps, and give the page a turn between slices of them."""
    due = monotonic() + SLICE
    for step in steps:
        yield step
        if monotonic() >= due:
            await _pause()
            due = monotonic() + SLICE


async def last_of(steps: Iterator[T], deadline: float) -> T:
    """Return the last step, or the latest one once `monotonic()` passes the deadline."""
    async for step in sliced(steps):
        latest = step
        if monotonic() >= deadline:
            break
    return latest


async def result_of(work: Generator[None, None, T]) -> T:
    """Return what the work returns. The page gets a turn first, to show that work has begun."""
    while True:
        await _pause()
        due = monotonic() + SLICE
        try:
            while monotonic() < due:
                next(work)
        except StopIteration as done:
            result: T = done.value
            return result


async def work_briefly(work: Iterator[None]) -> bool:
    """Do a few slices of work that can wait, but none beside other work. Tell if it is done."""
    for _ in range(_SPARE_SLICES):
        if _paused:
            break
        due = monotonic() + SLICE
        if not any(monotonic() >= due for _ in work):
            return True
        await asyncio.sleep(0)
    return False
