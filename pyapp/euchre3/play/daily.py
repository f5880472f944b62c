"""The daily game: the same deals for everyone on a date."""

from hashlib import sha256

from euchre3.engine.game import Game
from euchre3.engine.rules import Rules
from euchre3.formats.save import GameKind, Save
from euchre3.play.seating import seat_players


def daily_origin(date: str, game: str) -> str:
    return f"daily-{date}-{game}"


def deal_daily(date: str, game: str) -> Save:
    """`date` is the player's own, such as "2026-12-25"."""
    seed = int.from_bytes(sha256(f"euchre3:daily:{date}:{game}".encode()).digest()[:16])
    players = seat_players((None, "strong", "strong"), repeatable=True)
    dealt, origin = Game.new(Rules(game), seed), daily_origin(date, game)
    return Save.new(dealt, players, kind=GameKind.DAILY, origin=origin, daily=date)
