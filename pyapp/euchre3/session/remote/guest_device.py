"""Runs a guest's side of a table, which holds only what the host has told its seat."""

from collections.abc import Collection
from typing import Any

from euchre3.engine.claims import claim_line
from euchre3.engine.seating import Seat
from euchre3.formats.fields import field
from euchre3.session.host import Claim
from euchre3.session.remote.device import SILENCE_SECONDS, STATE_TOPIC, Device, FinishedGame, Keys
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.messages import (
    HOST_SEAT,
    GuestUpdate,
    HostUpdate,
    Nonce,
    Payload,
    RecordPart,
    Said,
    SentMove,
    StatusUpdate,
    TableStatus,
    TurnRequest,
    Unseated,
    read_stored_message,
    write_message,
)
from euchre3.session.remote.shuffle import DealCheck, Reveal, Witness, fresh_token


class GuestDevice(Device):
    """It sends its person's moves, follows the host's updates, and checks each game's deals."""

    status: TableStatus = TableStatus.OPEN

    def __init__(self, invite: Invite, keys: Keys) -> None:
        super().__init__(invite, keys, heartbeat=(invite.host, STATE_TOPIC))
        self._own_update = GuestUpdate(invite.proof(keys.public), name="")
        self.answer: HostUpdate | Unseated | None = None
        """This is the host's latest message to this device."""
        self._host_left, self._host_silence = False, 0
        self.verdicts: dict[int, DealCheck] = {}
        """This says how the check of each finished game came out, by the game's number."""
        self._heard = {"answer": 0, "door": 0}
        """These are the sequence numbers of the latest answer and of the latest StatusUpdate."""
        self._witnesses: dict[int, Witness] = {}
        self._parts: dict[int, RecordPart] = {}

    @property
    def update(self) -> HostUpdate | None:
        return self.answer if isinstance(self.answer, HostUpdate) else None

    @property
    def is_open(self) -> bool:
        return super().is_open and self.answer not in (Unseated.REMOVED, Unseated.REPLACED)

    @property
    def host_away(self) -> bool:
        return self._host_left or self._host_silence >= SILENCE_SECONDS

    @property
    def away_seats(self) -> frozenset[Seat]:
        return super().away_seats | ({HOST_SEAT} if self.host_away else set())

    @property
    def peers(self) -> Collection[str]:
        return (self.invite.host,)

    @property
    def unanswered(self) -> TurnRequest | None:
        move, update = self._own_update.move, self.update
        if move and update and update.awaits_its_person and move.revision == update.revision:
            return move.request
        return None

    def introduce(self, name: str, face: str = "") -> None:
        """Say who is at this device. The host drops any message from before that."""
        self._own_update = self._own_update._replace(name=name, face=face)

    def play(self, revision: int, move: TurnRequest) -> None:
        if self.update and self.is_to_play and revision == self.update.revision:
            view = self.update.views[-1]
            if claim_line(view) if isinstance(move, Claim) else move in view.legal_moves():
                self._own_update = self._own_update._replace(move=SentMove.of(revision, move))

    def say(self, phrase: int) -> None:
        self._own_update = self._own_update._replace(
            said=Said(self._own_update.said.times + 1, phrase)
        )

    def rematch(self) -> None:
        if self.update:
            self._own_update = self._own_update._replace(wants=self.update.game + 1)

    def ask_for_seat(self) -> None:
        """Ask the host again, after being turned away or while a bot has the seat."""
        self._own_update = self._own_update._replace(asks=self._own_update.asks + 1)
        self.answer = self.update

    def _hear_nothing(self, seconds: int) -> None:
        self._host_silence += seconds

    def _hear(self, sender: str, message: Payload, sequence: int) -> bool:
        if sender != self.invite.host:
            return False
        if sequence > max(self._heard.values()) and not isinstance(message, RecordPart):
            self._host_silence = 0
        match message:
            case HostUpdate() | Unseated() if sequence > self._heard["answer"]:
                self.answer, self._heard["answer"] = message, sequence
                if isinstance(message, HostUpdate):
                    self._witness(message)
            case StatusUpdate(status, away, relays) if sequence > self._heard["door"]:
                self.status, self._host_left, self._heard["door"] = status, away, sequence
                self.move_to(relays or self.invite.relays)
            case RecordPart() if message.game not in self.verdicts:
                if message.game >= self._parts.get(message.number, message).game:
                    self._parts[message.number] = message
            case _:
                return False
        self._check_deals()
        return True

    def _witness(self, update: HostUpdate) -> None:
        """Remember the host's commitments and Views, and give a nonce for the next game."""
        this, following = update.game, update.game + 1
        for number, commitment in zip((this, following), update.commitments, strict=True):
            if number and number not in self.verdicts:
                first = Witness(commitment, fresh_token(), expects_order=True)
                self._witnesses.setdefault(number, first)
        self._witnesses = {n: w for n, w in self._witnesses.items() if abs(n - this) <= 1}
        if witness := self._witnesses.get(this):
            self._witnesses[this] = witness.after(update)
        if witness := self._witnesses.get(following):
            self._own_update = self._own_update._replace(nonce=Nonce(following, witness.nonce))

    def _check_deals(self) -> None:
        """Check a finished game, once all of its parts and a HostUpdate of it have come."""
        first = self._parts.get(0)
        witness = self._witnesses.get(first.game) if first else None
        if first is None or witness is None or not witness.seen:
            return
        parts = [self._parts.get(number) for number in range(first.of)]
        texts = [part.text for part in parts if part and part.game == first.game]
        if len(texts) < first.of:
            return
        del self._witnesses[first.game]
        self._parts = {n: part for n, part in self._parts.items() if part.game > first.game}
        try:
            reveal = Reveal.from_text("".join(texts))
        except ValueError:
            self.verdicts[first.game] = DealCheck.WRONG
            return
        self.verdicts[first.game] = witness.verdict(first.game, reveal)
        self._finish(FinishedGame(first.game, "".join(texts), witness.seat), reveal)

    def _messages(self) -> dict[tuple[str, str], Payload]:
        return {self._heartbeat: self._own_update._replace(away=self.away)}

    def to_data(self) -> dict[str, Any]:
        return {
            "note": write_message(self._own_update, 0),
            "answer": self.answer and write_message(self.answer, 0),
            "door": self.status,
            "host_left": self._host_left,
            "host_silence": self._host_silence,
            "heard": self._heard,
            "verdicts": self.verdicts,
            "witnesses": self._witnesses,
            "parts": list(self._parts.values()),
            "revealed": self._revealed,
        }

    def restore(self, data: dict[str, Any]) -> None:
        own_update, _ = read_stored_message(field(data, "note", str))
        answer = (
            read_stored_message(text)[0] if (text := field(data, "answer", str | None)) else None
        )
        if not (
            isinstance(own_update, GuestUpdate) and isinstance(answer, HostUpdate | Unseated | None)
        ):
            raise ValueError("Its messages are damaged.")
        self._own_update, self.answer = own_update, answer
        self.status = field(data, "door", TableStatus)
        self._heard |= field(data, "heard", dict[str, int])
        self._host_left = bool(data.get("host_left"))
        self._host_silence = field(data, "host_silence", int | None) or 0
        self.verdicts = field(data, "verdicts", dict[int, DealCheck])
        self._witnesses = field(data, "witnesses", dict[int, Witness])
        self._parts = {part.number: part for part in field(data, "parts", list[RecordPart])}
        super().restore(data)
