"""Reads the file that a command is given, where "-" is standard input."""

import sys
from pathlib import Path

from euchre3.formats.text import decode_text


def read_text(name: str, max_bytes: int, holds: str, hint: str = "") -> str:
    """Return the file's text, or raise a ValueError. The hint is for a file that won't open."""
    try:
        if name == "-":
            data = sys.stdin.buffer.read(max_bytes + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(max_bytes + 1)
    except OSError as error:
        raise ValueError(f"Can't read it: {error.strerror}.{hint}") from None
    if len(data) > max_bytes:
        raise ValueError(f"That is too big for {holds}: the limit is {max_bytes:,} bytes.")
    return decode_text(data)


def file_title(name: str) -> str:
    """Return what an error message calls the file."""
    return "standard input" if name == "-" else name[:200]
