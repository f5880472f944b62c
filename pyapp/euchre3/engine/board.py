"""What everyone at the table knows about a hand."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from euchre3.engine.cards import SUIT_UNDER, SUITS, Card, Cards, Suit, beats
from euchre3.engine.moves import Action, Move
from euchre3.engine.rules import Rules
from euchre3.engine.seats import SEATS as SEATS
from euchre3.engine.seats import Seat as Seat
from euchre3.engine.seats import left_of as left_of

Scores: TypeAlias = tuple[int, int, int]


def award(points: int, *seats: Seat) -> Scores:
    """A hand's points, with `points` for each of the seats."""
    return (points if 0 in seats else 0, points if 1 in seats else 0, points if 2 in seats else 0)


def add(scores: Scores, points: Scores) -> Scores:
    return (scores[0] + points[0], scores[1] + points[1], scores[2] + points[2])


def winner_at(scores: Scores, target: int) -> Seat | None:
    """Who has won: the highest score, at or past the target and unshared."""
    top = max(scores)
    return scores.index(top) if top >= target and scores.count(top) == 1 else None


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
    """A move as the table saw it: a discard is `took` or `left`, and a bury is `buried`.

    A `redeal` has the five cards that were shown.
    """

    seat: Seat
    phase: Phase
    move: Move


class Trick(NamedTuple):
    """The cards played to a trick so far, who played each, and who is winning it."""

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
    """Who named what, and who is alone."""

    maker: Seat
    trump: Suit
    alone: bool = False
    lone_defender: Seat | None = None

    @property
    def defenders(self) -> tuple[Seat, Seat]:
        return ((self.maker + 1) % 3, (self.maker + 2) % 3)

    @property
    def sitting_out(self) -> Seat | None:
        return None if self.lone_defender is None else 3 - self.maker - self.lone_defender

    def next_active(self, seat: Seat) -> Seat:
        """The first seat left of this one that plays cards."""
        if self.lone_defender is None:
            return left_of(seat)
        return self.lone_defender if seat == self.maker else self.maker


class Board(NamedTuple):
    rules: Rules
    dealer: Seat
    scores: Scores
    """Before this hand."""
    phase: Phase
    to_act: Seat | None
    upcard: Card | None = None
    """None until it has been turned."""
    contract: Contract | None = None
    trick: Trick = Trick()
    tricks: tuple[Trick, ...] = ()
    """The finished ones."""
    history: tuple[Turn, ...] = ()

    @property
    def trump(self) -> Suit | None:
        return self.contract.trump if self.contract else None

    @property
    def called(self) -> Contract:
        """The contract, for the phases that always have one."""
        if self.contract is None:
            raise ValueError("Nobody has named trump.")
        return self.contract

    @property
    def maker_tricks(self) -> int:
        return sum(trick.winner == self.called.maker for trick in self.tricks)

    @property
    def redealer(self) -> Seat | None:
        """Who ended the hand by showing a farmer's hand."""
        last = self.history[-1] if self.history else None
        return last.seat if last and last.move.action is Action.REDEAL else None

    @property
    def shown(self) -> Cards:
        """That farmer's hand, if there is one."""
        return () if self.redealer is None else self.history[-1].move.cards

    @property
    def next_dealer(self) -> Seat:
        return left_of(self.dealer) if self.redealer is None else self.dealer

    def is_stuck(self, seat: Seat, phase: Phase) -> bool:
        """Whether the seat, at its turn in that phase, must name a suit."""
        return phase is Phase.ROUND_TWO and seat == self.dealer and self.rules.stick_the_dealer

    def suits_on_offer(self) -> tuple[Suit, ...]:
        """The upcard's suit in round one, and the others in round two."""
        first_round = self.phase is Phase.ROUND_ONE
        turned = self.upcard and self.upcard[1]
        return tuple(suit for suit in SUITS if (suit == turned) == first_round)

    def who(self, move: Move) -> tuple[Seat, ...]:
        """The seats that made this move, in order."""
        return tuple(turn.seat for turn in self.history if turn.move == move)

    def played_by(self, seat: Seat) -> Cards:
        return tuple(
            turn.move.card
            for turn in self.history
            if turn.phase is Phase.PLAY and turn.seat == seat
        )

    def voids(self, seat: Seat) -> frozenset[Suit]:
        """The suits that the seat has failed to follow."""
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
