"""The host's side of a table: who sits where, the Host itself, and what each device is told."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from euchre3.ai import DEFAULT_LEVEL
from euchre3.engine.board import SEATS, Board, Phase, Seat
from euchre3.engine.game import Game
from euchre3.engine.moves import Action, IllegalMove
from euchre3.engine.named_games import DEFAULT_GAME
from euchre3.engine.players import clean_name
from euchre3.engine.rules import Rules
from euchre3.engine.variants import variant_of
from euchre3.formats.save import Save
from euchre3.play.bot_seat import bots_requests
from euchre3.play.host import Claim, DealAgain, Host
from euchre3.play.remote.device import STATE, Device, Keys
from euchre3.play.remote.invite import Invite
from euchre3.play.remote.messages import (
    EVERYONE,
    HOST_SEAT,
    PART_LENGTH,
    Chair,
    GuestUpdate,
    HostUpdate,
    Payload,
    RecordPart,
    Said,
    TableStatus,
    TurnRequest,
    Unseated,
    read_message,
    read_rules,
    revision_at,
    write_message,
)
from euchre3.play.remote.shuffle import Reveal, commitment_to, fresh_token, seed_from
from euchre3.play.seating import seat_players

MOST_GUESTS = 16
"""Devices that a table ever answers, so that no flood of them makes it flood the relays."""
PHRASES_A_MOVE = 3
UNNAMED_HOST = "Host"
GUEST_SEATS = tuple(seat for seat in SEATS if seat != HOST_SEAT)


@dataclass
class Guest:
    """A device that has shown that it has the invite."""

    note: GuestUpdate
    sequence: int
    seat: Seat | None = None
    dismissed: Unseated | None = None


class HostDevice(Device):
    def __init__(self, invite: Invite, keys: Keys) -> None:
        super().__init__(invite, keys)
        self.name, self.face, self.closed = "", "", False
        self.guests: dict[str, Guest] = {}
        self.stand_ins: set[Seat] = set()
        """The guests' seats that a bot is minding."""
        self._rules, self._level, self._hints = Rules(DEFAULT_GAME), DEFAULT_LEVEL, False
        self._ruthless = False
        self._said = [Said()] * len(SEATS)
        self._said_this_move = [0] * len(SEATS)
        self._game, self._shares, self._next_secret = 0, [fresh_token(), "", ""], fresh_token()
        self._host: Host | None = None
        self._claims: list[int] = []
        """The revisions at which the latest claims were made."""
        self._revealed: tuple[int, str] | None = None
        """The last finished game's number and Reveal."""

    # The seats

    def guest_in(self, seat: Seat) -> Guest | None:
        return next((caller for caller in self.guests.values() if caller.seat == seat), None)

    @property
    def peers(self) -> Collection[str]:
        return [key for key, caller in self.guests.items() if caller.seat is not None]

    @property
    def standing(self) -> dict[str, Guest]:
        """The devices that could be handed a seat, by their keys."""
        return {
            key: caller
            for key, caller in self.guests.items()
            if caller.seat is None and caller.dismissed is not Unseated.REMOVED
        }

    def is_ready(self, seat: Seat) -> bool:
        """Whether its guest has a part in the next shuffle."""
        return bool(self._nonce(seat))

    @property
    def can_deal(self) -> bool:
        guests = [seat for seat in GUEST_SEATS if self.guest_in(seat)]
        return not self._game and bool(guests) and all(map(self.is_ready, guests))

    def arrange(self, rules: Rules, level: str, ruthless: bool = False) -> None:
        if not self._game:
            self._rules, self._level, self._ruthless = rules, level, ruthless

    def allow_hints(self, allowed: bool) -> None:
        if not self._game:
            self._hints = allowed

    def remove(self, key: str) -> None:
        """Turn a device away. After the deal, only one that has no seat."""
        caller = self.guests[key]
        if caller.seat is None or not self._game:
            caller.seat, caller.dismissed = None, Unseated.REMOVED
            self._fill_seats()

    def stand_in(self, seat: Seat, *, bot: bool) -> None:
        """Give a guest's seat to a bot, or give it back."""
        if not bot:
            self.stand_ins.discard(seat)
            if guest := self.guest_in(seat):
                self._take_move(guest)
        elif self._game and self.guest_in(seat):
            self.stand_ins.add(seat)

    def hand_over(self, seat: Seat, key: str) -> None:
        """Move a guest's seat to another device. The old one can be handed it back."""
        old, new = self.guest_in(seat), self.standing.get(key)
        if old and new:
            old.seat, old.dismissed = None, Unseated.REPLACED
            new.seat, new.dismissed = seat, None
            self.stand_ins.discard(seat)
            self._take_move(new)

    def _fill_seats(self) -> None:
        if self._game or self.closed:
            return
        free = [seat for seat in GUEST_SEATS if not self.guest_in(seat)]
        waiting = [caller for caller in self.standing.values() if not caller.dismissed]
        for seat, caller in zip(free, waiting, strict=False):
            caller.seat = seat

    def _chairs(self) -> tuple[Chair, ...]:
        guests = [self.guest_in(seat) for seat in GUEST_SEATS]
        names = (clean_name(self.name) or UNNAMED_HOST, *(g.note.name if g else "" for g in guests))
        players = seat_players([None if n else self._level for n in names], names, repeatable=True)
        faces = (self.face, *(guest.note.face if guest else "" for guest in guests))
        return tuple(
            Chair(
                name,
                self._level if s in self.stand_ins else level,
                not level,
                self._said[s],
                faces[s],
                self._ruthless,
            )
            for s, (name, level, *_) in enumerate(players)
        )

    # The game

    def deal(self) -> None:
        if self.can_deal and not self.closed:
            self._deal()

    def rematch(self) -> None:
        if self.status is TableStatus.FINISHED:
            self._deal()

    def _deal(self) -> None:
        self._shares = [self._next_secret, *map(self._nonce, GUEST_SEATS)]
        self._game, self._next_secret = self._game + 1, fresh_token()
        game = Game.new(self._rules, seed_from(self._shares))
        # Any seat may come to be played by a bot, so each has a bot's seed.
        players = seat_players([self._level] * len(SEATS), ruthless=self._ruthless)
        self._host = Host(Save.new(game, players))

    def _nonce(self, seat: Seat) -> str:
        guest = self.guest_in(seat)
        given = guest.note.nonce if guest else None
        return given[1] if given and given[0] == self._game + 1 else ""

    @property
    def revision(self) -> int:
        hands = self._host.save.game.hands if self._host else ()
        return revision_at(self._game, len(hands), len(hands[-1].moves)) if hands else 0

    @property
    def bot_to_act(self) -> str | None:
        """Its level, if the table is waiting for a bot."""
        seat = self._host.save.game.hand.to_act if self._host else None
        if seat is None or seat == HOST_SEAT or self.closed:
            return None
        return self._level if seat in self.stand_ins or not self.guest_in(seat) else None

    @property
    def is_bidding(self) -> bool:
        """Whether the hand's first card is still to be led."""
        board = self._host.save.game.hand.board if self._host else None
        return board is not None and not (board.tricks or board.trick.cards)

    def think(self) -> Iterator[TurnRequest]:
        """Better and better moves for the bot that is to act."""
        if self._host and (seat := self._host.save.game.hand.to_act) is not None:
            yield from bots_requests(self._host.save.players[seat], self._host.state(seat))

    def play_for_bot(self, revision: int, move: TurnRequest) -> None:
        if self._host and self.bot_to_act:
            self._submit(self._host.save.game.hand.to_act or 0, revision, move)

    def play(self, revision: int, move: TurnRequest) -> None:
        self._submit(HOST_SEAT, revision, move)

    def _take_move(self, caller: Guest) -> None:
        if caller.note.move and caller.seat is not None and caller.seat not in self.stand_ins:
            self._submit(caller.seat, *caller.note.move)

    def _submit(self, seat: Seat, revision: int, move: TurnRequest) -> None:
        host = self._host
        if host is None or revision != self.revision or self.closed:
            return
        with suppress(IllegalMove):
            host.submit(seat, host.save.revision, move)
            if isinstance(move, Claim):
                self._claims = [*self._claims[-1:], revision]
            self._said_this_move = [0] * len(SEATS)
            self._run_on(host)

    def _run_on(self, host: Host) -> None:
        """Play the last trick and deal again, which nobody chooses. Each screen takes its time."""
        while (hand := host.save.game.hand).to_act is not None and len(hand.board.tricks) == 4:
            host.submit(hand.to_act, host.save.revision, hand.legal_moves()[0])
        if host.save.game.winner is not None:
            reveal = Reveal(self._shares, self._chairs(), self._hints, host.save.game)
            self._revealed = (self._game, reveal.to_text())
            self._finish(self._game, reveal, HOST_SEAT)
        elif hand.to_act is None:
            host.submit(HOST_SEAT, host.save.revision, DealAgain())

    def say(self, phrase: int) -> None:
        self._speak(HOST_SEAT, phrase)

    def _speak(self, seat: Seat, phrase: int) -> None:
        if self._said_this_move[seat] < PHRASES_A_MOVE:
            self._said_this_move[seat] += 1
            self._said[seat] = Said(self._said[seat].times + 1, phrase)

    # The messages

    def _hear(self, sender: str, message: Payload, sequence: int) -> bool:
        if not isinstance(message, GuestUpdate) or message.proof != self.invite.proof(sender):
            return False
        caller = self.guests.get(sender)
        if caller is None and len(self.guests) < MOST_GUESTS:
            self.guests[sender] = Guest(message, sequence)
            self._fill_seats()
            return True
        if caller is None or sequence <= caller.sequence:
            return False
        before, caller.sequence = caller.note, sequence
        caller.note = message._replace(name=before.name, face=before.face)
        if caller.seat is not None and message.said.times > before.said.times:
            self._speak(caller.seat, message.said.phrase)
        self._take_move(caller)
        return True

    @property
    def status(self) -> TableStatus:
        if self.closed:
            return TableStatus.CLOSED
        return TableStatus.FINISHED if self.record_of(self._game) else TableStatus.OPEN

    @property
    def update(self) -> HostUpdate:
        return self._update(HOST_SEAT, self._chairs())

    def _update(self, seat: Seat, chairs: tuple[Chair, ...]) -> HostUpdate:
        commitments = (commitment_to(self._shares[HOST_SEAT]), commitment_to(self._next_secret))
        update = HostUpdate(
            seat, chairs, self._rules, self._hints, self.away, self._game, commitments
        )
        if self._host is None:
            return update
        *before, hand = self._host.save.game.hands[-2:]
        all_people = not any(chair.level for chair in chairs)
        while all_people and seat != HOST_SEAT and _can_wait(hand.board, seat):
            hand = hand.rewound(len(hand.moves) - 1)
        views = tuple(each.view(seat) for each in (*before, hand))
        earlier = self._host.state(seat).earlier
        claims = tuple(self._claim_in(len(earlier) + 2 - len(views) + n) for n in range(len(views)))
        return update._replace(earlier=earlier, views=views, claims=claims)

    def _claim_in(self, hand: int) -> int | None:
        dealt, following = (revision_at(self._game, number, 0) for number in (hand, hand + 1))
        return next((each - dealt for each in self._claims if dealt <= each < following), None)

    def _messages(self) -> dict[tuple[str, str], Payload]:
        chairs = self._chairs()
        messages: dict[tuple[str, str], Payload] = {(EVERYONE, "door"): self.status}
        no_room = Unseated.FULL if all(chair.person for chair in chairs) else Unseated.BEGUN
        for key, caller in self.guests.items():
            if caller.seat is None:
                messages[key, STATE] = caller.dismissed or no_room
            else:
                messages[key, STATE] = self._update(caller.seat, chairs)
                messages |= {(key, f"part {part.number}"): part for part in self._installments()}
        return messages

    def _installments(self) -> list[RecordPart]:
        game, text = self._revealed or (0, "")
        parts = [text[start : start + PART_LENGTH] for start in range(0, len(text), PART_LENGTH)]
        return [RecordPart(game, number, len(parts), part) for number, part in enumerate(parts)]

    def to_data(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "face": self.face,
            "closed": self.closed,
            "callers": {
                key: (write_message(caller.note, caller.sequence), caller.seat, caller.dismissed)
                for key, caller in self.guests.items()
            },
            "stand_ins": sorted(self.stand_ins),
            "rules": (self._rules.variant, self._rules.changes()),
            "level": self._level,
            "ruthless": self._ruthless,
            "hints": self._hints,
            "said": self._said,
            "game": self._game,
            "shares": self._shares,
            "next_secret": self._next_secret,
            "save": self._host and self._host.save.to_text(),
            "claims": self._claims,
            "revealed": self._revealed,
        }

    def restore(self, data: Any) -> None:
        self.name, self.closed, self.stand_ins = data["name"], data["closed"], {*data["stand_ins"]}
        for key, (text, seat, dismissed) in data["callers"].items():
            note, sequence = read_message(text)
            if isinstance(note, GuestUpdate):
                self.guests[key] = Guest(note, sequence, seat, dismissed and Unseated(dismissed))
        self._rules, self._level = read_rules(data["rules"]), data["level"]
        self._ruthless, self._hints = data["ruthless"], data["hints"]
        self._said = [Said(*said) for said in data["said"]]
        self._game, self._shares = data["game"], data["shares"]
        self._next_secret, self._claims, self.face = (
            data["next_secret"],
            data["claims"],
            data["face"],
        )
        self._host = data["save"] and Host(Save.from_text(data["save"]))
        if data["revealed"]:
            number, text = self._revealed = data["revealed"]
            self._finish(number, Reveal.from_text(text), HOST_SEAT)


def _can_wait(board: Board, seat: Seat) -> bool:
    """Whether the last move can go to this seat with the next, to keep a hand to twenty messages.

    Only the late moves of a long bidding can: never a call, the seat's own, or one before its turn.
    """
    if not (board.rules.dummy or variant_of(board.rules).swaps):  # It is never long enough.
        return False
    history = board.history
    went_round = board.phase is Phase.ROUND_TWO or any(t.phase is Phase.ROUND_TWO for t in history)
    if len(history) < 5 or not went_round or seat in (history[-1].seat, board.to_act):
        return False
    return board.to_act is not None and history[-1].move.action not in (Action.CALL, Action.PLAY)
