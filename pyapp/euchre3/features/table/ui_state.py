"""What the screen knows beside a seat's state, and so what the table is waiting for."""

from enum import Enum, auto
from typing import NamedTuple

from euchre3.ai.bots.casual import might_defend_alone
from euchre3.engine.board import Phase
from euchre3.engine.cards import Cards
from euchre3.engine.claims import claim_line, points_settled
from euchre3.engine.moves import TOGETHER, Move
from euchre3.engine.refusals import Refusal
from euchre3.engine.seating import Seat
from euchre3.engine.view import View
from euchre3.features.table.company import Company
from euchre3.session.seat_state import SeatState, earlier_views, may_take_back
from euchre3.session.settings import Settings
from euchre3.session.setup import Setup
from euchre3.storage.evening import Evening


class Draft(NamedTuple):
    """What the player has picked towards a move, but not yet confirmed."""

    chosen: Cards = ()
    alone: bool = False


class Change(Enum):
    """What last changed the screen."""

    EVENTS = auto()
    GATHERED = auto()
    SHOWN_ANEW = auto()
    """The same position, for another friend or with the next tip."""
    TAPPED = auto()
    SUGGESTED = auto()
    DESCRIBED = auto()
    CORRECTED = auto()
    """A wrong answer, in a lesson."""
    SPOKEN_TO = auto()
    OFFERED = auto()


class UiState(NamedTuple):
    settings: Settings = Settings()
    daily: bool = False
    evening: Evening | None = None
    rematch: Setup | None = None
    """What Rematch will deal."""
    apart: bool = False
    """Whether the other people are on devices of their own."""
    watching: bool = False
    """Apart: whether this seat's next move is made already, or is a bot's to make."""
    hints: bool = True
    company: Company | None = None
    """What is known of the other devices, in a game across devices."""
    bottom: Seat | None = None
    """Among friends on one device, the seat that stays at the bottom whoever holds it."""
    practice: str = ""
    """What the header calls a game that isn't a real one."""
    draft: Draft = Draft()
    refusal: Refusal | None = None
    advised: Move | None = None
    """The move that the coach pointed to, until a move is made."""
    trick_on_show: bool = False
    """Or the cards of a claim."""
    skipping: bool = False
    change: Change = Change.EVENTS
    changes: int = 0
    """A count, so that the same tap twice is announced twice."""

    def changed(self, how: Change) -> "UiState":
        return self._replace(change=how, changes=self.changes + 1, refusal=None)

    @property
    def tempo(self) -> float:
        return 0 if self.skipping else self.settings.tempo


class Waiting(Enum):
    """What has to happen next."""

    READING = auto()
    """A lesson's note."""
    GATHER = auto()
    """A finished trick is on show."""
    BOT = auto()
    FORCED = auto()
    """A person's move that isn't worth asking for."""
    HAND_OVER = auto()
    ELSEWHERE = auto()
    """A move that comes from another device."""
    PERSON = auto()
    RESULT = auto()


def bottom_seat(state: SeatState, ui: UiState) -> Seat:
    return state.view.seat if ui.bottom is None else ui.bottom


def waiting_for(state: SeatState, ui: UiState) -> Waiting:
    board, seat = state.board, state.board.to_act
    if ui.trick_on_show:
        return Waiting.GATHER
    if seat is None:
        return Waiting.RESULT
    if ui.apart:
        return Waiting.PERSON if seat == state.you and not ui.watching else Waiting.ELSEWHERE
    if seat not in state.people:
        return Waiting.BOT
    if seat != state.you:
        return Waiting.FORCED if len(board.tricks) == 4 else Waiting.HAND_OVER
    return Waiting.FORCED if forced_move(state.view, state, ui) else Waiting.PERSON


def forced_move(view: View, state: SeatState, ui: UiState) -> Move | None:
    """Among friends only the last card is: skipping any other question would tell on a hand."""
    moves = view.legal_moves()
    if len(view.cards) == 1:
        return moves[0]
    if len(state.people) > 1:
        return None
    if view.board.phase is Phase.DEFEND and not ui.settings.always_ask:
        return None if might_defend_alone(view) else TOGETHER
    only_card = view.board.phase is Phase.PLAY and len(moves) == 1
    return moves[0] if ui.settings.auto_play and only_card else None


def last_choice(state: SeatState, ui: UiState) -> int | None:
    """Return the step that Undo goes back to: the last real choice that the player made.

    The cards that the table played out after a claim or a skip were not the player's choices.
    """
    if state.you is None or ui.apart:
        return None
    views = list(earlier_views(state.view))
    if state.played_out_from is not None:
        views = views[: state.played_out_from + 1]
    for step, before in reversed(list(enumerate(views))):
        moves = before.legal_moves()
        asked = len(moves) > 1 and not forced_move(before, state, ui)
        if asked or (moves and step == state.played_out_from):
            return step if may_take_back(state, step) else None
    return None


def only_watching(state: SeatState) -> bool:
    contract = state.board.contract
    return all(contract and seat in contract.sitting_out for seat in state.people)


def can_claim(state: SeatState, ui: UiState) -> bool:
    deciding = waiting_for(state, ui) is Waiting.PERSON
    return deciding and claim_line(state.view) is not None


def can_skip(state: SeatState, ui: UiState) -> bool:
    """With more than the last trick still to come."""
    board = state.board
    if board.to_act is None or (ui.company and ui.skipping):
        return False
    settled = board.phase is Phase.PLAY and len(board.tricks) < 4 and points_settled(board)
    return settled or only_watching(state)
