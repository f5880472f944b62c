"""Writes a record that says who sat where. Its text is laid out in engine/records.py."""

from collections.abc import Sequence

from euchre3.engine import records
from euchre3.engine.arguments import checked_seat
from euchre3.engine.game import Game
from euchre3.engine.players import Player, clean_name
from euchre3.engine.seating import Seat


def write_record(game: Game, players: Sequence[Player], seat: Seat) -> str:
    """Write the version 2 record of the player in `seat`. Bots' seeds are left out."""
    named = tuple(Player(clean_name(player.name), player.level) for player in players)
    if len(named) != len(game.rules.seats) or not all(player.name for player in named):
        raise ValueError("A record needs a player with a name for each seat.")
    seat = checked_seat(game.rules.seating, seat, "seat")
    return records.write(records.Record(game.rules, game.seed, game.hands, named, seat))
