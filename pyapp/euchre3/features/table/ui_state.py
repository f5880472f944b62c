"""The UiState is what the screen knows besides the game, such as the cards that are chosen.

The functions here read it with a seat's state, to tell what the table is waiting for.
"""

from enum import Enum, auto
from typing import NamedTuple

from euchre3.ai.bots.casual import might_defend_alone
from euchre3.app.blocks import Block
from euchre3.app.controls import Words
from euchre3.engine.board import Phase
from euchre3.engine.cards import Cards
from euchre3.engine.claims import claim_line, points_settled
from euchre3.engine.moves import Move
from euchre3.engine.refusals import Refusal
from euchre3.engine.seating import Seat
from euchre3.engine.view import View
from euchre3.features.table.company import Company
from euchre3.session.seat_state import SeatState, earlier_views, may_take_back
from euchre3.session.settings import Settings
from euchre3.session.setup import Setup
from euchre3.storage.evening import Evening


class Draft(NamedTuple):
    """A Draft holds what the player has chosen toward a move, but not yet confirmed."""

    chosen: Cards = ()
    alone: bool = False


class Change(Enum):
    """A Change says what last changed the screen, which decides what moves and what is spoken."""

    EVENTS = auto()
    GATHERED = auto()
    SHOWN_ANEW = auto()
    """The same position is shown to another friend, or with a lesson's next note."""
    TAPPED = auto()
    DESCRIBED = auto()
    CORRECTED = auto()
    """A lesson has corrected a wrong answer."""


class UiState(NamedTuple):
    """Everything that a Scene depends on, other than the seat's state."""

    settings: Settings = Settings()
    daily: bool = False
    evening: Evening | None = None
    rematch: Setup | None = None
    """Rematch will deal this game."""
    report: tuple[Block, ...] = ()
    """This is a finished game's report card."""
    apart: bool = False
    """This is set when the other people are on devices of their own."""
    watching: bool = False
    """Across devices, this is set if the seat's move is already sent, or a bot will make it."""
    hints: bool = True
    company: Company | None = None
    """In a game across devices, this is what is known of the other devices."""
    bottom: Seat | None = None
    """When friends share a device, this seat stays at the bottom whoever is holding it."""
    practice: str = ""
    """The header uses this word, such as "Replay", for a game that doesn't count."""
    is_new_game: bool = False
    """This is set while the game is one that nobody has played in this browser."""
    draft: Draft = Draft()
    refusal: Refusal | None = None
    announcement: Words = ""
    """A screen reader says this about a change that isn't a move, such as a friend's phrase."""
    advised: Move | None = None
    """The cards of the coach's move are starred until a move is made."""
    trick_on_show: bool = False
    """This is set while a finished trick, or the cards of a claim, are still on the felt."""
    skipping: bool = False
    change: Change = Change.EVENTS
    changes: int = 0
    """The changes are counted so that the same tap twice is announced twice."""

    def changed(self, how: Change, announcement: Words = "") -> "UiState":
        """Return the state after a change of this kind, which also clears any refusal."""
        return self._replace(
            change=how, changes=self.changes + 1, refusal=None, announcement=announcement
        )

    @property
    def tempo(self) -> float:
        return 0 if self.skipping else self.settings.tempo


class Waiting(Enum):
    """Waiting says what has to happen next at the table."""

    READING = auto()
    """The player is reading a lesson's note."""
    GATHER = auto()
    """A finished trick has to be taken off the felt."""
    BOT = auto()
    FORCED = auto()
    """The table will make a person's move that isn't worth asking about."""
    HAND_OVER = auto()
    """The device has to be handed to the friend whose turn it is."""
    ELSEWHERE = auto()
    """The next move will come from another device."""
    PERSON = auto()
    RESULT = auto()


def bottom_seat(state: SeatState, ui: UiState) -> Seat:
    """Return the seat that is drawn at the bottom of the screen."""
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
    return Waiting.FORCED if _is_forced(state.view, state, ui) else Waiting.PERSON


def _is_forced(view: View, state: SeatState, ui: UiState) -> bool:
    """Return whether the table makes this move for a person without asking.

    Among friends that is only the last card, since skipping a question would give a hand away.
    """
    if len(view.cards) == 1:
        return True
    if len(state.people) > 1:
        return False
    if view.board.phase is Phase.DEFEND:
        return not (ui.settings.always_ask or might_defend_alone(view))
    return ui.settings.auto_play and view.board.phase is Phase.PLAY and len(view.legal_moves()) == 1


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
        asked = len(moves) > 1 and not _is_forced(before, state, ui)
        if asked or (moves and step == state.played_out_from):
            return step if may_take_back(state, step) else None
    return None


def _only_watching(state: SeatState) -> bool:
    """Return whether every person at the table is sitting this hand out."""
    contract = state.board.contract
    return all(contract and seat in contract.sitting_out for seat in state.people)


def can_claim(state: SeatState, ui: UiState) -> bool:
    """Return whether it is the player's turn and their cards are sure to take every trick left."""
    deciding = waiting_for(state, ui) is Waiting.PERSON
    return deciding and claim_line(state.view) is not None


def can_skip(state: SeatState, ui: UiState) -> bool:
    """Return whether to offer Skip to the result, which is not worth it for one last trick."""
    board = state.board
    if board.to_act is None or (ui.apart and ui.skipping):
        return False
    settled = board.phase is Phase.PLAY and len(board.tricks) < 4 and points_settled(board)
    return settled or _only_watching(state)
