"""Who sits in each seat."""

import os
from collections.abc import Sequence

from euchre3.engine.board import SEATS
from euchre3.engine.players import MAX_NAME, Player, clean_name

BOT_NAMES = ("Hare", "Fox", "Owl")
YOU = "You"


def fresh_seed(bits: int = 128) -> int:
    return int.from_bytes(os.urandom(bits // 8))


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
