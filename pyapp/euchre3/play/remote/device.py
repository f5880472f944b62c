"""What the host's device and a guest's share. The screen sees little more than this of either."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, NamedTuple

from euchre3.engine.board import Seat
from euchre3.formats.fields import NewerFormat
from euchre3.formats.save import HINT, GameKind, Save
from euchre3.play.remote.invite import Invite
from euchre3.play.remote.messages import (
    HostUpdate,
    Message,
    Payload,
    TableStatus,
    TurnRequest,
    read_message,
    write_message,
)
from euchre3.play.remote.shuffle import Reveal
from euchre3.play.shelf import short_hash

STATE = "state"
"""The topic of all but the TableStatus and the RecordParts."""


class Keys(NamedTuple):
    """Made for one table, in hex."""

    private: str
    public: str


class Device(ABC):
    """Call `post` after any change, store the device, and only then send the messages."""

    def __init__(self, invite: Invite, keys: Keys) -> None:
        self.invite, self.keys = invite, keys
        self.sequence = 0
        self.reached = 0
        """The revision that the screen last showed."""
        self.away = False
        self.outdated = False
        """Whether the other side speaks a newer version."""
        self.finished: Save | None = None
        """The last game to be played out here."""
        self._posted: dict[tuple[str, str], Payload] = {}

    @property
    @abstractmethod
    def update(self) -> HostUpdate | None:
        """All that this device's own seat may know, once it has one."""

    @property
    @abstractmethod
    def status(self) -> TableStatus: ...

    @property
    @abstractmethod
    def peers(self) -> Collection[str]:
        """The public keys whose messages come before any stranger's."""

    @property
    def unanswered(self) -> TurnRequest | None:
        """This seat's move, until the host has it."""
        return None

    @property
    def is_to_play(self) -> bool:
        """Whether the table is waiting for this device's person."""
        update = self.update
        if update is None or not update.views or update.chairs[update.seat].level:
            return False
        playing = self.status is not TableStatus.CLOSED and not self.unanswered
        return playing and update.views[-1].board.to_act == update.seat

    @abstractmethod
    def play(self, revision: int, move: TurnRequest) -> None:
        """It is dropped unless it is this seat's to make at that revision."""

    @abstractmethod
    def say(self, phrase: int) -> None: ...

    @abstractmethod
    def rematch(self) -> None:
        """The host deals one, and a guest asks for one."""

    def receive(self, sender: str, text: str) -> bool:
        """`sender` is the public key that signed it. False if it is dropped, for any fault."""
        try:
            message, sequence = read_message(text)
        except NewerFormat:
            self.outdated |= sender in self.peers
            return sender in self.peers
        except ValueError:
            return False
        return self._hear(sender, message, sequence)

    def post(self) -> list[Message]:
        """What has changed since the last call. After a restart, that is everything."""
        latest = self._messages()
        changed = {to: each for to, each in latest.items() if self._posted.get(to) != each}
        self._posted = latest
        if changed:
            self.sequence += 1
        return [Message(*to, write_message(each, self.sequence)) for to, each in changed.items()]

    def post_all_again(self) -> None:
        self._posted = {}

    def record_of(self, number: int) -> Save | None:
        """That game, if it is the last to have been played out."""
        save = self.finished
        return save if save and save.id == self._game_id(number) else None

    def _game_id(self, number: int) -> str:
        """Of that game's Save, on every device."""
        return short_hash(f"{self.invite.host} {number}")

    def _finish(self, number: int, reveal: Reveal, seat: Seat) -> None:
        assists = [HINT] if reveal.hints else []
        save = Save.new(reveal.game, reveal.players, *assists, kind=GameKind.REMOTE)
        self.finished = save._replace(id=self._game_id(number), seat=seat)

    @abstractmethod
    def _hear(self, sender: str, message: Payload, sequence: int) -> bool: ...

    @abstractmethod
    def _messages(self) -> dict[tuple[str, str], Payload]:
        """The latest for each reader and topic."""

    @abstractmethod
    def to_data(self) -> dict[str, Any]:
        """What `restore` needs."""

    @abstractmethod
    def restore(self, data: Any) -> None: ...
