"""Describes who sits in a seat."""

from typing import NamedTuple
from unicodedata import normalize

MAX_NAME = 16
"""A seat has room for a name this long."""
MAX_FULL_NAME = 40
"""A person's name may be typed this long."""
GAP, _ENDING = "…", 7

# Controls, and the marks that would reorder the text round a name.
_UNPRINTABLE = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF], " "
) | dict.fromkeys(range(0xD800, 0xE000), "")


class Player(NamedTuple):
    name: str
    level: str | None = None
    """This is a bot's level, or None for a person."""
    seed: int = 0
    ruthless: bool = False
    """If true, anything goes at this table. It is the same for every seat."""


def clean_name(name: str, longest: int = MAX_NAME) -> str:
    """Return a typed name as it is shown. One that is too long has "…" in place of its middle.

    Merely cutting off its end could make it someone else's name.
    """
    name = " ".join(name.translate(_UNPRINTABLE).split())
    if len(name) <= longest:
        return name
    return name[: longest - len(GAP) - _ENDING].rstrip() + GAP + name[-_ENDING:].lstrip()


def name_key(name: str) -> str:
    """Return what two names share if they differ only in case or spacing, and so are one person."""
    return "".join(normalize("NFKC", name).casefold().split())
