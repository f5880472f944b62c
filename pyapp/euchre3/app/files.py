"""Reads a file that the player chose."""

from euchre3.app.panel import ChosenFile
from euchre3.formats.text import decode_text


async def text_of(file: ChosenFile, most_bytes: int) -> str:
    """Return the file's text. Raises a ValueError if it is too big, or isn't text."""
    if file.size > most_bytes:
        raise ValueError(f"That file is too big: the limit is {most_bytes / 1e6:g} MB.")
    return decode_text(await file.read())
