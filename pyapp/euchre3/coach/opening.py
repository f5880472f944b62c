"""Opens pasted or uploaded text, be it a record or a link."""

import re

from euchre3.coach import fragments
from euchre3.coach.links import Shared, read_link
from euchre3.engine import records
from euchre3.engine.game import Game
from euchre3.engine.notation import visible

_RECORD = re.compile(r"euchre3[\s>]+record[\s>]+\d|end[\s>]+of[\s>]+record", re.IGNORECASE)


def open_text(text: str) -> Shared:
    """A record is seen from seat 0. Raises a ValueError that names the line or the cause."""
    if len(text) > records.MAX_LENGTH or _RECORD.search(visible(text)):
        return Shared(0, game=Game.from_text(text))
    if fragments.looks_like_one(text):
        return read_link(text)
    if not visible(text).strip():
        raise ValueError("There is nothing to read: it is empty.")
    raise ValueError(
        "That is neither a record, which starts with “Euchre3 record”, "
        "nor a link to a position, a hand or a game."
    )
