"""What reasons in every phase ask about a seat's cards."""

from collections.abc import Iterable

from euchre3.coach.reasons.facts import Strength
from euchre3.engine.cards import POWER, SUIT_UNDER, Card, Cards, Suit, left_bower, right_bower
from euchre3.engine.hidden_cards import might_hold
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS
from euchre3.engine.view import View


def of_suit(cards: Iterable[Card], suit: Suit, trump: Suit) -> list[Card]:
    """From the lowest."""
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
    """For putting the suits of one hand in order."""
    return strength.trumps + strength.bowers, strength.right_bower, strength.bowers


def partner_of(view: View) -> Seat | None:
    """The other defender, if both play."""
    contract = view.board.called
    if view.seat == contract.maker or contract.lone_defender is not None:
        return None
    return next(seat for seat in contract.defenders if seat != view.seat)


def others_in_play(view: View) -> list[Seat]:
    return [seat for seat in SEATS if seat not in (view.seat, *view.board.called.sitting_out)]


def opponents_of(view: View) -> list[Seat]:
    return [seat for seat in others_in_play(view) if seat != partner_of(view)]


def cards_out(view: View, seats: Iterable[Seat]) -> set[Card]:
    """Every card that one of these seats might hold."""
    return {card for seat in seats for card in might_hold(view, seat)}
