"""Defines the messages that pass between devices, and writes and reads their text.

Each message is its sender's whole latest state on one topic, so one that is lost, repeated or late
does no harm.
"""

import json
import re
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias, TypeVar

from euchre3.ai import LEVELS
from euchre3.engine.board import Phase
from euchre3.engine.moves import Move
from euchre3.engine.notation import read_move
from euchre3.engine.players import Player, clean_name
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.engine.view import View
from euchre3.formats.fields import build, field, read_versioned, require
from euchre3.session.events import Claimed, Event, Scored
from euchre3.session.host import Claim
from euchre3.session.remote import seat_codec
from euchre3.session.remote.relays import RelaySet
from euchre3.session.revisions import revision_at
from euchre3.session.seat_state import HandResult, SeatState
from euchre3.session.settings import PORTRAITS

VERSION = 2
MAX_LENGTH = 2_500
"""A longer message is not read. A relay may drop anything much longer without saying so."""
PART_LENGTH, MOST_PARTS = 1_500, 200
HOST_SEAT = 0
EVERYONE = ""
"""A message to this reader, rather than to a public key, is for anyone who has the invite."""
PHRASES = ("Nice one", "Your turn", "Oops", "One moment", "I’m back", "Good game")
"""A phrase is sent as its index, so the order is frozen."""

TurnRequest: TypeAlias = Move | Claim
"""A seat may ask for only these. Nothing is taken back, and nobody plays another's cards."""


class Message(NamedTuple):
    """Holds a message to send. A relay keeps only the latest for each reader and topic."""

    to: str
    topic: str
    text: str


class Said(NamedTuple):
    """Holds the last phrase that a seat said."""

    times: int = 0
    """This counts all of the seat's phrases, so that the same one twice is heard twice."""
    phrase: int = 0


class Chair(NamedTuple):
    """Tells everyone who is in one seat. It is sent as a list, in this order."""

    name: str
    level: str | None = None
    """This is the level of the bot that plays here, if one does."""
    person: bool = True
    """This says whether the seat is a person's, even while a bot stands in."""
    said: Said = Said()
    face: str = ""
    """This is the portrait that its person picked, if any."""
    ruthless: bool = False
    away: bool = False
    """This says whether its guest has left the page or gone silent."""
    back: bool = False
    """This says whether the host is being asked to give the seat back to its guest."""

    @property
    def player(self) -> Player:
        """Return who sits here. A seat is its person's even while a bot plays it for them."""
        return Player(self.name, None if self.person else self.level, ruthless=self.ruthless)


class HostUpdate(NamedTuple):
    """The host tells one seat all that it may know of the table and the game."""

    seat: Seat
    chairs: tuple[Chair, ...]
    rules: Rules
    hints: bool
    game: int
    """This says how many games have been dealt at this table."""
    commitments: tuple[str, ...]
    """These are the hashes of the host's secrets for this game's shuffle and for the next one's."""
    earlier: tuple[HandResult, ...] = ()
    views: tuple[View, ...] = ()
    """These are the seat's Views of the previous hand, if any, and of this one once it is dealt."""
    claims: tuple[int | None, ...] = ()
    """For each View, this counts the moves made before a seat claimed the rest, if one did."""
    bot_moves: tuple[int, ...] = ()
    """At these revisions of those hands, a bot moved for this seat's person."""

    @property
    def awaits_its_person(self) -> bool:
        """Return whether it is this seat's turn, and no bot is playing the seat."""
        to_act = self.views[-1].board.to_act if self.views else None
        return to_act == self.seat and not self.chairs[self.seat].level

    @property
    def revision(self) -> int:
        moves = len(self.views[-1].board.history) if self.views else 0
        return revision_at(self.game, len(self.earlier) + 1, moves)

    @property
    def states(self) -> list[SeatState]:
        """Return the seat's state for each of the Views."""
        first = len(self.earlier) + 2 - len(self.views)
        return [
            SeatState(
                revision_at(self.game, number, len(view.board.history)),
                view,
                tuple(chair.player for chair in self.chairs),
                self.earlier[: number - 1],
                _claim_events(view, claim),
                bot_turns=frozenset(
                    turn
                    for step, turn in enumerate(view.board.history)
                    if revision_at(self.game, number, step) in self.bot_moves
                ),
            )
            for number, (view, claim) in enumerate(zip(self.views, self.claims, strict=True), first)
        ]


def _claim_events(view: View, step: int | None) -> tuple[Event, ...]:
    """Return the events of a claim that was made after this many moves, if one was."""
    if step is None:
        return ()
    rest = view.board.history[step:]
    cards = tuple(turn.move.card for turn in rest if turn.seat == rest[0].seat)
    return Claimed(rest[0].seat, cards, step), Scored()


class Unseated(StrEnum):
    """The host tells a device why it has no seat."""

    FULL = "full"
    BEGUN = "begun"
    ASKING = "asking"
    """The table is full, and the host is being offered a game with more seats."""
    AFTER_GAME = "after"
    """The host will be offered that when this game is over."""
    REMOVED = "removed"
    REPLACED = "replaced"
    """Its seat was given to another device."""


class TableStatus(StrEnum):
    """Says whether a table is in use, between games, or closed for good."""

    OPEN = "open"
    FINISHED = "finished"
    CLOSED = "closed"


class StatusUpdate(NamedTuple):
    """The host tells anyone who has the invite about the table. It is the host's heartbeat too."""

    status: TableStatus
    host_away: bool = False
    relays: RelaySet | None = None
    """The host now prefers these relays."""


class RecordPart(NamedTuple):
    """The host sends one seat a part of a finished game's text. Parts count from 0."""

    game: int
    number: int
    of: int
    text: str


