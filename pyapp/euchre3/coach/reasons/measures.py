"""Answers what the reasons of every phase ask about a seat's cards and its side."""

from collections.abc import Iterable

from euchre3.coach.reasons.facts import Strength
from euchre3.engine.cards import POWER, SUIT_UNDER, Card, Cards, Suit, left_bower, right_bower
from euchre3.engine.hidden_cards import might_hold
from euchre3.engine.seating import Seat
from euchre3.engine.view import View


def of_suit(cards: Iterable[Card], suit: Suit, trump: Suit) -> list[Card]:
    """Return the cards of that suit, from the lowest."""
    return sorted((c for c in cards if SUIT_UNDER[trump][c] == suit), key=POWER[trump].__getitem__)


def strength_of(cards: Cards, trump: Suit) -> Strength:
    return Strength(
        trump,
        len(of_suit(cards, trump, trump)),
        right_bower(trump) in cards,
        left_bower(trump) in cards,
        sum(card[0] == "A" and card[1] != trump for card in cards),
    )


def worth(strength: Strength) -> tuple[int, ...]:
    """Return a key that puts the suits of one hand in order of strength."""
    return strength.trumps + strength.bowers, strength.right_bower, strength.bowers


def partner_of(view: View) -> Seat | None:
    """Return the other seat on the viewer's side in this hand, if there is one and it plays."""
    side = view.board.called.side_of(view.seat)
    return next((seat for seat in others_in_play(view) if seat in side), None)


def others_in_play(view: View) -> list[Seat]:
    """Return the other seats that play cards in this hand."""
    left_out = (view.seat, *view.board.called.sitting_out)
    return [seat for seat in view.board.rules.seats if seat not in left_out]


def opponents_of(view: View) -> list[Seat]:
    """Return the seats that play cards for the other side in this hand."""
    return [seat for seat in others_in_play(view) if seat != partner_of(view)]


def cards_out(view: View, seats: Iterable[Seat]) -> set[Card]:
    """Return every card that one of these seats might hold."""
    return {card for seat in seats for card in might_hold(view, seat)}
