"""Keeps track of the devices that have come to a host's table, and the seats that they hold."""

from dataclasses import dataclass

from euchre3.engine.seating import Seat, Seats
from euchre3.session.remote.device import SILENCE_SECONDS
from euchre3.session.remote.messages import HOST_SEAT, GuestUpdate, Unseated

MOST_GUESTS = 16
"""A table answers no more devices than this, so that a flood of them can't flood the relays."""
MOST_SEATS = 4


@dataclass
class Guest:
    """Describes a device that has shown that it has the invite."""

    update: GuestUpdate
    sequence: int
    """This is the number of its latest update. One with a lower number is stale."""
    seat: Seat | None = None
    dismissed: Unseated | None = None
    """This says why the host took its seat or turned it away, if the host did."""
    has_bot: bool = False
    """This says whether a bot is playing its seat for it."""
    is_back: bool = False
    """This says whether it has come back, or asked for its seat, since the bot took over."""
    first_game: int = 0
    """This is the number of the first game that it is told about."""
    last_game: int = 0
    """It played this game last before the seats were changed, and is owed the game's record."""
    bot_moves: tuple[int, ...] = ()
    """These are the revisions of the latest moves that a bot made for it."""
    put_off: bool = False
    """This says whether the host has left its request for a seat until the game is over."""
    silence: int = 0
    """The host has listened this many seconds without hearing from it."""

    def hear(self, update: GuestUpdate, sequence: int) -> None:
        """Take in its next update. Its name and face stay as they first were."""
        before, self.sequence, self.silence = self.update, sequence, 0
        self.update = update._replace(name=before.name, face=before.face)
        asked = update.asks > before.asks
        self.is_back = self.has_bot and not update.away and (self.is_back or before.away or asked)
        if asked:
            self.dismissed = None

    def hear_nothing(self, seconds: int) -> None:
        """Count the silence, and take a device that has missed its heartbeats to be away."""
        self.silence += seconds
        if self.silence >= SILENCE_SECONDS:
            self.update, self.is_back = self.update._replace(away=True), False


class GuestList(dict[str, Guest]):
    """Holds the guests by their public keys, in the order in which they came."""

    seats: Seats = ()
    """A guest may have any of these seats, which are all but the host's."""

    def set_seats(self, seats: Seats) -> None:
        """Use a game's seats. If there are too few, those who are away are the first to stand."""
        self.seats = tuple(seat for seat in seats if seat != HOST_SEAT)
        sitting = sorted((guest for guest in self.values() if guest.seat is not None), key=_is_away)
        for guest in sitting[len(self.seats) :]:
            guest.seat = None
        for guest in sitting[: len(self.seats)]:
            if guest.seat not in self.seats:
                guest.seat = self.free_seats[0]

    def swap(self, one: Seat, other: Seat) -> None:
        """Have whoever is in these two seats change places."""
        for guest, seat in ((self.in_seat(one), other), (self.in_seat(other), one)):
            if guest:
                guest.seat = seat

    def in_seat(self, seat: Seat) -> Guest | None:
        return next((guest for guest in self.values() if guest.seat == seat), None)

    @property
    def seated(self) -> dict[Seat, Guest]:
        return {seat: guest for seat in self.seats if (guest := self.in_seat(seat))}

    @property
    def free_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if not self.in_seat(seat)]

    @property
    def unseated(self) -> dict[str, Guest]:
        """Return the devices that could be given a seat."""
        return {
            key: guest
            for key, guest in self.items()
            if guest.seat is None and guest.dismissed is not Unseated.REMOVED
        }

    @property
    def waiting(self) -> dict[str, Guest]:
        """Return the devices that have asked for a seat and had no answer."""
        return {key: guest for key, guest in self.unseated.items() if not guest.dismissed}

    @property
    def next_in(self) -> list[str]:
        """Return the keys of the waiting devices that a game with more seats would let in."""
        present = [key for key, guest in self.waiting.items() if not _is_away(guest)]
        return [] if self.free_seats else present[: MOST_SEATS - 1 - len(self.seats)]

    def fill_seats(self, first_game: int) -> None:
        """Give the free seats to the waiting devices in turn, leaving any that are away to last."""
        in_turn = sorted(self.waiting.values(), key=_is_away)
        for seat, guest in zip(self.free_seats, in_turn, strict=False):
            guest.seat, guest.first_game = seat, first_game

    def likely_seats(self, newcomer: Guest) -> list[Seat]:
        """List the seats that a waiting device most likely wants.

        A friend on a second device usually types the same name, and has left the first device.
        """
        name, seated = newcomer.update.name.casefold(), self.seated
        own = [seat for seat, guest in seated.items() if guest.update.name.casefold() == name]
        away = [seat for seat, guest in seated.items() if guest.update.away]
        return (own or away) + self.free_seats


def _is_away(guest: Guest) -> bool:
    return guest.update.away
