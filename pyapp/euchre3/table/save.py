"""A saved game: the record, and who played it and how. docs/formats.md describes the text."""

import json
from datetime import datetime
from typing import Any, NamedTuple

from euchre3.ai import LEVELS
from euchre3.engine import records
from euchre3.engine.board import SEATS, Seat
from euchre3.engine.game import Game
from euchre3.engine.players import Player, clean_name
from euchre3.table.players import fresh_seed

VERSION = 1
MAX_LENGTH = 2 * records.MAX_LENGTH
HINT, UNDO, SEED = ASSISTS = ("hint", "undo", "seed")


class NewerSave(ValueError):
    """A later release wrote it."""


class Save(NamedTuple):
    id: str
    revision: int
    started: str
    """The local date and time, in ISO 8601."""
    players: tuple[Player, ...]
    assists: frozenset[str]
    game: Game
    daily: str = ""
    """The date, if this is a daily game."""

    @classmethod
    def new(cls, game: Game, players: tuple[Player, ...], *assists: str, daily: str = "") -> "Save":
        started = datetime.now().isoformat(timespec="seconds")
        return cls(f"{fresh_seed(64):016x}", 0, started, players, frozenset(assists), game, daily)

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if self.players[seat].level is None)

    def revised(self, game: Game, *assists: str) -> "Save":
        marked = self.assists.union(assists)
        return self._replace(revision=self.revision + 1, game=game, assists=marked)

    def to_data(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "id": self.id,
            "revision": self.revision,
            "started": self.started,
            "players": [player._asdict() for player in self.players],
            "assists": sorted(self.assists),
            "daily": self.daily,
            # For the start screen, which shows the score before Python is up. Never read back.
            "summary": {
                "game": self.game.rules.variant,
                "scores": self.game.scores,
                "finished": self.game.winner is not None,
            },
            "record": self.game.to_text(),
        }

    def to_text(self) -> str:
        return json.dumps(self.to_data())

    @classmethod
    def from_text(cls, text: str) -> "Save":
        """Raises a ValueError that names what is wrong."""
        return cls.from_data(read_json(text, MAX_LENGTH))

    @classmethod
    def from_data(cls, data: object) -> "Save":
        check_version(data, VERSION)
        players = tuple(map(_read_player, field(data, "players", list)))
        if len(players) != 3:
            raise ValueError("It doesn't name three players.")
        started, daily = field(data, "started", str), field(data, "daily", str)
        for moment in filter(None, (started or "?", daily)):
            try:
                datetime.fromisoformat(moment)
            except ValueError:
                raise ValueError("Its date is damaged.") from None
        assists = field(data, "assists", list)
        if any(assist not in ASSISTS for assist in assists):
            raise ValueError("Its “assists” are damaged.")
        identity = field(data, "id", str)
        if not (identity.isascii() and identity.isalnum() and len(identity) <= 32):
            raise ValueError("Its “id” is damaged.")
        revision, game = field(data, "revision", int), Game.from_text(field(data, "record", str))
        return cls(identity, revision, started, players, frozenset(assists), game, daily)


def read_json(text: str, limit: int) -> object:
    if len(text) > limit:
        raise ValueError(f"It is too long: the limit is {limit:,} characters.")
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise ValueError("It is cut short or garbled.") from None


def check_version(data: object, version: int) -> None:
    found = field(data, "version", int)
    if found > version:
        raise NewerSave("It comes from a newer release.")
    if found < 1:
        raise ValueError("Its “version” is damaged.")


def field(data: object, name: str, kind: type) -> Any:
    if not isinstance(data, dict) or type(data.get(name)) is not kind:
        raise ValueError(f"Its “{name}” is missing or damaged.")
    return data[name]


def _read_player(data: Any) -> Player:
    name, seed = clean_name(field(data, "name", str)), field(data, "seed", int)
    level = data.get("level")
    if not name or level not in (None, *LEVELS):
        raise ValueError("One of its players is damaged.")
    return Player(name, level, seed)
