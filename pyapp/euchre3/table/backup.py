"""Every past game in one file: a heading line, then one save to a line."""

import json
from collections.abc import Iterator

from euchre3.table.save import MAX_LENGTH as LONGEST_SAVE
from euchre3.table.save import Save, check_version, field, read_json

VERSION = 1
MAX_BYTES = 100_000_000
KIND = "euchre3 games"


def heading(games: int) -> str:
    return json.dumps({"file": KIND, "version": VERSION, "games": games})


def read(text: str) -> Iterator[tuple[Save, float]]:
    """Each game, with the share of the file read. A fault raises a ValueError that names its line.

    The fault may be at the very end, so nothing should be kept until all has been read.
    """
    expected, found, start = None, 0, 0
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    for number in range(1, text.count("\n") + 2):
        end = text.find("\n", start)
        line, start = text[start : end if end >= 0 else None].strip("\ufeff \t"), end + 1
        if not line or (expected is None and KIND not in line):
            continue
        try:
            data = read_json(line, LONGEST_SAVE)
            if expected is None:
                check_version(data, VERSION)
                expected = field(data, "games", int)
                continue
            save = Save.from_data(data)
            if save.game.winner is None:
                raise ValueError("Its game isn't finished.")
        except ValueError as error:
            raise ValueError(f"Line {number} of the file: {error}") from None
        found += 1
        yield save, min(1, found / max(1, expected))
    if expected is None:
        raise ValueError("That is not a file of exported games.")
    if found != expected:
        raise ValueError(
            f"The file should have {expected} games but has {found}: it is cut short or altered."
        )
