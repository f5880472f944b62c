"""Runs a part's jobs, and states a share of them."""

from collections.abc import Callable
from math import sqrt
from typing import TypeVar

from tqdm import tqdm

from euchre3.lab.arena import Z, in_parallel

T = TypeVar("T")


def share(hits: int, trials: int) -> str:
    """Describe a share of trials, with Wilson's 95% interval."""
    if not trials:
        return "none to count"
    center = (hits + Z * Z / 2) / (trials + Z * Z)
    margin = Z * sqrt(hits * (trials - hits) / trials + Z * Z / 4) / (trials + Z * Z)
    low, high = max(0, center - margin), center + margin
    return f"{hits} of {trials}, {hits / trials:.1%} ({low:.1%} to {high:.1%})"


def run(job: Callable[[int], T], size: int, jobs: int) -> list[T]:
    return list(tqdm(in_parallel(job, size, jobs), total=size, leave=False, disable=None))
