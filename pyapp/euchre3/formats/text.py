"""Turns a file's bytes into text, for the page and the command alike."""

import json


def decode_text(data: bytes) -> str:
    """Decode UTF-8, UTF-16 and UTF-32, with or without a BOM.

    Records and links are ASCII, so Windows-1252 reads too: its other characters become U+FFFD,
    which their readers take for a space.
    """
    return data.decode(json.detect_encoding(data), "replace")
