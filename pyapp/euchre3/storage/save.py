"""A saved game: the record, and who played it and how. docs/formats.md describes the text."""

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
from euchre3.engine.seats import SEATS
from euchre3.formats.fields import field, read_json, version_of

VERSION = 2
MAX_LENGTH = 1_000_000
HINT, UNDO, SEED = ASSISTS = ("hint", "undo", "seed")


class GameKind(StrEnum):
    OWN = "own"
    LINK = "link"
    DAILY = "daily"
    PRACTICE = "practice"
    EMBED = "embed"
    REMOTE = "remote"


def _now() -> str:
    return datetime.now().isoformat(timespec="milliseconds")


class Save(NamedTuple):
    id: str
    revision: int
    started: str
    """The local date and time, in ISO 8601."""
    played: str
    """When it last changed."""
    players: tuple[Player, ...]
    assists: frozenset[str]
    game: Game
    kind: GameKind
    origin: str
    """Names the link, embed or puzzle that dealt it, so that following that again continues it."""
    daily: str
    """The date, if this is a daily game."""
    seat: Seat | None = None
    """This device's, in a game that was played across devices."""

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
        return tuple(seat for seat in SEATS if self.players[seat].level is None)

    @property
    def ruthless(self) -> bool:
        return self.players[0].ruthless

    @property
    def own_seat(self) -> Seat:
        """The one to look back from, if no other is asked for."""
        return (*self.people, 0)[0] if self.seat is None else self.seat

    def revised(self, game: Game, *assists: str) -> "Save":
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
                # For the start screen, which names the game before Python is up.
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
    def from_text(cls, text: str, slot: str = "") -> "Save":
        """Raises a ValueError that names what is wrong. `slot` is where it was stored."""
        data = read_json(text, MAX_LENGTH)
        header = SaveHeader.of(data, slot)
        players = tuple(map(_read_player, field(data, "players", list)))
        if len(players) != 3:
            raise ValueError("It doesn't name three players.")
        assists = field(data, "assists", list)
        if any(assist not in ASSISTS for assist in assists):
            raise ValueError("Its “assists” are damaged.")
        seat = field(data, "seat", int) if header.kind is GameKind.REMOTE else None
        if seat not in (None, *SEATS):
            raise ValueError("Its “seat” is damaged.")
        return cls(
            header.id,
            header.revision,
            _date(data, "started"),
            header.played,
            players,
            frozenset(assists),
            Game.from_text(field(data, "record", str)),
            header.kind,
            header.origin,
            header.daily,
            seat,
        )


class SaveHeader(NamedTuple):
    """What a save says of itself, which is quick to read because no move is replayed."""

    id: str
    revision: int
    played: str
    kind: GameKind
    origin: str
    daily: str
    finished: bool

    @classmethod
    def from_text(cls, text: str, slot: str = "") -> "SaveHeader":
        return cls.of(read_json(text, MAX_LENGTH), slot)

    @classmethod
    def of(cls, data: Any, slot: str) -> "SaveHeader":
        if version_of(data, VERSION) == 1:
            data = data | _lacking_in_version_1(data, slot)
        identity = field(data, "id", str)
        if not (identity.isascii() and identity.isalnum() and len(identity) <= 32):
            raise ValueError("Its “id” is damaged.")
        if field(data, "kind", str) not in tuple(GameKind):
            raise ValueError("Its “kind” is damaged.")
        summary = data.get("summary")
        return cls(
            identity,
            field(data, "revision", int),
            _date(data, "played"),
            GameKind(data["kind"]),
            field(data, "origin", str),
            field(data, "daily", str) and _date(data, "daily"),
            isinstance(summary, dict) and summary.get("finished") is True,
        )


def _lacking_in_version_1(data: Any, slot: str) -> dict[str, str]:
    """Version 1 told a game's kind by the name of its slot, which the history didn't keep."""
    people = [
        seat
        for seat, player in enumerate(field(data, "players", list))
        if isinstance(player, dict) and player.get("level") is None
    ]
    # Only a replay or a puzzle began from a set position, or sat its one person anywhere else.
    replayed = "\nPosition:" in field(data, "record", str) or people in ([1], [2])
    words = slot.split("-")
    if data.get("daily"):
        kind = GameKind.DAILY
    elif "side" in words or replayed:
        kind = GameKind.PRACTICE
    else:
        kind = {"link": GameKind.LINK, "embed": GameKind.EMBED}.get(words[0], GameKind.OWN)
    return {"kind": kind.value, "origin": slot, "played": _date(data, "started")}


def _date(data: object, name: str) -> str:
    moment: str = field(data, name, str)
    try:
        datetime.fromisoformat(moment)
    except ValueError:
        raise ValueError("Its date is damaged.") from None
    return moment


def _read_player(data: Any) -> Player:
    name, seed = clean_name(field(data, "name", str)), field(data, "seed", int)
    level = data.get("level")
    if not name or level not in (None, *LEVELS):
        raise ValueError("One of its players is damaged.")
    return Player(name, level, seed, data.get("ruthless") is True)
