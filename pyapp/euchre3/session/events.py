"""Defines the events from which a screen makes its motion and sound. None holds a secret."""

from dataclasses import dataclass
from typing import TypeAlias

from euchre3.engine.board import Board, Phase, Turn
from euchre3.engine.cards import Card, Cards
from euchre3.engine.seating import Seat


@dataclass(frozen=True)
class Dealt:
    """A new hand was dealt."""

    dealer: Seat


@dataclass(frozen=True)
class Moved:
    """A seat bid, declared something or played a card."""

    turn: Turn


@dataclass(frozen=True)
class UpcardTurned:
    """The upcard was turned up for the first round of bidding, or down for the second."""

    card: Card
    face_up: bool


@dataclass(frozen=True)
class TrickWon:
    """A seat won the trick with this card."""

    winner: Seat
    card: Card


@dataclass(frozen=True)
class Scored:
    """The hand ended, and was scored."""


@dataclass(frozen=True)
class TakenBack:
    """A seat took back a move."""


@dataclass(frozen=True)
class Claimed:
    """The seat laid these cards down for the rest of the tricks, after `step` moves of the hand."""

    seat: Seat
    cards: Cards
    step: int


Event: TypeAlias = Dealt | Moved | UpcardTurned | TrickWon | Scored | TakenBack | Claimed


def events_of_a_move(before: Board, after: Board) -> tuple[Event, ...]:
    """Return the events of one move. They come from Boards, so none can hold a secret."""
    events: list[Event] = [Moved(after.history[-1])]
    new_round = after.phase is not before.phase and after.phase in (
        Phase.ROUND_ONE,
        Phase.ROUND_TWO,
    )
    if after.upcard and new_round:
        events.append(UpcardTurned(after.upcard, after.phase is Phase.ROUND_ONE))
    if len(after.tricks) > len(before.tricks):
        events.append(TrickWon(after.tricks[-1].winner, after.tricks[-1].winning_card))
    if after.phase is Phase.OVER:
        events.append(Scored())
    return tuple(events)
