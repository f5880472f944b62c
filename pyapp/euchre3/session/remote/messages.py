"""All that passes between devices. Each message is its sender's whole latest state on one topic,
so one that is lost, repeated or late does no harm.
"""

import json
import re
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias, assert_never

from euchre3.ai import LEVELS
from euchre3.engine.board import Phase
from euchre3.engine.moves import Move
from euchre3.engine.notation import read_move
from euchre3.engine.players import Player, clean_name
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS
from euchre3.engine.view import View
from euchre3.formats.fields import field, read_json, version_of
from euchre3.session.events import Claimed, Event, Scored
from euchre3.session.host import Claim
from euchre3.session.remote.relays import RelaySet, read_relays
from euchre3.session.remote.seat_codec import read_sheet, read_view, write_sheet, write_view
from euchre3.session.revisions import revision_at
from euchre3.session.seat_state import HandResult, SeatState
from euchre3.session.settings import PORTRAITS

VERSION = 2
MAX_LENGTH = 2_500
"""Of what is read. A relay may drop anything much longer without a word."""
PART_LENGTH, MOST_PARTS = 1_500, 200
HOST_SEAT = 0
EVERYONE = ""
"""In place of a public key: anyone who has the invite."""
PHRASES = ("Nice one", "Your turn", "Oops", "One moment", "I’m back", "Good game")
"""Each is sent as its index."""

TurnRequest: TypeAlias = Move | Claim
"""All that a seat may ask for. Nothing is taken back, and nobody plays another's cards."""

_CLAIM = "claim"
_NEW_IN_VERSION_2: dict[str, Any] = {"asks": 0, "host_away": False, "relays": None}


class Message(NamedTuple):
    """A message on its way. A relay keeps only the latest for each reader and topic."""

    to: str
    topic: str
    text: str


class Said(NamedTuple):
    times: int = 0
    """How many phrases have been said, so that the same one twice is heard twice."""
    phrase: int = 0


class Chair(NamedTuple):
    name: str
    level: str | None = None
    """Of the bot that plays here, if one does."""
    person: bool = True
    """Whether the seat is a person's, even while a bot stands in."""
    said: Said = Said()
    face: str = ""
    """The portrait that its person picked, if any."""
    ruthless: bool = False
    away: bool = False
    """Whether its guest has left the page or gone silent."""
    back: bool = False
    """Whether the host is being asked to give the seat back to its guest."""

    @property
    def player(self) -> Player:
        """Return who sits here. A seat is its person's even while a bot plays it for them."""
        return Player(self.name, None if self.person else self.level, ruthless=self.ruthless)


class HostUpdate(NamedTuple):
    """From the host to one seat."""

    seat: Seat
    chairs: tuple[Chair, ...]
    rules: Rules
    hints: bool
    game: int
    """How many have been dealt at this table."""
    commitments: tuple[str, ...]
    """To the host's secrets for this game and for the next."""
    earlier: tuple[HandResult, ...] = ()
    views: tuple[View, ...] = ()
    """Of the hand before, if there was one, and of this one. None until the seat is dealt in."""
    claims: tuple[int | None, ...] = ()
    """For each View: how many moves had been made when a seat claimed the rest, if one did."""

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(chair.player for chair in self.chairs)

    @property
    def revision(self) -> int:
        moves = len(self.views[-1].board.history) if self.views else 0
        return revision_at(self.game, len(self.earlier) + 1, moves)

    @property
    def states(self) -> list[SeatState]:
        """One for each View."""
        first = len(self.earlier) + 2 - len(self.views)
        return [
            SeatState(
                revision_at(self.game, number, len(view.board.history)),
                view,
                self.players,
                self.earlier[: number - 1],
                _claim_events(view, claim),
            )
            for number, (view, claim) in enumerate(zip(self.views, self.claims, strict=True), first)
        ]


def _claim_events(view: View, step: int | None) -> tuple[Event, ...]:
    if step is None:
        return ()
    rest = view.board.history[step:]
    cards = tuple(turn.move.card for turn in rest if turn.seat == rest[0].seat)
    return Claimed(rest[0].seat, cards, step), Scored(HandResult.of(view.board).points)


class Unseated(StrEnum):
    """From the host to a device that has no seat: why not."""

    FULL = "full"
    BEGUN = "begun"
    REMOVED = "removed"
    REPLACED = "replaced"
    """Its seat was given to another device."""


class TableStatus(StrEnum):
    OPEN = "open"
    FINISHED = "finished"
    CLOSED = "closed"


class StatusUpdate(NamedTuple):
    """From the host to anyone who has the invite. It is also the host's heartbeat."""

    status: TableStatus
    host_away: bool = False
    relays: RelaySet | None = None
    """The relays that the host now prefers."""


class RecordPart(NamedTuple):
    """From the host to one seat: part of a finished game."""

    game: int
    number: int
    of: int
    text: str


class GuestUpdate(NamedTuple):
    """From a guest to the host."""

    proof: str
    name: str
    face: str = ""
    nonce: tuple[int, str] | None = None
    """For the game of that number."""
    move: tuple[int, TurnRequest] | None = None
    """For that revision."""
    said: Said = Said()
    away: bool = False
    wants: int = 0
    """The number of the game that it has asked for, as a rematch."""
    asks: int = 0
    """How many times it has asked again for a seat."""


Payload: TypeAlias = HostUpdate | Unseated | StatusUpdate | RecordPart | GuestUpdate


