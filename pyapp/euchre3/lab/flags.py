"""Reads the lab's command-line flags."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from pathlib import Path


def whole_number(least: int, most: int = 10**9) -> Callable[[str], int]:
    """Return an argparse type that accepts whole numbers in this range."""

    def read(text: str) -> int:
        digits = text.strip().replace(",", "").replace("_", "")
        if not (digits.isdecimal() and len(digits) < 100 and least <= int(digits) <= most):
            raise ArgumentTypeError(f"give a whole number from {least} to {most:,}, not {text!r}")
        return int(digits)

    return read


def file_to_write(text: str) -> Path:
    """Read the name of a file, and refuse it before a long run if it has nowhere to go."""
    if not Path(text).parent.is_dir() or Path(text).is_dir():
        raise ArgumentTypeError(f"name a file in a folder that exists, not {text}")
    return Path(text)
