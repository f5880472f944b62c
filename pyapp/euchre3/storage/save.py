"""Reads and writes a saved game. docs/formats.md describes the text."""

import json
import os
from datetime import datetime
from enum import StrEnum
from hashlib import sha256
from typing import Any, NamedTuple

from euchre3.ai import LEVELS
from euchre3.engine.game import Game
from euchre3.engine.players import Player, clean_name
from euchre3.engine.seating import Seat
from euchre3.formats.fields import build, field, read_versioned, require

VERSION = 2
HINT, UNDO, SEED = ASSISTS = ("hint", "undo", "seed")
"""These mark a game as played with help. SEED means that its deals were chosen or seen before."""


class GameKind(StrEnum):
    """Says where a game came from."""

    OWN = "own"
    LINK = "link"
    DAILY = "daily"
    PRACTICE = "practice"
    EMBED = "embed"
    REMOTE = "remote"


def local_time(text: str) -> datetime:
    """Read a stored time, ignoring any time zone so that it compares with the local clock."""
    return datetime.fromisoformat(text).replace(tzinfo=None)


def _now() -> str:
    return datetime.now().isoformat(timespec="milliseconds")


class Save(NamedTuple):
    """A game, with who is playing it and how it came to be dealt."""

    id: str
    revision: int
    """This counts the changes that have been made to it."""
    started: str
    """This is the local date and time of the deal, in ISO 8601."""
    played: str
    """This is the time of the last change."""
    players: tuple[Player, ...]
    assists: frozenset[str]
    game: Game
    kind: GameKind
    origin: str
    """This names the link, embed or puzzle that dealt it, so following that again continues it."""
    daily: str
    """This is the date of a daily game, and otherwise empty."""
    seat: Seat | None = None
    """This is this device's seat, in a game that was played across devices."""

    @classmethod
    def new(
        cls,
        game: Game,
        players: tuple[Player, ...],
        *assists: str,
        kind: GameKind = GameKind.OWN,
        origin: str = "",
        daily: str = "",
    ) -> "Save":
        now = _now()
        # With the time in it, an id is new even where a page is given the same random numbers.
        identity = sha256(os.urandom(8) + now.encode()).hexdigest()[:16]
        return cls(identity, 0, now, now, players, frozenset(assists), game, kind, origin, daily)

    @property
    def people(self) -> tuple[Seat, ...]:
        """Return the seats that are not bots."""
        return tuple(seat for seat in self.game.rules.seats if self.players[seat].level is None)

    @property
    def ruthless(self) -> bool:
        return self.players[0].ruthless

    @property
    def own_seat(self) -> Seat:
        """Return the seat from which the game is reviewed, unless another is asked for."""
        return (*self.people, 0)[0] if self.seat is None else self.seat

    def revised(self, game: Game, *assists: str) -> "Save":
        """Return the next revision, which has this game and any further assists."""
        marked = self.assists.union(assists)
        return self._replace(revision=self.revision + 1, played=_now(), game=game, assists=marked)

    def to_text(self) -> str:
        game = self.game
        return json.dumps(
            {
                "version": VERSION,
                "id": self.id,
                "revision": self.revision,
                "started": self.started,
                "played": self.played,
                "kind": self.kind,
                "origin": self.origin,
                "players": [player._asdict() for player in self.players],
                "assists": sorted(self.assists),
                "daily": self.daily,
                **({} if self.seat is None else {"seat": self.seat}),
                # The start screen reads this to name the game before Python has loaded.
                "summary": {
                    "game": game.rules.title,
                    "hand": len(game.hands),
                    "scores": game.scores,
                    "finished": game.winner is not None,
                },
                "record": game.to_text(),
            }
        )

    @classmethod
    def from_text(cls, text: str, key_name: str = "") -> "Save":
        """Read a save and replay its moves, or raise a ValueError that names what is wrong.

        `key_name` is its key without the prefix, which tells a version 1 save's kind.
        """
        data = _read_upgraded(text, key_name)
        header = _header(data)
        players = tuple(map(_checked_player, field(data, "players", list[Player])))
        assists = field(data, "assists", frozenset[str])
        require(assists.issubset(ASSISTS), "assists")
        game = Game.from_text(field(data, "record", str))
        if len(players) != len(game.rules.seats):
            raise ValueError("It doesn't name a player for each seat.")
        seat = field(data, "seat", int) if header.kind is GameKind.REMOTE else None
        require(seat is None or seat in game.rules.seats, "seat")
        return cls(
            header.id,
            header.revision,
            _checked_time(data, "started"),
            header.played,
            players,
            assists,
            game,
            header.kind,
            header.origin,
            header.daily,
            seat,
        )


class SaveHeader(NamedTuple):
    """The fields of a save that are quick to read, because no move is replayed for them."""

    id: str
    revision: int
    played: str
    kind: GameKind
    origin: str
    daily: str
    finished: bool

    @classmethod
    def from_text(cls, text: str, key_name: str = "") -> "SaveHeader":
        return _header(_read_upgraded(text, key_name))


def _header(data: Any) -> SaveHeader:
    summary = data.get("summary")
    finished = isinstance(summary, dict) and summary.get("finished") is True
    header = build(SaveHeader, data | {"finished": finished})
    require(header.id.isascii() and header.id.isalnum() and len(header.id) <= 32, "id")
    _checked_time(data, "played")
    if header.daily:
        _checked_time(data, "daily")
    return header


def _read_upgraded(text: str, key_name: str) -> Any:
    """Parse a save's JSON, and give a version 1 save the fields that version 2 added."""
    data = read_versioned(text, VERSION)
    if data["version"] == 1:
        kind = _version_1_kind(data, key_name)
        data |= {"kind": kind, "origin": key_name, "played": _checked_time(data, "started")}
    return data


def _version_1_kind(data: Any, key_name: str) -> GameKind:
    """Tell a game's kind from the name of its key or, since the history has none, from the game."""
    players = field(data, "players", list[Player])
    people = [seat for seat, player in enumerate(players) if player.level is None]
    # Only a replay or a puzzle began from a set position, or sat its one person anywhere but at 0.
    replayed = "\nPosition:" in field(data, "record", str) or people in ([1], [2])
    words = key_name.split("-")
    if data.get("daily"):
        return GameKind.DAILY
    if "side" in words or replayed:
        return GameKind.PRACTICE
    return {"link": GameKind.LINK, "embed": GameKind.EMBED}.get(words[0], GameKind.OWN)


def _checked_time(data: Any, name: str) -> str:
    """Return a field's text, which must be a date or a time."""
    field(data, name, datetime)
    return str(data[name])


def _checked_player(player: Player) -> Player:
    name = clean_name(player.name)
    require(name and player.level in (None, *LEVELS), "players")
    return player._replace(name=name)
