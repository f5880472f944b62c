"""This module says which cards move where after each event, and how long the table rests."""

from euchre3.engine.board import Board, Phase, Turn
from euchre3.engine.moves import Action
from euchre3.engine.seating import Seat
from euchre3.engine.variants import variant_of
from euchre3.features.table.plates import laid_down
from euchre3.features.table.scene import Flight, Motion, sides_of
from euchre3.features.table.ui_state import Change, UiState, bottom_seat
from euchre3.session.events import Claimed, Dealt, Moved
from euchre3.session.seat_state import SeatState

PLAY_MS, FLIP_MS, GATHER_MS, SWAP_MS, DEAL_MS = 240, 260, 320, 600, 900
BOT_PAUSE_MS, TRICK_PAUSE_MS, CLAIM_MS = 700, 1400, 1400


def motion_of(state: SeatState, ui: UiState) -> Motion | None:
    """Return the animation for the latest change, or None if the game has not changed."""
    sides = sides_of(state.board.seating, bottom_seat(state, ui))
    if ui.change is Change.GATHERED:
        # Partners share one pile, which is named for whichever of them is drawn first.
        winners = state.board.seating.team_of(state.board.tricks[-1].winner)
        pile = next(side for seat, side in sides.items() if seat in winners)
        return Motion(GATHER_MS, goes_to=f"won-{pile}")
    if ui.change is Change.SHOWN_ANEW:
        return Motion()
    if ui.change is not Change.EVENTS:
        return None
    match state.events[:1]:
        case (Dealt(),):
            return _deal(state.board, sides)
        case (Moved(turn),):
            goes_alone = turn.move.alone or turn.move.action is Action.ALONE
            for seat in laid_down(state.board):
                if goes_alone and turn.seat in state.board.seating.team_of(seat):
                    hand = Flight(sides[seat], f"slot-{sides[seat]}", 5, SWAP_MS)
                    return Motion(SWAP_MS, (hand,), goes_to="kitty")
            return _move(turn, sides[turn.seat])
        case (Claimed(seat),):
            return Motion(CLAIM_MS, comes_from=sides[seat])
    return Motion()


def pause(state: SeatState, ui: UiState) -> float:
    """Return how many seconds the table waits before it moves on by itself."""
    if ui.trick_on_show:
        wait = TRICK_PAUSE_MS
    elif state.board.phase is Phase.DEFEND:  # Defenders nearly always stay together.
        wait = BOT_PAUSE_MS // 3
    else:
        wait = BOT_PAUSE_MS
    moving = (motion_of(state, ui) or Motion()).duration
    return (wait + max(0, moving - PLAY_MS)) * ui.tempo / 1000


def _deal(board: Board, sides: dict[Seat, str]) -> Motion:
    """Deal twice around in twos and threes. Any dummy or spare comes just before the dealer."""
    dealer, *others = (sides[seat] for seat in board.seating.clockwise_from(board.dealer))
    extra = ["extra"] if board.rules.dummy or variant_of(board.rules).swaps else []
    first_round = [(stop, 2 + index % 2) for index, stop in enumerate((*others, *extra, dealer))]
    packets = first_round + [(stop, 5 - cards) for stop, cards in first_round]
    gap = (DEAL_MS - PLAY_MS) // (len(packets) - 1)
    flights = tuple(
        Flight("upcard", stop, cards, PLAY_MS, gap * index)
        for index, (stop, cards) in enumerate(packets)
    )
    return Motion(DEAL_MS + FLIP_MS, flights, reveal_after=DEAL_MS)


def _move(turn: Turn, side: str) -> Motion:
    """Return the animation for a move by the seat on this side of the screen."""
    match turn.move.action:
        case Action.PLAY:
            return Motion(PLAY_MS, comes_from=side)
        case Action.SWAP:
            out, back = Flight(side, "extra", 5, SWAP_MS), Flight("extra", side, 5, SWAP_MS)
            return Motion(SWAP_MS + FLIP_MS, (out, back), reveal_after=SWAP_MS)
        case Action.DUMMY:
            flight = Flight("extra", side, 5, GATHER_MS)
            return Motion(GATHER_MS + FLIP_MS, (flight,), reveal_after=GATHER_MS)
        case Action.BURIED:
            return Motion(GATHER_MS, (Flight(side, "extra", 5, GATHER_MS),))
        case Action.TOOK:
            return Motion(SWAP_MS, (Flight(side, "kitty", 1, GATHER_MS, PLAY_MS),), goes_to=side)
        case _ if turn.phase is Phase.EXCHANGE:
            return Motion(FLIP_MS, comes_from="kitty")
        case _:
            return Motion(goes_to="kitty")
