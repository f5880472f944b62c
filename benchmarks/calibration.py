"""Measures how slow this machine is, so that timed targets mean the same on any."""

from functools import cache
from time import process_time

REFERENCE_SECONDS = 0.042
"""What the loop takes on the machine that the targets are for. docs/speed.md says which."""


def _loop_seconds() -> float:
    """Time a fixed piece of plain Python, which uses none of the project's code."""
    start, counts = process_time(), dict[tuple[int, ...], int]()
    for number in range(100_000):
        key = tuple(sorted((number % 7, number % 5, number % 3)))
        counts[key] = counts.get(key, 0) + 1
    return process_time() - start


@cache
def slowness() -> float:
    """Return the factor by which timed targets are eased here. A faster machine's is 1."""
    seconds = min(_loop_seconds() for _ in range(7))
    factor = max(1.0, seconds / REFERENCE_SECONDS)
    print(f"The calibration loop took {1000 * seconds:.0f} ms: timed targets scale by {factor:.2f}")
    return factor
