"""Opens pasted or uploaded text, be it a record or a link."""

import re

from euchre3.ai import LEVELS
from euchre3.engine import records
from euchre3.engine.game import Game
from euchre3.engine.notation import quoted, visible
from euchre3.formats.envelope import find_link
from euchre3.formats.links import Shared as Shared
from euchre3.formats.links import read_link

_RECORD = re.compile(r"euchre3[\s>]+record[\s>]+\d|end[\s>]+of[\s>]+record", re.IGNORECASE)


def read_shared(text: str) -> Shared:
    """Raises a ValueError that names the line or the cause."""
    if len(text) > records.MAX_LENGTH or _RECORD.search(visible(text)):
        return _read_record(text)
    if link := find_link(text):
        return read_link(link)
    if not visible(text).strip():
        raise ValueError("There is nothing to read: it is empty.")
    raise ValueError(
        "That is neither a record, which starts with “Euchre3 record”, "
        "nor a link to a position, a hand or a game."
    )


def _read_record(text: str) -> Shared:
    rules, seed, hands, players, seat = records.read(text)
    for player in players or ():
        if player.level is not None and player.level not in LEVELS:
            raise ValueError(
                f"A player in the record is a bot of level {quoted(player.level)}, "
                f"and the levels are {', '.join(LEVELS)}."
            )
    return Shared(seat, game=Game(rules, seed, hands), players=players)
