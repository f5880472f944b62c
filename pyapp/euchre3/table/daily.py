"""The daily game: the same deals for everyone on a date."""

from hashlib import sha256

from euchre3.engine.game import Game
from euchre3.engine.rules import Rules
from euchre3.table.players import seat_players
from euchre3.table.save import Save

SLOT_PREFIX = "daily-"
_PLACES = ("Won", "Came second", "Came third")


def slot_name(date: str, variant: str) -> str:
    return f"{SLOT_PREFIX}{date}-{variant}"


def deal(date: str, variant: str) -> Save:
    """`date` is the player's own, such as "2026-12-25"."""
    seed = int.from_bytes(sha256(f"euchre3:daily:{date}:{variant}".encode()).digest()[:16])
    players = seat_players((None, "strong", "strong"), repeatable=True)
    return Save.new(Game.new(Rules(variant), seed), players, daily=date)


def result(save: Save, url: str) -> str:
    """Something to tell friends, with no word of any deal."""
    mine, *others = save.game.scores
    place = _PLACES[sum(score > mine for score in others)]
    scores = "–".join(map(str, (mine, *sorted(others, reverse=True))))
    helped = f", with {' and '.join(sorted(save.assists))}" if save.assists else ""
    title = f"Euchre for three: daily {save.game.rules.variant.title()}, {save.daily}"
    return f"{title}\n{place}, {scores}{helped}\n{url}"
