"""Writes a record that says who sat where. Its text is laid out in engine/records.py."""

from collections.abc import Sequence

from euchre3.engine import records
from euchre3.engine.arguments import checked_seat
from euchre3.engine.game import Game
from euchre3.engine.players import Player, clean_name
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS


def write_record(game: Game, players: Sequence[Player], seat: Seat) -> str:
    """A version 2 record. `seat` is its owner's. Bots keep their levels but not their seeds."""
    named = tuple(Player(clean_name(player.name), player.level) for player in players)
    if len(named) != len(SEATS) or not all(player.name for player in named):
        raise ValueError("A record needs three players, each with a name.")
    seat = checked_seat(game.rules.seating, seat, "seat")
    return records.write(records.Record(game.rules, game.seed, game.hands, named, seat))
