"""Describes what one seat knows. Secrets are never put in, so there is nothing to strip out."""

from dataclasses import dataclass
from typing import NamedTuple

from euchre3.engine import flow
from euchre3.engine.board import Board
from euchre3.engine.cards import Card, Cards, in_deck_order
from euchre3.engine.moves import SWAP, Action, Move
from euchre3.engine.seating import Seat

EXTRA = -1
"""This indexes the extra hand among the packets of five that are dealt: it is after the seats'."""


class Holding(NamedTuple):
    """Holds a seat's own cards, and those that have passed through its hand."""

    cards: Cards
    dealt: Cards
    received: Cards = ()
    """This is the dummy or the spare, if this seat took it."""
    discard: Card | None = None
    """This is the card given for the upcard, if this seat took that."""
    buried: Cards = ()

    @classmethod
    def of(cls, dealt: Cards) -> "Holding":
        cards = in_deck_order(dealt)
        return cls(cards, cards)

    def after(self, move: Move, upcard: Card | None, extra: Cards) -> "Holding":
        """Return the Holding after its seat makes a legal move."""
        if move.cards and move.action is not Action.REDEAL:
            kept = tuple([card for card in self.cards if card not in move.cards])
            if move.action is Action.PLAY:
                return Holding(kept, self.dealt, self.received, self.discard, self.buried)
            if move.action is Action.BURY:
                return self._replace(cards=kept, buried=move.cards)
            if upcard and move.card != upcard:
                return self._replace(cards=in_deck_order((*kept, upcard)), discard=move.card)
        elif move.action is Action.SWAP:
            return self._replace(cards=extra, received=extra)
        elif move.action is Action.DUMMY:
            return self._replace(cards=in_deck_order(self.cards + extra), received=extra)
        return self


@dataclass(frozen=True, slots=True)
class View:
    """Holds all that a player may act on. It is the same whatever the unseen cards are."""

    board: Board
    seat: Seat
    holding: Holding

    @property
    def cards(self) -> Cards:
        return self.holding.cards

    def legal_moves(self) -> tuple[Move, ...]:
        """Return this seat's moves. It has none unless it is to act."""
        if self.board.to_act != self.seat:
            return ()
        return flow.legal_moves(self.board, self.holding.cards)

    def seen(self) -> frozenset[Card]:
        """Return every card whose face this seat has seen."""
        played = [card for trick in (*self.board.tricks, self.board.trick) for card in trick.cards]
        upcard = [self.board.upcard] if self.board.upcard else []
        own = (*self.holding.dealt, *self.holding.received)
        return frozenset((*own, *played, *upcard, *self.board.shown))

    def old_hand_holder(self) -> int | None:
        """Return who has this seat's old hand: a seat, EXTRA, or None if it didn't swap."""
        if self.seat not in self.board.who(SWAP):
            return None
        place = packets_after_swaps(self.board).index(self.seat)
        return place if place in self.board.rules.seats else EXTRA


class OpenView(NamedTuple):
    """Holds a finished hand with every card face up."""

    board: Board
    holdings: tuple[Holding, ...]
    extra: Cards
    """This is the dummy or the spare as it ended. It is empty if the maker took the dummy."""
    kitty: Cards
    """This is the kitty as it was dealt, with the upcard first."""


def packets_after_swaps(board: Board) -> tuple[int, ...]:
    """Return, for each seat and then EXTRA, where its present five cards were first dealt."""
    packets = [*board.rules.seats, EXTRA]
    for seat in board.who(SWAP):
        packets[seat], packets[EXTRA] = packets[EXTRA], packets[seat]
    return tuple(packets)
