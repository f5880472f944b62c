"""Runs the host's side of a table: who sits where, the Host, and what each device is told."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from euchre3.ai import DEFAULT_LEVEL
from euchre3.engine.game import Game
from euchre3.engine.moves import IllegalMove
from euchre3.engine.named_games import DEFAULT_GAME
from euchre3.engine.players import clean_name
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.formats.fields import field
from euchre3.session.host import Claim, DealAgain, Host
from euchre3.session.players import seat_players
from euchre3.session.remote.device import STATE_TOPIC, Device, FinishedGame, Keys
from euchre3.session.remote.guest_list import MOST_GUESTS, Guest, GuestList
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.messages import (
    EVERYONE,
    HOST_SEAT,
    PART_LENGTH,
    Chair,
    GuestUpdate,
    HostUpdate,
    Payload,
    RecordPart,
    Said,
    StatusUpdate,
    TableStatus,
    TurnRequest,
    Unseated,
    read_rules,
    read_stored_message,
    write_message,
    write_rules,
)
from euchre3.session.remote.shuffle import Reveal, commitment_to, fresh_token, in_order, seed_from
from euchre3.session.revisions import revision_at
from euchre3.session.turns import AutomaticTurn, bots_requests
from euchre3.storage.save import Save

PHRASES_PER_MOVE = 3
"""A seat may say this many phrases between two moves."""
UNNAMED_HOST = "Host"
_MOST_BOT_MOVES = 16
"""A seat makes no more moves than this in the two hands that it is told about."""


class _StoredGuest(NamedTuple):
    """Holds a Guest as it is stored, in a list. Version 1 has only the first three fields."""

    message: str
    seat: Seat | None
    dismissed: Unseated | None
    is_back: bool = False
    first_game: int = 0
    last_game: int = 0
    bot_moves: tuple[int, ...] = ()


class HostDevice(Device):
    """It seats the guests, runs the Host, and tells each seat what it may know."""

    def __init__(self, invite: Invite, keys: Keys) -> None:
        super().__init__(invite, keys, heartbeat=(EVERYONE, "door"))
        self.name, self.face, self.closed = "", "", False
        self.guests = GuestList()
        self.rules, self._level, self._ruthless = Rules(DEFAULT_GAME), DEFAULT_LEVEL, False
        self.guests.set_seats(self.rules.seats)
        self._game_for_three = DEFAULT_GAME
        """The table goes back to this game, the last chosen for three, when a fourth leaves."""
        self._hints = False
        self._said: dict[Seat, Said] = {}
        self._said_this_move = Counter[Seat]()
        self._game = 0
        """This says how many games have been dealt here."""
        self._shares, self._next_secret = [fresh_token()], fresh_token()
        """These are the shares of this game's shuffle, and the host's share of the next one's."""
        self._host: Host | None = None
        """There is none while the table is in the lobby."""
        self._claims: list[int] = []
        """The latest claims were made at these revisions."""

    # The seats

    @property
    def peers(self) -> Collection[str]:
        return [key for key, guest in self.guests.items() if guest.seat is not None]

    @property
    def in_lobby(self) -> bool:
        """Return whether the game and the seats can be changed, as they can until the deal."""
        return self._host is None

    @property
    def is_playing(self) -> bool:
        """Return whether a game has been dealt and is not yet over."""
        return not self.in_lobby and not self.record_of(self._game)

    def is_ready(self, seat: Seat) -> bool:
        """Return whether the seat's guest has given a nonce for the next shuffle."""
        return bool(self._nonce(seat))

    @property
    def can_deal(self) -> bool:
        """Return whether the lobby can deal: there are seated guests, and all are ready."""
        seated = self.guests.seated
        return self.in_lobby and bool(seated) and all(map(self.is_ready, seated))

    def arrange(self, rules: Rules, level: str, ruthless: bool = False) -> None:
        """Choose the game and the bots. After the deal they stay as they are."""
        if self.in_lobby:
            self.rules, self._level, self._ruthless = rules, level, ruthless
            if len(rules.seats) == 3:
                self._game_for_three = rules.game
            self.guests.set_seats(rules.seats)
            self._fill_seats()

    def game_for(self, people: int) -> str:
        """Return the game that has a seat each for two, three or four people."""
        return {2: "two-handed", 3: self._game_for_three, 4: "partners"}[people]

    def choose_partner(self, key: str) -> None:
        """Seat this guest opposite the host. Any other key asks for a bot, if a seat has one."""
        guest, seating = self.guests.get(key), self.rules.seating
        seat = guest.seat if guest else next(iter(self.guests.free_seats), None)
        if self.in_lobby and seating.has_partners and seat is not None:
            self.guests.swap(seat, seating.team_of(HOST_SEAT)[-1])

    def return_to_lobby(self) -> None:
        """Put a finished game away, so that the next can have other rules and other seats."""
        if self.status is not TableStatus.FINISHED:
            return
        self._host, self._said = None, {}
        for guest in self.guests.seated.values():
            guest.has_bot = guest.is_back = False
            if guest.first_game <= self._game:
                guest.last_game = self._game
        self._fill_seats()

    def allow_hints(self, allowed: bool) -> None:
        if self.in_lobby:
            self._hints = allowed

    def remove(self, key: str) -> None:
        """Turn a device away. After the deal, that is only for one that has no seat."""
        guest = self.guests[key]
        if guest.seat is None or self.in_lobby:
            guest.seat, guest.dismissed = None, Unseated.REMOVED
            self._fill_seats()

    def stand_in(self, seat: Seat, *, bot: bool) -> None:
        """Give a guest's seat to a bot or give it back. Either answers a guest who is back."""
        if not self.in_lobby and (guest := self.guests.in_seat(seat)):
            guest.has_bot, guest.is_back = bot, False
            self._take_move(guest)

    def give_seat(self, seat: Seat, key: str) -> None:
        """Seat a device in place of a bot or of another device, which can be given it back."""
        old, new = self.guests.in_seat(seat), self.guests.unseated.get(key)
        if new is None or seat not in self.guests.seats:
            return
        if old:
            old.seat, old.dismissed, old.has_bot = None, Unseated.REPLACED, False
        # A game that a bot played to the end is no part of the newcomer's history.
        next_to_play = self._game + (not self.is_playing)
        new.seat, new.dismissed = seat, None
        new.first_game = old.first_game if old else next_to_play
        self._take_move(new)

    def _fill_seats(self) -> None:
        if self.in_lobby and not self.closed:
            self.guests.fill_seats(first_game=self._game + 1)

    def _chairs(self) -> tuple[Chair, ...]:
        """Describe who is in each seat. A bot takes any seat that has no guest."""
        seated, seats = self.guests.seated, self.rules.seats
        names = [seated[seat].update.name if seat in seated else "" for seat in seats]
        names[HOST_SEAT] = clean_name(self.name) or UNNAMED_HOST
        players = seat_players([None if n else self._level for n in names], names, repeatable=True)
        chairs = [
            Chair(
                player.name,
                player.level,
                person=not player.level,
                said=self._said.get(seat, Said()),
                ruthless=self._ruthless,
            )
            for seat, player in enumerate(players)
        ]
        chairs[HOST_SEAT] = chairs[HOST_SEAT]._replace(face=self.face)
        for seat, guest in seated.items():
            chairs[seat] = chairs[seat]._replace(
                level=self._level if guest.has_bot else None,
                face=guest.update.face,
                away=guest.update.away,
                back=guest.is_back,
            )
        return tuple(chairs)

    # The game

    def deal(self) -> None:
        if self.can_deal and not self.closed:
            self._deal()

    def rematch(self) -> None:
        if self.status is TableStatus.FINISHED:
            self._deal()

    def _deal(self) -> None:
        self._shares = [self._next_secret, *in_order(map(self._nonce, self.guests.seats))]
        for guest in self.guests.values():
            guest.put_off = False
        self._game, self._next_secret = self._game + 1, fresh_token()
        game = Game.new(self.rules, seed_from(self._shares))
        # Any seat may come to be played by a bot, so each has a bot's seed.
        players = seat_players([self._level] * len(self.rules.seats), ruthless=self._ruthless)
        self._host = Host(Save.new(game, players), game_number=self._game)

    def _nonce(self, seat: Seat) -> str:
        """Return the nonce that the seat's guest has given for the next game, or ""."""
        guest = self.guests.in_seat(seat)
        nonce = guest.update.nonce if guest else None
        return nonce.token if nonce and nonce.game == self._game + 1 else ""

    def next_turn(self) -> AutomaticTurn | None:
        """Return the turn of the bot that the table is waiting for, if there is one."""
        host = self._host
        if host is None or (seat := host.save.game.hand.to_act) is None or not self._has_bot(seat):
            return None
        requests = bots_requests(host.save.players[seat], host.state(seat))
        finish = partial(self._play_for_bot, seat, host.revision)
        return AutomaticTurn(requests, finish, level=self._level)

    def _has_bot(self, seat: Seat) -> bool:
        guest = self.guests.in_seat(seat)
        return seat != HOST_SEAT and not self.closed and (guest is None or guest.has_bot)

    def _play_for_bot(self, seat: Seat, revision: int, move: TurnRequest) -> None:
        if self._has_bot(seat):  # The seat may have been given back while the bot was thinking.
            self._submit(seat, revision, move)
            if guest := self.guests.in_seat(seat):
                guest.bot_moves = (*guest.bot_moves, revision)[-_MOST_BOT_MOVES:]

    def play(self, revision: int, move: TurnRequest) -> None:
        self._submit(HOST_SEAT, revision, move)

    def _take_move(self, guest: Guest) -> None:
        """Make the move in the guest's latest update, if the guest is playing its own seat."""
        if (move := guest.update.move) and guest.seat is not None and not guest.has_bot:
            self._submit(guest.seat, move.revision, move.request)

    def _submit(self, seat: Seat, revision: int, move: TurnRequest) -> None:
        """Give a move to the Host. One that is stale or illegal is dropped."""
        with suppress(IllegalMove):
            if self._host and not self.closed and self._host.submit(seat, revision, move):
                if isinstance(move, Claim):
                    self._claims = [*self._claims[-1:], revision]
                self._said_this_move.clear()
                self._play_what_nobody_chooses(self._host)

    def _play_what_nobody_chooses(self, host: Host) -> None:
        """Play the last trick, and then deal again or reveal the game. Screens follow later."""
        while (hand := host.save.game.hand).to_act is not None and len(hand.board.tricks) == 4:
            host.submit(hand.to_act, host.revision, hand.legal_moves()[0])
        if host.save.game.winner is not None:
            reveal = Reveal(self._shares, self._chairs(), self._hints, host.save.game)
            self._finish(FinishedGame(self._game, reveal.to_text()), reveal)
        elif hand.to_act is None:
            host.submit(HOST_SEAT, host.revision, DealAgain())

    def say(self, phrase: int) -> None:
        self._speak(HOST_SEAT, phrase)

    def _speak(self, seat: Seat, phrase: int) -> None:
        if self._said_this_move[seat] < PHRASES_PER_MOVE:
            self._said_this_move[seat] += 1
            self._said[seat] = Said(self._said.get(seat, Said()).times + 1, phrase)

    # The messages

    def _hear(self, sender: str, message: Payload, sequence: int) -> bool:
        if not isinstance(message, GuestUpdate) or message.proof != self.invite.proof(sender):
            return False
        guest = self.guests.get(sender)
        if guest is None and len(self.guests) < MOST_GUESTS:
            self.guests[sender] = Guest(message, sequence)
        elif guest and sequence > guest.sequence:
            if guest.seat is not None and message.said.times > guest.update.said.times:
                self._speak(guest.seat, message.said.phrase)
            guest.hear(message, sequence)
            self._take_move(guest)
        else:
            return False
        self._fill_seats()
        return True

    def _hear_nothing(self, seconds: int) -> None:
        for guest in self.guests.values():
            guest.hear_nothing(seconds)

    @property
    def status(self) -> TableStatus:
        if self.closed:
            return TableStatus.CLOSED
        return TableStatus.OPEN if self.in_lobby or self.is_playing else TableStatus.FINISHED

    @property
    def update(self) -> HostUpdate:
        return self._update(HOST_SEAT, self._chairs())

    def _update(self, seat: Seat, chairs: tuple[Chair, ...]) -> HostUpdate:
        """Return what the seat is told. A guest gets no View of a game before its first."""
        commitments = (commitment_to(self._shares[HOST_SEAT]), commitment_to(self._next_secret))
        update = HostUpdate(seat, chairs, self.rules, self._hints, self._game, commitments)
        guest = self.guests.in_seat(seat)
        if self._host is None or (guest and self._game < guest.first_game):
            return update
        views = tuple(hand.view(seat) for hand in self._host.save.game.hands[-2:])
        earlier = self._host.state(seat).earlier
        claims = tuple(self._claim_in(len(earlier) + 2 - len(views) + n) for n in range(len(views)))
        since = revision_at(self._game, len(earlier), 0)
        bot_moves = tuple(each for each in guest.bot_moves if each >= since) if guest else ()
        return update._replace(earlier=earlier, views=views, claims=claims, bot_moves=bot_moves)

    def _claim_in(self, hand: int) -> int | None:
        """Return the step of this hand at which a seat claimed the rest, if one did."""
        dealt, following = (revision_at(self._game, number, 0) for number in (hand, hand + 1))
        return next((each - dealt for each in self._claims if dealt <= each < following), None)

    def _messages(self) -> dict[tuple[str, str], Payload]:
        chairs = self._chairs()
        status = StatusUpdate(self.status, self.away, self.invite.relays)
        messages: dict[tuple[str, str], Payload] = {self._heartbeat: status}
        for key, guest in self.guests.items():
            if guest.seat is None:
                messages[key, STATE_TOPIC] = guest.dismissed or self._why_waiting(key)
            else:
                messages[key, STATE_TOPIC] = self._update(guest.seat, chairs)
            for part in self._record_parts():
                is_playing_it = guest.seat is not None and part.game >= guest.first_game
                if is_playing_it or part.game == guest.last_game:
                    messages[key, f"part {part.number}"] = part
        return messages

    def _why_waiting(self, key: str) -> Unseated:
        if key in self.guests.next_in:
            return Unseated.AFTER_GAME if self.is_playing else Unseated.ASKING
        return Unseated.BEGUN if self.guests.free_seats else Unseated.FULL

    def _record_parts(self) -> list[RecordPart]:
        """Cut the last finished game into parts that each fit in a message."""
        game, text, _ = self._revealed or FinishedGame(0, "")
        parts = [text[start : start + PART_LENGTH] for start in range(0, len(text), PART_LENGTH)]
        return [RecordPart(game, number, len(parts), part) for number, part in enumerate(parts)]

    def to_data(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "face": self.face,
            "closed": self.closed,
            "callers": {
                key: _StoredGuest(
                    write_message(guest.update, guest.sequence),
                    guest.seat,
                    guest.dismissed,
                    guest.is_back,
                    guest.first_game,
                    guest.last_game,
                    guest.bot_moves,
                )
                for key, guest in self.guests.items()
            },
            "stand_ins": [seat for seat, guest in self.guests.seated.items() if guest.has_bot],
            "rules": write_rules(self.rules),
            "game_for_three": self._game_for_three,
            "level": self._level,
            "ruthless": self._ruthless,
            "hints": self._hints,
            "said": [self._said.get(seat, Said()) for seat in self.rules.seats],
            "game": self._game,
            "shares": self._shares,
            "next_secret": self._next_secret,
            "save": self._host and self._host.save.to_text(),
            "claims": self._claims,
            "revealed": self._revealed,
        }

    def restore(self, data: dict[str, Any]) -> None:
        self.name, self.face = field(data, "name", str), field(data, "face", str)
        self.closed, self._hints = field(data, "closed", bool), field(data, "hints", bool)
        self.rules, self._level = read_rules(data.get("rules")), field(data, "level", str)
        self._ruthless, self._game = field(data, "ruthless", bool), field(data, "game", int)
        self._game_for_three = field(data, "game_for_three", str | None) or self.rules.game
        self._said = dict(enumerate(field(data, "said", list[Said])))
        self._shares = field(data, "shares", list[str])
        self._next_secret = field(data, "next_secret", str)
        self._claims = field(data, "claims", list[int])
        for key, stored in field(data, "callers", dict[str, _StoredGuest]).items():
            update, sequence = read_stored_message(stored.message)
            if isinstance(update, GuestUpdate):
                self.guests[key] = Guest(
                    update,
                    sequence,
                    stored.seat,
                    stored.dismissed,
                    has_bot=stored.seat in field(data, "stand_ins", list[int]),
                    is_back=stored.is_back,
                    first_game=stored.first_game,
                    last_game=stored.last_game,
                    bot_moves=stored.bot_moves,
                )
        self.guests.set_seats(self.rules.seats)
        if save := field(data, "save", str | None):
            self._host = Host(Save.from_text(save), game_number=self._game)
        super().restore(data)
