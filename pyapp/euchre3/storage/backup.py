"""Reads and writes the exported file: a heading, and then a store or a game on each line.

docs/formats.md describes it.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from euchre3.formats.fields import field, version_of

VERSION = 2
MAX_BYTES = 100_000_000
KIND = "euchre3 games"
_HEADING = re.compile(rf'\{{ *"file": *"{KIND}"')


class GameLine(NamedTuple):
    """The text of a save, with the number of the line that it is on."""

    number: int
    save: str


class StoreLine(NamedTuple):
    """A key of localStorage, with the text that was stored there."""

    key: str
    text: str


def write(saves: Sequence[str], stores: Mapping[str, str]) -> str:
    """Return the file's text, given the text of each save, and that of each store by key."""
    heading = {"file": KIND, "version": VERSION, "games": len(saves), "stores": len(stores)}
    store_lines = (json.dumps({"key": key, "text": text}) for key, text in stores.items())
    return "\n".join((json.dumps(heading), *store_lines, *saves, ""))


def is_backup(text: str) -> bool:
    return KIND in text[:1000]


def read(text: str) -> Iterator[GameLine | StoreLine]:
    """Yield the lines of every export in the text, passing over any words around them.

    A ValueError says that the file is cut short or garbled. That may show only at its very end, so
    nothing should be stored until all of it has been read.
    """
    if not text.strip():
        raise ValueError("That file is empty.")
    # An export is ASCII, so a no-break space came from handling.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    start = _HEADING.search(text)
    if start is None:
        raise ValueError("That is not a file of exported games.")
    expected = found = 0
    for number, data, source in _json_objects(text, start.start()):
        if data.get("file") == KIND:
            _check_count(expected, found)
            try:
                version = version_of(data, VERSION)
                stores = field(data, "stores", int) if version > 1 else 0
                expected, found = field(data, "games", int) + stores, 0
            except ValueError as error:
                raise ValueError(f"Line {number} of the file: {error}") from None
            if isinstance(data.get("practice"), str):  # Version 1 had this one store.
                yield StoreLine("practice", data["practice"])
        else:
            found += 1
            match data:
                case {"key": str(key), "text": str(stored)}:
                    yield StoreLine(key, stored)
                case _:
                    yield GameLine(number, source)
    _check_count(expected, found)


def _json_objects(text: str, start: int) -> Iterator[tuple[int, dict[str, Any], str]]:
    """Yield each JSON object from `start` on, with its line number and its text."""
    decoder, number, end = json.JSONDecoder(), 1, 0
    while start >= 0:
        number += text.count("\n", end, start)
        try:
            data, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            raise ValueError(f"Line {number} of the file is cut short or garbled.") from None
        yield number, data, text[start:end]
        start = text.find('{"', end)


def _check_count(expected: int, found: int) -> None:
    if found != expected:
        raise ValueError(
            f"The export should have {expected + 1:,} lines but has {found + 1:,}: "
            "it is cut short or altered."
        )