def write_message(message: Payload, sequence: int) -> str:
    data = {"version": VERSION, "sequence": sequence, **_data(message)}
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def _data(message: Payload) -> dict[str, object]:
    match message:
        case HostUpdate():
            return message._asdict() | {
                "type": "report",
                "rules": (message.rules.variant, message.rules.changes()),
                "earlier": write_sheet(message.earlier),
                "views": [write_view(view) for view in message.views],
            }
        case Unseated():
            return {"type": "unseated", "why": message}
        case StatusUpdate(status, away, relays):
            return {"type": "door", "door": status, "host_away": away, "relays": relays}
        case RecordPart():
            return message._asdict() | {"type": "installment"}
        case GuestUpdate():
            move = message.move and (message.move[0], _request_text(message.move[1]))
            return message._asdict() | {"type": "note", "move": move}
        case _:
            assert_never(message)


def _request_text(request: TurnRequest) -> str:
    return _CLAIM if isinstance(request, Claim) else str(request)


def read_message(text: str) -> tuple[Payload, int]:
    """With its sequence number. Raises a ValueError, which is NewerFormat if that is the cause."""
    data: Any = read_json(text, MAX_LENGTH)
    if version_of(data, VERSION) == 1:
        data = _NEW_IN_VERSION_2 | data
    return _message(data), _number(field(data, "sequence", int))


def _message(data: Any) -> Payload:
    match data:
        case {"type": "report"}:
            return _host_update(data)
        case {"type": "unseated", "why": str(why)}:
            return Unseated(why)
        case {"type": "door", "door": str(status), "host_away": bool(away), "relays": relays}:
            return StatusUpdate(
                TableStatus(status), away, read_relay_set(relays) if relays else None
            )
        case {"type": "installment", "game": game, "number": number, "of": of, "text": str(text)}:
            return RecordPart(_number(game), _number(number, _number(of, MOST_PARTS)), of, text)
        case {"type": "note"}:
            return _guest_update(data)
    raise ValueError("It is no kind of message.")


def _host_update(data: Any) -> HostUpdate:
    seat, game = _number(field(data, "seat", int), len(SEATS)), _number(field(data, "game", int))
    rules = read_rules(field(data, "rules", list))
    update = HostUpdate(
        seat,
        tuple(map(read_chair, field(data, "chairs", list))),
        rules,
        field(data, "hints", bool),
        game,
        tuple(map(read_token, field(data, "commitments", list))),
        read_sheet(field(data, "earlier", str), rules),
        tuple(read_view(str(view), rules, seat) for view in field(data, "views", list)),
        tuple(None if step is None else _number(step) for step in field(data, "claims", list)),
    )
    views = min(2, len(update.earlier) + 1) if game and update.views else 0
    if (len(update.chairs), len(update.commitments), len(update.views)) != (len(SEATS), 2, views):
        raise ValueError("Its parts don't agree.")
    if any(view.board.to_act is not None for view in update.views[:-1]):
        raise ValueError("Its hand before isn't over.")
    for view, step in zip(update.views, update.claims, strict=True):
        phases = {turn.phase for turn in view.board.history[step:]}
        if step is not None and (phases != {Phase.PLAY} or view.board.to_act is not None):
            raise ValueError("Its claim is damaged.")
    return update


def _guest_update(data: Any) -> GuestUpdate:
    nonce, move = _numbered(data.get("nonce")), _numbered(data.get("move"))
    return GuestUpdate(
        read_token(field(data, "proof", str)),
        _name(field(data, "name", str)),
        _face(field(data, "face", str)),
        nonce and (nonce[0], read_token(nonce[1])),
        move and (move[0], Claim() if move[1] == _CLAIM else read_move(move[1])),
        _said(data.get("said")),
        field(data, "away", bool),
        _number(field(data, "wants", int)),
        _number(field(data, "asks", int)),
    )


def read_rules(data: object) -> Rules:
    match data:
        case [str(variant), dict(words)] if all(isinstance(word, str) for word in words.values()):
            return Rules.from_words(variant, words)
    raise ValueError("Its rules are damaged.")


def read_relay_set(data: object) -> RelaySet:
    match data:
        case [list(addresses), int(kind)] if kind // 10_000 == 3:  # The addressable kinds.
            return RelaySet(read_relays(map(str, addresses)), kind)
    raise ValueError("Its relays are damaged.")


def read_chair(data: Any) -> Chair:
    """Read a chair. Version 1 has no flags after `ruthless`."""
    match data:
        case [str(name), level, bool(person), said, str(face), *flags] if len(flags) in (1, 3):
            if level in (None, *LEVELS) and all(isinstance(flag, bool) for flag in flags):
                return Chair(_name(name), level, person, _said(said), _face(face), *flags)
    raise ValueError("One of its seats is damaged.")


def read_token(data: object) -> str:
    """A secret, a nonce, a proof or a hash."""
    if not (isinstance(data, str) and re.fullmatch("[0-9a-f]{32,64}", data)):
        raise ValueError("One of its tokens is damaged.")
    return data


def _said(data: object) -> Said:
    match data:
        case [times, phrase]:
            return Said(_number(times), _number(phrase, len(PHRASES)))
    raise ValueError("Its phrase is damaged.")


def _numbered(data: object) -> tuple[int, str] | None:
    match data:
        case None:
            return None
        case [number, str(text)]:
            return _number(number), text
    raise ValueError("Its move or its nonce is damaged.")


def _name(text: str) -> str:
    if not clean_name(text):
        raise ValueError("One of its names is empty.")
    return clean_name(text)


def _face(text: str) -> str:
    """A later release may have more to pick from."""
    return text if text in PORTRAITS else ""


def _number(data: object, below: int = 2**53) -> int:
    if type(data) is not int or not 0 <= data < below:
        raise ValueError("One of its numbers is damaged.")
    return data