class Nonce(NamedTuple):
    """Holds a guest's random share of the shuffle of one game."""

    game: int
    token: str


class SentMove(NamedTuple):
    """Holds a guest's move or claim as text, with the revision that it answers."""

    revision: int
    text: str

    @classmethod
    def of(cls, revision: int, request: TurnRequest) -> "SentMove":
        return cls(revision, "claim" if isinstance(request, Claim) else str(request))

    @property
    def request(self) -> TurnRequest:
        return Claim() if self.text == "claim" else read_move(self.text)


class GuestUpdate(NamedTuple):
    """A guest tells the host who it is and what it wants. It is the guest's heartbeat too."""

    proof: str
    """This shows that the guest has the invite."""
    name: str
    face: str = ""
    nonce: Nonce | None = None
    move: SentMove | None = None
    said: Said = Said()
    away: bool = False
    wants: int = 0
    """This is the number of the game that it has asked for, as a rematch."""
    asks: int = 0
    """This says how many times it has asked again for a seat."""


Payload: TypeAlias = HostUpdate | Unseated | StatusUpdate | RecordPart | GuestUpdate
Person = TypeVar("Person", Chair, GuestUpdate)

_TYPE_NAMES: dict[type, str] = {
    HostUpdate: "report",
    Unseated: "unseated",
    StatusUpdate: "door",
    RecordPart: "installment",
    GuestUpdate: "note",
}
"""Each message has one of these as its `type`. They are frozen."""


def write_message(payload: Payload, sequence: int) -> str:
    """Return the payload as JSON of the newest version."""
    fields: dict[str, object] = (
        {"why": payload} if isinstance(payload, Unseated) else payload._asdict()
    )
    if isinstance(payload, HostUpdate):
        fields["rules"] = write_rules(payload.rules)
        fields["earlier"] = seat_codec.write_sheet(payload.earlier)
        fields["views"] = [seat_codec.write_view(view) for view in payload.views]
    data = {"version": VERSION, "type": _TYPE_NAMES[type(payload)], "sequence": sequence, **fields}
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def read_message(text: str, limit: int = MAX_LENGTH) -> tuple[Payload, int]:
    """Return a message's payload and sequence number, whichever version wrote it.

    Raise NewerFormat if a later release did, and a ValueError for any other fault.
    """
    data = read_versioned(text, VERSION, limit)
    if data["version"] == 1:
        data["status"] = data.get("door")
        data["earlier"] = seat_codec.upgrade_sheet(field(data, "earlier", str | None) or "")
    return _read_payload(data), field(data, "sequence", int)


def read_stored_message(text: str) -> tuple[Payload, int]:
    """Read a message that this device wrote again to store it, which may have made it longer."""
    return read_message(text, limit=len(text))


def _read_payload(data: Any) -> Payload:
    match data.get("type"):
        case "report":
            return _read_host_update(data)
        case "unseated":
            return build(Unseated, data.get("why"), "why")
        case "door":
            status = build(StatusUpdate, data)
            return status._replace(relays=status.relays and status.relays.checked())
        case "installment":
            part = build(RecordPart, data)
            require(0 <= part.number < part.of < MOST_PARTS, "number")
            return part
        case "note":
            update = _checked_person(build(GuestUpdate, data))
            require(update.nonce is None or is_token(update.nonce.token), "nonce")
            require(update.move is None or update.move.request, "move")
            return update
    raise ValueError("It is not a kind of message that this release knows.")


def _read_host_update(data: Any) -> HostUpdate:
    rules, seat = read_rules(data.get("rules")), field(data, "seat", int)
    require(seat in rules.seats, "seat")
    decoded = {
        "rules": rules,
        "chairs": [*read_chairs(data.get("chairs"), rules)],
        "earlier": [*seat_codec.read_sheet(field(data, "earlier", str), rules)],
        "views": [seat_codec.read_view(v, rules, seat) for v in field(data, "views", list[str])],
    }
    update = build(HostUpdate, data | decoded)
    require(len(update.commitments) == 2 and all(map(is_token, update.commitments)), "commitments")
    hands = min(2, len(update.earlier) + 1) if update.game > 0 else 0
    require(len(update.views) in (0, hands), "views")
    require(all(view.board.to_act is None for view in update.views[:-1]), "views")
    for view, step in zip(update.views, update.claims, strict=True):
        if step is not None:
            phases = {turn.phase for turn in view.board.history[step:]}
            require(step >= 0 and phases == {Phase.PLAY} and view.board.to_act is None, "claims")
    return update


def write_rules(rules: Rules) -> object:
    """Return the variant and the house rules that differ from its usual ones, ready for JSON."""
    return rules.variant, rules.changes()


def read_rules(data: object) -> Rules:
    variant, changes = build(list, data, "rules")
    return Rules.from_words(build(str, variant, "rules"), build(dict[str, str], changes, "rules"))


def read_chairs(data: object, rules: Rules) -> tuple[Chair, ...]:
    """Return a Chair for each of the game's seats, or raise a ValueError."""
    chairs = build(list[Chair], data, "chairs")
    require(len(chairs) == len(rules.seats), "chairs")
    require(all(chair.level in (None, *LEVELS) for chair in chairs), "level")
    return tuple(map(_checked_person, chairs))


def _checked_person(person: Person) -> Person:
    """Clean the person's name, and drop a portrait that only a later release has."""
    name, face = clean_name(person.name), person.face if person.face in PORTRAITS else ""
    require(name, "name")
    require(0 <= person.said.phrase < len(PHRASES), "said")
    return person._replace(name=name, face=face)


def is_token(text: str) -> bool:
    """Return whether the text looks like a secret, a nonce or a hash."""
    return re.fullmatch("[0-9a-f]{32,64}", text) is not None
