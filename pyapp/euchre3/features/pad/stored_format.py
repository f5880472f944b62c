"""Reads and writes the score pad and its games as JSON. docs/formats.md describes the text."""

import json
from datetime import datetime
from functools import lru_cache
from typing import Any

from euchre3.engine.players import MAX_FULL_NAME, clean_name
from euchre3.engine.rules import Rules
from euchre3.features.pad.model import (
    PENALTIES,
    TRICKS,
    HandForm,
    Pad,
    PadGame,
    PadHand,
    with_defaults,
)
from euchre3.formats.fields import build, field, json_data, read_versioned, require
from euchre3.storage.saved_games import short_hash

VERSION = 2


def write_pad(pad: Pad) -> str:
    games = {"game": _game_data(pad.game), "before": [*map(_game_data, pad.before)]}
    return json.dumps({"version": VERSION, "entry": json_data(pad.entry), **games})


def read_pad(text: str) -> Pad:
    """Read a pad of any version, or raise a ValueError that names what is wrong."""
    data = read_versioned(text, VERSION)
    added = _added_since_version_1(data, text) if data["version"] == 1 else {}
    stored = (field(data, "game", dict), *field(data, "before", list))
    game, *before = (_checked_game(build(dict, each, "before") | added) for each in stored)
    entry = field(data, "entry", HandForm)
    require(entry.correcting in (None, *range(len(game.hands))), "correcting")
    if entry.hand:
        _check_hand(entry.hand, game.rules)
    return Pad(game, entry, tuple(before))


def write_game(game: PadGame) -> str:
    return json.dumps({"version": VERSION, **_game_data(game)})


@lru_cache(maxsize=64)  # Every tap adds up the evening's games.
def read_game(text: str) -> PadGame:
    """Read one game, or raise a ValueError that names what is wrong."""
    return _checked_game(read_versioned(text, VERSION))


def _added_since_version_1(data: Any, text: str) -> dict[str, object]:
    """Return the names and the id for a version 1 game. The same pad gets the same id anywhere."""
    names = field(data, "names", list[str])
    if field(data, "begun", bool):
        return {"id": f"0{short_hash(text)}-0", "names": [*with_defaults(names)]}
    return {"id": "", "names": names}


def _game_data(game: PadGame) -> dict[str, object]:
    rules = {"variant": game.rules.variant, "rules": game.rules.changes()}
    return {**json_data(game._replace(hands_to_play=0)), **rules}


def _checked_game(data: dict[str, Any]) -> PadGame:
    rules = Rules.from_words(field(data, "variant", str), field(data, "rules", dict[str, str]))
    game, seats = build(PadGame, data | {"rules": rules, "hands_to_play": 0}), rules.seats
    for hand in game.hands:
        _check_hand(hand, rules)
        require(hand.complete, "tricks")
    for name in ("started", "named"):
        if data.get(name):
            field(data, name, datetime)
    require(len(game.names) in (len(seats), len(seats) + rules.seating.has_partners), "names")
    require(game.first_dealer in seats, "first_dealer")
    require(game.next_dealer in (None, *seats), "next_dealer")
    wins = game.earlier_wins
    require(not wins or (len(wins) == len(seats) and min(wins) >= 0), "earlier_wins")
    return game._replace(names=tuple(clean_name(name, MAX_FULL_NAME) for name in game.names))


def _check_hand(hand: PadHand, rules: Rules) -> None:
    require(hand.maker in (None, *rules.seats), "maker")
    require(hand.dealer in (None, *rules.seats), "dealer")
    require(hand.tricks in (None, *TRICKS), "tricks")
    require(hand.penalty in (0, *PENALTIES), "penalty")
    if not hand.fits(rules):
        raise ValueError("One of its hands can’t happen under its rules.")
