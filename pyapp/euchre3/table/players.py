"""Who sits in each seat."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from euchre3.engine.board import SEATS

BOT_NAMES = ("Hare", "Fox", "Owl")
YOU = "You"
MAX_NAME = 16

# Controls, and the marks that would reorder the text round a name.
_UNPRINTABLE = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF], " "
) | dict.fromkeys(range(0xD800, 0xE000), "")


class Player(NamedTuple):
    name: str
    level: str | None = None
    """A bot's level, or None for a person."""
    seed: int = 0


def fresh_seed(bits: int = 128) -> int:
    return int.from_bytes(os.urandom(bits // 8))


def clean_name(name: str) -> str:
    return " ".join(name.translate(_UNPRINTABLE).split())[:MAX_NAME].strip()


def seat_players(
    levels: Sequence[str | None], names: Sequence[str] = ("", "", ""), *, repeatable: bool = False
) -> tuple[Player, ...]:
    """Players with names that differ. `repeatable` gives the bots the same seeds every time."""
    players: list[Player] = []
    for seat in SEATS:
        if level := levels[seat]:
            player = Player(BOT_NAMES[seat], level, seat if repeatable else fresh_seed(32))
        else:
            unnamed = YOU if levels.count(None) == 1 else f"Player {seat + 1}"
            player = Player(clean_name(names[seat]) or unnamed)
        while any(player.name.casefold() == other.name.casefold() for other in players):
            player = player._replace(name=f"{player.name[: MAX_NAME - 4]} ({len(players) + 1})")
        players.append(player)
    return tuple(players)
