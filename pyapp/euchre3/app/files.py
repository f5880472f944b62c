"""Reads a file that the player chose."""

from typing import Protocol

from euchre3.app.intents import Intent
from euchre3.formats.text import decode_text


class ChosenFile(Protocol):
    """A file that the player picked from their device."""

    size: int
    """The file's length in bytes."""

    async def read(self) -> bytes:
        """Return all of the file's bytes."""


class FileChosen(Intent):
    """The player has picked a file with a FilePicker."""

    file: ChosenFile


async def text_of(file: ChosenFile, most_bytes: int) -> str:
    """Return the file's text. Raises a ValueError if it is too big, or isn't text."""
    if file.size > most_bytes:
        raise ValueError(f"That file is too big: the limit is {most_bytes / 1e6:g} MB.")
    return decode_text(await file.read())
