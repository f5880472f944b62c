"""A guest's side of a table. It holds only what the host has told its seat."""

from collections.abc import Collection
from typing import Any

from euchre3.engine.claims import claim_line
from euchre3.engine.seating import Seat
from euchre3.session.host import Claim
from euchre3.session.remote.device import SILENCE_SECONDS, STATE, Device, Keys
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.messages import (
    HOST_SEAT,
    GuestUpdate,
    HostUpdate,
    Payload,
    RecordPart,
    Said,
    StatusUpdate,
    TableStatus,
    TurnRequest,
    Unseated,
    read_message,
    write_message,
)
from euchre3.session.remote.shuffle import DealCheck, Reveal, Witness


class GuestDevice(Device):
    def __init__(self, invite: Invite, keys: Keys, name: str = "", face: str = "") -> None:
        super().__init__(invite, keys)
        self._own = GuestUpdate(invite.proof(keys.public), name, face)
        self.answer: HostUpdate | Unseated | None = None
        self._status = TableStatus.OPEN
        self._host_left, self._host_quiet = False, 0.0
        self.verdicts: dict[int, DealCheck] = {}
        """By the game's number."""
        self._heard = {"answer": 0, "door": 0}
        self._witnesses: dict[int, Witness] = {}
        self._parts: dict[int, RecordPart] = {}
        self._revealed: tuple[int, str, int] | None = None
        """The last finished game's number and Reveal, and this device's seat in it."""

    @property
    def update(self) -> HostUpdate | None:
        return self.answer if isinstance(self.answer, HostUpdate) else None

    @property
    def status(self) -> TableStatus:
        return self._status

    @property
    def is_open(self) -> bool:
        return super().is_open and self.answer not in (Unseated.REMOVED, Unseated.REPLACED)

    @property
    def host_away(self) -> bool:
        return self._host_left or self._host_quiet >= SILENCE_SECONDS

    @property
    def away_seats(self) -> frozenset[Seat]:
        return super().away_seats | ({HOST_SEAT} if self.host_away else set())

    @property
    def peers(self) -> Collection[str]:
        return (self.invite.host,)

    @property
    def unanswered(self) -> TurnRequest | None:
        made = self._own.move
        return made[1] if made and made[0] == self._revision else None

    @property
    def _revision(self) -> int | None:
        """None unless this person is playing."""
        update = self.update
        if update is None or not update.views or update.chairs[update.seat].level:
            return None
        return update.revision

    def play(self, revision: int, move: TurnRequest) -> None:
        if self.update is None or revision != self._revision or self.unanswered:
            return
        view = self.update.views[-1]
        if claim_line(view) if isinstance(move, Claim) else move in view.legal_moves():
            self._own = self._own._replace(move=(revision, move))

    def say(self, phrase: int) -> None:
        self._own = self._own._replace(said=Said(self._own.said.times + 1, phrase))

    def rematch(self) -> None:
        if self.update:
            self._own = self._own._replace(wants=self.update.game + 1)

    def ask_for_seat(self) -> None:
        """Ask the host again, after being turned away or while a bot has the seat."""
        self._own = self._own._replace(asks=self._own.asks + 1)
        self.answer = self.update

    @property
    def _heartbeat(self) -> tuple[str, str]:
        return self.invite.host, STATE

    def _hear_nothing(self, seconds: float) -> None:
        self._host_quiet += seconds

    def _hear(self, sender: str, message: Payload, sequence: int) -> bool:
        if sender != self.invite.host:
            return False
        if sequence > max(self._heard.values()) and not isinstance(message, RecordPart):
            self._host_quiet = 0
        match message:
            case HostUpdate() | Unseated() if sequence > self._heard["answer"]:
                self.answer, self._heard["answer"] = message, sequence
                if isinstance(message, HostUpdate):
                    self._watch(message)
            case StatusUpdate(status, away, relays) if sequence > self._heard["door"]:
                self._status, self._host_left, self._heard["door"] = status, away, sequence
                self.move_to(relays or self.invite.relays)
            case RecordPart() if message.game not in self.verdicts:
                if message.game >= self._parts.get(message.number, message).game:
                    self._parts[message.number] = message
            case _:
                return False
        self._check()
        return True

    def _watch(self, update: HostUpdate) -> None:
        this, following = update.game, update.game + 1
        for number, commitment in zip((this, following), update.commitments, strict=True):
            if number and number not in self.verdicts:
                self._witnesses.setdefault(number, Witness(commitment))
        self._witnesses = {n: w for n, w in self._witnesses.items() if abs(n - this) <= 1}
        if witness := self._witnesses.get(this):
            witness.watch(update)
        if witness := self._witnesses.get(following):
            self._own = self._own._replace(nonce=(following, witness.nonce))

    def _check(self) -> None:
        """Once all of a game has come, and a HostUpdate of it too, in whatever order."""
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
        self._revealed = (first.game, "".join(texts), witness.seat)
        self._finish(first.game, reveal, witness.seat)

    def _messages(self) -> dict[tuple[str, str], Payload]:
        return {self._heartbeat: self._own._replace(away=self.away)}

    def to_data(self) -> dict[str, Any]:
        return {
            "note": write_message(self._own, 0),
            "answer": self.answer and write_message(self.answer, 0),
            "door": self.status,
            "host_left": self._host_left,
            "host_quiet": self._host_quiet,
            "heard": self._heard,
            "verdicts": self.verdicts,
            "witnesses": {number: vars(witness) for number, witness in self._witnesses.items()},
            "parts": list(self._parts.values()),
            "revealed": self._revealed,
        }

    def restore(self, data: Any) -> None:
        note, answer = (text and read_message(text)[0] for text in (data["note"], data["answer"]))
        if not (isinstance(note, GuestUpdate) and isinstance(answer, HostUpdate | Unseated | None)):
            raise ValueError("Its messages are damaged.")
        self._own, self.answer, self._status = note, answer, TableStatus(data["door"])
        self._heard = data["heard"]
        self._host_left, self._host_quiet = data.get("host_left", False), data.get("host_quiet", 0)
        self.verdicts = {int(number): DealCheck(each) for number, each in data["verdicts"].items()}
        self._witnesses = {int(n): Witness(**each) for n, each in data["witnesses"].items()}
        self._parts = {part[1]: RecordPart(*part) for part in data["parts"]}
        if data["revealed"]:
            number, text, seat = self._revealed = data["revealed"]
            self._finish(number, Reveal.from_text(text), seat)
