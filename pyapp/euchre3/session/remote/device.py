"""Defines what the host's device and a guest's have in common at a table for remote play.

A Device does no I/O: its caller stores it, and carries its messages to and from the relays.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, NamedTuple

from euchre3.engine.seating import Seat
from euchre3.formats.fields import NewerFormat, field
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.messages import (
    HOST_SEAT,
    HostUpdate,
    Message,
    Payload,
    TableStatus,
    TurnRequest,
    read_message,
    write_message,
)
from euchre3.session.remote.relays import RelaySet
from euchre3.session.remote.shuffle import Reveal
from euchre3.storage.save import HINT, GameKind, Save
from euchre3.storage.saved_games import short_hash

STATE_TOPIC = "state"
"""Every message has this topic but the StatusUpdate and the RecordParts."""
HEARTBEAT_SECONDS = 15
SILENCE_SECONDS = 40
"""A device counts as away after this much silence, which allows time to notice a dead socket."""
_MOST_RELAY_SETS = 3


class Keys(NamedTuple):
    """Holds a device's key pair for one table, in hex."""

    private: str
    public: str


class FinishedGame(NamedTuple):
    """Holds a finished game's number, its Reveal (the game and shuffle) as text, and our seat."""

    number: int
    text: str
    seat: Seat = HOST_SEAT


class Device(ABC):
    """Holds a table's state, takes in messages, and says which messages to send.

    After any change, call `take_changed_messages`, store the device, and only then send them.
    """

    def __init__(self, invite: Invite, keys: Keys, heartbeat: tuple[str, str]) -> None:
        """`heartbeat` is the recipient and topic of the message repeated as a sign of life."""
        self.invite, self.keys, self._heartbeat = invite, keys, heartbeat
        self.relay_sets = [invite.relays]
        """The invite's relays come first. Earlier sets are kept for devices still using them."""
        self.sequence = 0
        """This is the number on the last messages that were taken to be sent."""
        self.reached = 0
        """The hand on the screen was dealt at this revision. A reload returns to that hand."""
        self.away = False
        """If true, this device tells the others that its person has left the table's screen."""
        self.outdated = False
        """If true, another seated device has sent a message in a newer format."""
        self.finished: Save | None = None
        """This is the last game to be played out here."""
        self._revealed: FinishedGame | None = None
        """This is the same game, as it is stored and sent."""
        self._last_taken: dict[tuple[str, str], Payload] = {}
        self._since_heartbeat = 0.0

    @property
    @abstractmethod
    def update(self) -> HostUpdate | None:
        """Return the latest HostUpdate, which is all this device may know, or None until seated."""

    @property
    @abstractmethod
    def status(self) -> TableStatus:
        """Return what the host last said of the table."""

    @property
    def is_open(self) -> bool:
        """Return whether this device has a table to come back to."""
        return self.status is not TableStatus.CLOSED

    @property
    @abstractmethod
    def peers(self) -> Collection[str]:
        """Return the seated devices' public keys. Their messages come before any stranger's."""

    @property
    def has_company(self) -> bool:
        """Return whether anyone else has a seat at this device's table."""
        return bool(self.update and self.peers)

    @property
    def away_seats(self) -> frozenset[Seat]:
        """Return the other seats whose people have left the page or gone silent."""
        if (update := self.update) is None:
            return frozenset()
        return frozenset(s for s, chair in enumerate(update.chairs) if chair.away) - {update.seat}

    @property
    def unanswered(self) -> TurnRequest | None:
        """Return the move that this seat has sent, until the host has it."""
        return None

    @property
    def is_to_play(self) -> bool:
        """Return whether the table is waiting for this device's person to choose a move."""
        update, is_closed = self.update, self.status is TableStatus.CLOSED
        return bool(update and update.awaits_its_person) and not (is_closed or self.unanswered)

    @abstractmethod
    def play(self, revision: int, move: TurnRequest) -> None:
        """Make this seat's move, or drop it if it isn't legal at that revision."""

    @abstractmethod
    def say(self, phrase: int) -> None:
        """Say the phrase with this index to the table."""

    @abstractmethod
    def rematch(self) -> None:
        """Deal a rematch as the host, or ask for one as a guest."""

    def receive(self, sender: str, text: str) -> bool:
        """Take in a message that this public key signed. Return False if it was dropped."""
        try:
            message, sequence = read_message(text)
        except NewerFormat:
            self.outdated |= sender in self.peers
            return sender in self.peers
        except ValueError:
            return False
        return self._hear(sender, message, sequence)

    def pass_time(self, seconds: int, *, listening: bool) -> None:
        """Advance the heartbeat's timer and, while `listening`, those of the others' silence."""
        self._since_heartbeat += seconds
        if self._since_heartbeat >= HEARTBEAT_SECONDS and self.is_open:
            self._last_taken.pop(self._heartbeat, None)  # It then counts as changed, and is sent.
        if listening:
            self._hear_nothing(seconds)

    def move_to(self, relays: RelaySet) -> None:
        """Put these relays in the invite, and keep listening on the last few before them."""
        self.invite = self.invite._replace(relays=relays)
        earlier = (each for each in self.relay_sets if each.addresses and each != relays)
        self.relay_sets = [relays, *earlier][:_MOST_RELAY_SETS]

    def take_changed_messages(self) -> list[Message]:
        """Return the messages to send: those changed since the last call, or all after a reload."""
        latest = self._messages()
        changed = {to: each for to, each in latest.items() if self._last_taken.get(to) != each}
        self._last_taken = latest
        if changed:
            self.sequence += 1
        if self._heartbeat in changed:
            self._since_heartbeat = 0
        return self._written(changed)

    def latest_messages(self) -> list[Message]:
        """Return every latest message under its old number, so that nothing has to be stored."""
        return self._written(self._messages())

    def _written(self, payloads: dict[tuple[str, str], Payload]) -> list[Message]:
        return [Message(*to, write_message(each, self.sequence)) for to, each in payloads.items()]

    def record_of(self, number: int) -> Save | None:
        """Return the game of this number, if it is the last to have been played out."""
        save = self.finished
        return save if save and save.id == self.game_id(number) else None

    def game_id(self, number: int) -> str:
        """Return the id that the Save of this game has on every device."""
        return short_hash(f"{self.invite.host} {number}")

    def _finish(self, game: FinishedGame, reveal: Reveal) -> None:
        """Keep a revealed game as this device's finished one."""
        players = tuple(chair.player for chair in reveal.chairs)
        assists = [HINT] if reveal.hints else []
        save = Save.new(reveal.game, players, *assists, kind=GameKind.REMOTE)
        self.finished = save._replace(id=self.game_id(game.number), seat=game.seat)
        self._revealed = game

    @abstractmethod
    def _hear_nothing(self, seconds: int) -> None:
        """Add to the time for which the other devices have been silent."""

    @abstractmethod
    def _hear(self, sender: str, message: Payload, sequence: int) -> bool:
        """Act on a message, or return False if it is stale or not its sender's to send."""

    @abstractmethod
    def _messages(self) -> dict[tuple[str, str], Payload]:
        """Return the latest message for each recipient and topic."""

    @abstractmethod
    def to_data(self) -> dict[str, Any]:
        """Return all that `restore` needs, as JSON data. Its field names must never change."""

    def restore(self, data: dict[str, Any]) -> None:
        """Load what `to_data` of any version returned, or raise a ValueError."""
        if game := field(data, "revealed", FinishedGame | None):
            self._finish(game, Reveal.from_text(game.text))
