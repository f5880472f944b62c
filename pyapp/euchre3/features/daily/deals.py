"""The daily game: the same deals for everyone on a date."""

import json
from hashlib import sha256

from euchre3.engine.game import Game
from euchre3.engine.rules import Rules
from euchre3.formats.fields import NewerFormat, field, read_json, version_of
from euchre3.session.players import seat_players
from euchre3.storage.save import SEED, GameKind, Save
from euchre3.storage.store import Store

SEEN_KEY = "dailies-seen"
"""Lists the daily games that this browser has dealt, since the games themselves can be removed."""
_VERSION = 1
_MOST_SEEN = 30
_MAX_LENGTH = 100_000


def daily_origin(date: str, game: str) -> str:
    return f"daily-{date}-{game}"


def deal_daily(date: str, game: str) -> Save:
    """`date` is the player's own, such as "2026-12-25"."""
    seed = int.from_bytes(sha256(f"euchre3:daily:{date}:{game}".encode()).digest()[:16])
    players = seat_players((None, "strong", "strong"), repeatable=True)
    dealt, origin = Game.new(Rules(game), seed), daily_origin(date, game)
    return Save.new(dealt, players, kind=GameKind.DAILY, origin=origin, daily=date)


def was_seen(store: Store, date: str, game: str) -> bool:
    return f"{date} {game}" in (_read_seen(store) or ())


def deal_and_note_daily(store: Store, date: str, game: str) -> Save:
    """Deal the game. If it has been dealt here before, it is marked as played with that help."""
    save = deal_daily(date, game)
    if was_seen(store, date, game):
        return save._replace(assists=frozenset({SEED}))
    if (seen := _read_seen(store)) is not None:
        latest = [*seen, f"{date} {game}"][-_MOST_SEEN:]
        store.set(SEEN_KEY, json.dumps({"version": _VERSION, "seen": latest}))
    return save


def _read_seen(store: Store) -> list[str] | None:
    """Return None if a newer release wrote the list, which is then left alone."""
    try:
        data = read_json(store.get(SEEN_KEY) or "", _MAX_LENGTH)
        version_of(data, _VERSION)
        return [each for each in field(data, "seen", list) if isinstance(each, str)]
    except NewerFormat:
        return None
    except ValueError:
        return []
