"""Deals the daily game, and remembers which daily games this browser has seen."""

from hashlib import sha256

from euchre3.engine.game import Game
from euchre3.engine.rules import Rules
from euchre3.session.players import seat_players
from euchre3.storage.save import SEED, GameKind, Save
from euchre3.storage.store import Entries, Store, StoreRow, json_list
from euchre3.storage.stored_value import stored_entries

_VERSION = 1
_MOST_SEEN = 30


def _merge_by_date(ours: Entries, theirs: Entries) -> Entries:
    """Keep both lists, in order of date, because the first on the list are the first dropped."""
    return dict(sorted((theirs | ours).items()))


STORE = StoreRow(
    "dailies-seen",
    "daily deals seen",
    json_list(_VERSION, "seen", str)._replace(merge=_merge_by_date),
)
"""This lists the daily games dealt here, since the games themselves can be removed."""


def daily_origin(date: str, game: str) -> str:
    """Return the `origin` by which a daily game's save is found again."""
    return f"daily-{date}-{game}"


def deal_daily(date: str, game: str) -> Save:
    """Deal the game for the player's own date, such as "2026-12-25", against strong bots."""
    rules = Rules(game)
    seed = int.from_bytes(sha256(f"euchre3:daily:{date}:{game}".encode()).digest()[:16])
    players = seat_players([None, *("strong" for _ in rules.seats[1:])], repeatable=True)
    dealt, origin = Game.new(rules, seed), daily_origin(date, game)
    return Save.new(dealt, players, kind=GameKind.DAILY, origin=origin, daily=date)


def was_seen(store: Store, date: str, game: str) -> bool:
    return f"{date} {game}" in stored_entries(store, STORE).get()


def deal_and_note_daily(store: Store, date: str, game: str) -> Save:
    """Deal the game. If it has been dealt here before, mark it as played with that help."""
    save = deal_daily(date, game)
    if was_seen(store, date, game):
        return save._replace(assists=frozenset({SEED}))
    seen = stored_entries(store, STORE)
    latest = [*seen.get(), f"{date} {game}"][-_MOST_SEEN:]
    seen.set({name: name for name in latest})
    return save
