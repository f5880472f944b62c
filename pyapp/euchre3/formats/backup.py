"""Every past game in one file: a heading line, then one save to a line."""

import json
from collections.abc import Iterator

from euchre3.formats.fields import field, read_json, version_of
from euchre3.formats.save import MAX_LENGTH as LONGEST_SAVE
from euchre3.formats.save import Save

VERSION = 1
MAX_BYTES = 100_000_000
KIND = "euchre3 games"


def heading(games: int, practice: str = "") -> str:
    """`practice` is the stored text of the player's drills."""
    more = {"practice": practice} if practice else {}
    return json.dumps({"file": KIND, "version": VERSION, "games": games, **more})


def practice_in(text: str) -> str:
    """Of a file that `read` has found sound. Empty if it has none."""
    at = text.index(KIND)
    start = max(text.rfind(line_end, 0, at) for line_end in "\r\n") + 1
    line = text[start : start + LONGEST_SAVE].replace("\xa0", " ").splitlines()[0]
    data = read_json(line.strip("\ufeff \t"), LONGEST_SAVE)
    return field(data, "practice", str) if isinstance(data, dict) and "practice" in data else ""


def is_backup(text: str) -> bool:
    return KIND in text[:1000]


def read(text: str) -> Iterator[tuple[Save, float]]:
    """Each game, with the share of the file read. A fault raises a ValueError that names its line.

    The fault may be at the very end, so nothing should be kept until all has been read.
    """
    expected, found, start = None, 0, 0
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    text = text.replace("\xa0", " ")  # An export is ASCII, so a no-break space came from handling.
    for number in range(1, text.count("\n") + 2):
        end = text.find("\n", start)
        line, start = text[start : end if end >= 0 else None].strip("\ufeff \t"), end + 1
        if not line or (expected is None and KIND not in line):
            continue
        try:
            if expected is None:
                data = read_json(line, LONGEST_SAVE)
                version_of(data, VERSION)
                expected = field(data, "games", int)
                continue
            save = Save.from_text(line)
            if save.game.winner is None:
                raise ValueError("Its game isn't finished.")
        except ValueError as error:
            raise ValueError(f"Line {number} of the file: {error}") from None
        found += 1
        yield save, min(1, found / max(1, expected))
    if not text.strip():
        raise ValueError("That file is empty.")
    if expected is None:
        raise ValueError("That is not a file of exported games.")
    if found != expected:
        raise ValueError(
            f"The file should have {expected} games but has {found}: it is cut short or altered."
        )
