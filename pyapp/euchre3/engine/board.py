"""Describes what everyone at the table knows about a hand."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from euchre3.engine.cards import SUIT_UNDER, SUITS, Card, Cards, Suit, beats
from euchre3.engine.moves import Action, Move
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores, Seat, Seating, Seats


class Phase(StrEnum):
    EXCHANGE = "exchange"
    ROUND_ONE = "round one"
    ROUND_TWO = "round two"
    DISCARD = "discard"
    DUMMY = "dummy"
    BURY = "bury"
    DEFEND = "defend"
    PLAY = "play"
    OVER = "over"


class Turn(NamedTuple):
    """Holds a move as the table saw it: a discard is `took` or `left`, and a bury is `buried`.

    A `redeal` has the five cards that were shown.
    """

    seat: Seat
    phase: Phase
    move: Move


class Trick(NamedTuple):
    """Holds the cards played to a trick so far, who played each, and who is winning it."""

    seats: tuple[Seat, ...] = ()
    cards: Cards = ()
    best: int = 0

    @property
    def winner(self) -> Seat:
        return self.seats[self.best]

    @property
    def winning_card(self) -> Card:
        return self.cards[self.best]

    def with_card(self, seat: Seat, card: Card, trump: Suit) -> "Trick":
        takes = not self.cards or beats(card, self.cards[self.best], trump)
        best = len(self.cards) if takes else self.best
        return Trick((*self.seats, seat), (*self.cards, card), best)


class Contract(NamedTuple):
    """Says who named what, and who is alone. It settles the two sides of this hand."""

    seating: Seating
    maker: Seat
    trump: Suit
    alone: bool = False
    lone_defender: Seat | None = None

    @property
    def makers(self) -> Seats:
        """Return the maker, and the maker's partner in a game that has one."""
        return self.seating.team_of(self.maker)

    @property
    def defenders(self) -> Seats:
        """Return everyone who plays against the maker, starting from the maker's left."""
        return self.seating.opponents_of(self.maker)

    def side_of(self, seat: Seat) -> Seats:
        """Return the seats whose tricks count together with this one's, itself included."""
        return self.makers if seat in self.makers else self.defenders

    @property
    def sitting_out(self) -> Seats:
        """Return the partners of whoever is alone."""
        loners = (self.maker if self.alone else None, self.lone_defender)
        return tuple(
            partner
            for loner in loners
            if loner is not None
            for partner in self.side_of(loner)
            if partner != loner
        )

    def next_active(self, seat: Seat) -> Seat:
        """Return the first seat left of this one that plays cards."""
        return _next_active_seats(self)[seat]


@cache  # It is asked at every card.
def _next_active_seats(contract: Contract) -> Seats:
    """Return, for each seat, the first one on its left that isn't sitting out."""
    seating, sitting_out = contract.seating, contract.sitting_out
    rounds = (seating.clockwise_from(seating.left_of(seat)) for seat in seating.seats)
    return tuple(next(seat for seat in each if seat not in sitting_out) for each in rounds)


class Board(NamedTuple):
    rules: Rules
    dealer: Seat
    scores: Scores
    """These are the scores before this hand."""
    phase: Phase
    to_act: Seat | None
    upcard: Card | None = None
    """This is None until it has been turned."""
    contract: Contract | None = None
    trick: Trick = Trick()
    tricks: tuple[Trick, ...] = ()
    """These are the finished tricks."""
    history: tuple[Turn, ...] = ()

    @property
    def seating(self) -> Seating:
        return self.rules.seating

    @property
    def trump(self) -> Suit | None:
        return self.contract.trump if self.contract else None

    @property
    def called(self) -> Contract:
        """Return the contract, for the phases that always have one."""
        if self.contract is None:
            raise ValueError("Nobody has named trump.")
        return self.contract

    @property
    def maker_tricks(self) -> int:
        makers = self.called.makers
        return sum(trick.winner in makers for trick in self.tricks)

    @property
    def redealer(self) -> Seat | None:
        """Return who ended the hand by showing a farmer's hand."""
        last = self.history[-1] if self.history else None
        return last.seat if last and last.move.action is Action.REDEAL else None

    @property
    def shown(self) -> Cards:
        """Return the farmer's hand that ended the hand, or no cards."""
        return () if self.redealer is None else self.history[-1].move.cards

    @property
    def next_dealer(self) -> Seat:
        return self.seating.left_of(self.dealer) if self.redealer is None else self.dealer

    def is_stuck(self, seat: Seat, phase: Phase) -> bool:
        """Return whether the seat, at its turn in that phase, must name a suit."""
        return phase is Phase.ROUND_TWO and seat == self.dealer and self.rules.stick_the_dealer

    def suits_on_offer(self) -> tuple[Suit, ...]:
        """Return the upcard's suit in round one, and the others in round two."""
        first_round = self.phase is Phase.ROUND_ONE
        turned = self.upcard and self.upcard[1]
        return tuple(suit for suit in SUITS if (suit == turned) == first_round)

    def who(self, move: Move) -> tuple[Seat, ...]:
        """Return the seats that made this move, in order."""
        return tuple(turn.seat for turn in self.history if turn.move == move)

    def played_by(self, seat: Seat) -> Cards:
        return tuple(
            turn.move.card
            for turn in self.history
            if turn.phase is Phase.PLAY and turn.seat == seat
        )

    def voids(self, seat: Seat) -> frozenset[Suit]:
        """Return the suits that the seat has failed to follow."""
        if self.contract is None:
            return frozenset()
        suit = SUIT_UNDER[self.contract.trump]
        return frozenset(
            suit[trick.cards[0]]
            for trick in (*self.tricks, self.trick)
            for player, card in zip(trick.seats, trick.cards, strict=True)
            if player == seat and suit[card] != suit[trick.cards[0]]
        )

    def turn_to(self, seat: Seat | None, phase: Phase) -> "Board":
        return self._replace(to_act=seat, phase=phase)
