"""Long work on the page's only thread, without freezing it."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

# Yielding this often holds 60 frames a second. It must be sleep(0): a timer costs whole frames.
SLICE = 0.008


async def sliced(steps: Iterator[T]) -> AsyncIterator[T]:
    """The same steps, with the page given a turn between slices of them."""
    due = monotonic() + SLICE
    for step in steps:
        yield step
        if monotonic() >= due:
            await asyncio.sleep(0)
            due = monotonic() + SLICE


async def last_of(steps: Iterator[T], deadline: float = float("inf")) -> T:
    """The last step, or the latest one when `monotonic()` passes the deadline."""
    due = monotonic() + SLICE
    for step in steps:
        latest, now = step, monotonic()
        if now >= deadline:
            break
        if now >= due:
            await asyncio.sleep(0)
            due = monotonic() + SLICE
    return latest
