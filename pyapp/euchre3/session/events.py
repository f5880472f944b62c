"""What happens at the table, as everyone there may know it."""

from dataclasses import dataclass
from typing import TypeAlias

from euchre3.engine import scoring
from euchre3.engine.board import Board, Phase, Turn
from euchre3.engine.cards import Card, Cards
from euchre3.engine.seating import Scores, Seat


@dataclass(frozen=True)
class Dealt:
    dealer: Seat


@dataclass(frozen=True)
class Moved:
    """A bid, a declaration or a card."""

    turn: Turn


@dataclass(frozen=True)
class UpcardTurned:
    card: Card
    face_up: bool


@dataclass(frozen=True)
class TrickWon:
    winner: Seat
    card: Card


@dataclass(frozen=True)
class Scored:
    points: Scores


@dataclass(frozen=True)
class TakenBack:
    seat: Seat


@dataclass(frozen=True)
class Claimed:
    """The seat laid these cards down for the rest of the tricks, after `step` moves of the hand."""

    seat: Seat
    cards: Cards
    step: int


Event: TypeAlias = Dealt | Moved | UpcardTurned | TrickWon | Scored | TakenBack | Claimed


def events_of_a_move(before: Board, after: Board) -> tuple[Event, ...]:
    """Worked out from Boards, so that no event can hold a secret."""
    events: list[Event] = [Moved(after.history[-1])]
    new_round = after.phase is not before.phase and after.phase in _BIDDING
    if after.upcard and new_round:
        events.append(UpcardTurned(after.upcard, after.phase is Phase.ROUND_ONE))
    if len(after.tricks) > len(before.tricks):
        events.append(TrickWon(after.tricks[-1].winner, after.tricks[-1].winning_card))
    if points := scoring.points(after):
        events.append(Scored(points))
    return tuple(events)


_BIDDING = (Phase.ROUND_ONE, Phase.ROUND_TWO)
