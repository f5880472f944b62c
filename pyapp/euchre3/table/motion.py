"""Which cards travel where after each event, and for how long at the normal pace.

Places are those of `scene.PLACES`, and "extra", "kitty" and "upcard".
"""

from typing import NamedTuple

from euchre3.engine.board import Board, Phase, Seat
from euchre3.engine.moves import Action
from euchre3.table.felt import place_of

PLAY_MS, FLIP_MS, GATHER_MS, SWAP_MS, DEAL_MS = 240, 260, 320, 600, 900
BOT_PAUSE_MS, TRICK_PAUSE_MS = 700, 1400


class Flight(NamedTuple):
    """A packet of face-down cards on its way."""

    start: str
    end: str
    cards: int
    delay: int = 0
    duration: int = GATHER_MS


class Motion(NamedTuple):
    duration: int = 0
    flights: tuple[Flight, ...] = ()
    comes_from: str = ""
    """Where a newly face-up card slides from. With no place, it turns over where it lies."""
    reveal_after: int = 0
    goes_to: str = ""
    """Where a face-up card that leaves the felt slides to."""


def deal(board: Board, bottom: Seat) -> Motion:
    """Twice round in twos and threes, the extra hand just before the dealer."""
    dealer, first, second = (place_of(board.dealer + step, bottom) for step in range(3))
    stops = (first, second, "extra", dealer) * 2
    packets = (2, 3, 2, 3, 3, 2, 3, 2)
    gap = (DEAL_MS - PLAY_MS) // (len(stops) - 1)
    flights = tuple(
        Flight("upcard", stop, cards, gap * index, PLAY_MS)
        for index, (stop, cards) in enumerate(zip(stops, packets, strict=True))
    )
    return Motion(DEAL_MS + FLIP_MS, flights, reveal_after=DEAL_MS)


def gather(board: Board, bottom: Seat) -> Motion:
    return Motion(GATHER_MS, goes_to=place_of(board.tricks[-1].winner, bottom))


def last_move(board: Board, bottom: Seat) -> Motion:
    turn = board.history[-1]
    place = place_of(turn.seat, bottom)
    match turn.move.action:
        case Action.PLAY:
            return Motion(PLAY_MS, comes_from=place)
        case Action.SWAP:
            out, back = Flight(place, "extra", 5, 0, SWAP_MS), Flight("extra", place, 5, 0, SWAP_MS)
            return Motion(SWAP_MS + FLIP_MS, (out, back), reveal_after=SWAP_MS)
        case Action.DUMMY:
            flight = Flight("extra", place, 5)
            return Motion(GATHER_MS + FLIP_MS, (flight,), reveal_after=GATHER_MS)
        case Action.BURIED:
            return Motion(GATHER_MS, (Flight(place, "extra", 5),))
        case Action.TOOK:
            return Motion(SWAP_MS, (Flight(place, "kitty", 1, PLAY_MS),), goes_to=place)
        case _ if turn.phase is Phase.EXCHANGE:
            return Motion(FLIP_MS, comes_from="kitty")
        case _:
            return Motion(goes_to="kitty")
