"""Describes what one seat knows. Secrets are never put in, so there is nothing to strip out."""

from dataclasses import dataclass
from typing import NamedTuple

from euchre3.engine import flow
from euchre3.engine.board import Board
from euchre3.engine.cards import POWER, RANKS, SUIT_UNDER, Card, Cards, Suit, in_deck_order
from euchre3.engine.moves import SWAP, Action, Move
from euchre3.engine.notation import read_cards
from euchre3.engine.seating import Scores, Seat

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
    """Holds all that a player may act on. It is the same whatever the unseen cards are.

    The flat names, from `cards` to `strength`, are public: see docs/python.md.
    """

    board: Board
    seat: Seat
    holding: Holding

    @property
    def cards(self) -> Cards:
        return self.holding.cards

    @property
    def dealer(self) -> Seat:
        return self.board.dealer

    @property
    def upcard(self) -> Card | None:
        """Return the card that was turned up, wherever it is now, or None until it is turned."""
        return self.board.upcard

    @property
    def trump(self) -> Suit | None:
        return self.board.trump

    @property
    def maker(self) -> Seat | None:
        return self.board.contract.maker if self.board.contract else None

    @property
    def trick(self) -> tuple[tuple[Seat, Card], ...]:
        """Return each seat and its card in the unfinished trick, starting with the lead."""
        return tuple(zip(self.board.trick.seats, self.board.trick.cards, strict=True))

    @property
    def history(self) -> tuple[tuple[Seat, str], ...]:
        """Return each seat and its move so far in this hand, as the table saw it."""
        return tuple((turn.seat, str(turn.move)) for turn in self.board.history)

    @property
    def scores(self) -> Scores:
        """Return each seat's score before this hand."""
        return self.board.scores

    def legal_moves(self) -> tuple[Move, ...]:
        """Return this seat's moves. It has none unless it is to act."""
        if self.board.to_act != self.seat:
            return ()
        return flow.legal_moves(self.board, self.holding.cards)

    def suit(self, card: Card | Move, trump: Suit | None = None) -> Suit:
        """Return the suit that a card follows, under the hand's trump unless one is given."""
        card, trump = _one_card(card), self._trump_or(trump)
        return SUIT_UNDER[trump][card] if trump else card[1]

    def strength(self, card: Card | Move, trump: Suit | None = None) -> int:
        """Return a number that orders a suit's cards, and puts every trump above the rest."""
        card, trump = _one_card(card), self._trump_or(trump)
        return POWER[trump][card] if trump else RANKS.index(card[0])

    def _trump_or(self, given: Suit | None) -> Suit | None:
        if given is None:
            return self.trump
        if str(given).upper() not in POWER:
            raise ValueError(f"Trump is C, D, H or S, not {given!r}.")
        return given.upper()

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


def _one_card(card: Card | Move) -> Card:
    """Return the card that is written, or the one that a move plays or discards."""
    if not isinstance(card, str | Move):
        raise TypeError(f'A card is text, such as "JH", or a move that names one, not {card!r}.')
    cards = card.cards if isinstance(card, Move) else read_cards(card.removeprefix("discard"))
    if len(cards) != 1:
        raise ValueError(f'{str(card)!r} is not one card, such as "JH".')
    return cards[0]


def packets_after_swaps(board: Board) -> tuple[int, ...]:
    """Return, for each seat and then EXTRA, where its present five cards were first dealt."""
    packets = [*board.rules.seats, EXTRA]
    for seat in board.who(SWAP):
        packets[seat], packets[EXTRA] = packets[EXTRA], packets[seat]
    return tuple(packets)
