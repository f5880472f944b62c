"""Reads the lab's command-line flags."""

from argparse import ArgumentTypeError
from collections.abc import Callable


def whole_number(least: int, most: int = 10**9) -> Callable[[str], int]:
    """Return an argparse type that accepts whole numbers in this range."""

    def read(text: str) -> int:
        digits = text.strip().replace(",", "").replace("_", "")
        if not (digits.isdecimal() and len(digits) < 100 and least <= int(digits) <= most):
            raise ArgumentTypeError(f"give a whole number from {least} to {most:,}, not {text!r}")
        return int(digits)

    return read
