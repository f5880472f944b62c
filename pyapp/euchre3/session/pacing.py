"""Runs long work on the page's only thread without freezing it."""

import asyncio
from collections.abc import AsyncIterator, Generator, Iterator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

# Yielding this often holds 60 frames a second. It must be sleep(0): a timer costs whole frames.
SLICE = 0.008


async def sliced(steps: Iterator[T]) -> AsyncIterator[T]:
    """Yield the same steps, and give the page a turn between slices of them."""
    due = monotonic() + SLICE
    for step in steps:
        yield step
        if monotonic() >= due:
            await asyncio.sleep(0)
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
        await asyncio.sleep(0)
        due = monotonic() + SLICE
        try:
            while monotonic() < due:
                next(work)
        except StopIteration as done:
            result: T = done.value
            return result
