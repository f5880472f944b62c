"""Connects a screen to its game: a request goes in, and a seat's state comes back."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import Enum, auto

from euchre3.engine.seating import Seat
from euchre3.session.host import Request
from euchre3.session.seat_state import SeatState
from euchre3.storage.save import Save


class NextMove(Enum):
    """Says where the move after the state on the screen comes from."""

    THIS_DEVICE = auto()
    OTHER_DEVICE = auto()
    """It has yet to arrive."""
    MADE_AUTOMATICALLY = auto()
    """A bot or the table has made it already. The screen shows it after the usual pause."""
    MADE_BY_PERSON = auto()
    """A person has made it already. They took their own time, so the screen shows it at once."""


class Transport(ABC):
    """Connects a screen to its game, which is on this device or on the host's."""

    @property
    @abstractmethod
    def state(self) -> SeatState:
        """Return the state that the screen shows."""

    @property
    @abstractmethod
    def save(self) -> Save:
        """Return the game with every card, or raise a ValueError while they must stay hidden."""

    @property
    def game_id(self) -> str:
        """Return the id that the game on the screen is saved under, or will be."""
        return self.save.id

    @property
    def next_move(self) -> NextMove:
        return NextMove.THIS_DEVICE

    @abstractmethod
    def send(self, revision: int, request: Request) -> bool:
        """Send a request that answers this revision, and return whether `state` has moved on."""

    @abstractmethod
    def think(self) -> Iterator[Request]:
        """Yield better and better requests for a turn that no person is asked about."""

    def catch_up(self) -> bool:
        """Take in what other devices have sent, and return whether `state` has moved on."""
        return False

    def show_cards_of(self, seat: Seat | None) -> None:  # noqa: B027
        """Show this seat's cards, or nobody's, if several people share the device."""

    def note_hint(self) -> None:  # noqa: B027
        """Record that the coach has helped, unless the game's record says so already."""
