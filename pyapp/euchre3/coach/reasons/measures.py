"""Answers what the reasons of every phase ask about a seat's cards and its side."""

from collections.abc import Iterable

from euchre3.coach.reasons.facts import Strength
from euchre3.engine.board import Phase
from euchre3.engine.cards import (
    POWER,
    SUIT_UNDER,
    Card,
    Cards,
    Suit,
    beats,
    left_bower,
    right_bower,
)
from euchre3.engine.hidden_cards import might_hold
from euchre3.engine.moves import Move
from euchre3.engine.seating import Seat
from euchre3.engine.variants import variant_of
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


def upcard_taker(view: View) -> Seat | None:
    """Return who would be offered the upcard if the seat called now, or None after round one."""
    taker = variant_of(view.board.rules).offered_upcard(view.board.dealer, view.seat)
    return taker if view.board.phase is Phase.ROUND_ONE else None


def strength_if_called(view: View, suit: Suit) -> Strength:
    """Return the hand's strength in a suit, with the upcard if calling now would win it."""
    upcard = view.board.upcard or ""
    mine = upcard_taker(view) == view.seat and upcard[1] == suit
    return strength_of((*view.cards, upcard) if mine else view.cards, suit)


def best_suit(view: View, suits: Iterable[Suit]) -> Strength:
    """Return the hand's strength in the best of these suits. A tie goes to the higher trump."""

    def rank(held: Strength) -> tuple[tuple[int, ...], list[int]]:
        trumps = of_suit(view.cards, held.suit, held.suit)
        return worth(held), [POWER[held.suit][card] for card in reversed(trumps)]

    return max((strength_if_called(view, suit) for suit in suits), key=rank)


def cards_kept(view: View, move: Move) -> list[Card]:
    """Return the cards that the seat holds after a move that parts with some."""
    upcard = [view.board.upcard or ""] if view.board.phase is Phase.DISCARD else []
    return [card for card in (*view.cards, *upcard) if card not in move.cards]


def are_equals(view: View, card: Card, other: Card) -> bool:
    """Return whether two of the seat's cards touch: nobody else has a card between them."""
    trump = view.board.called.trump
    suit, power = SUIT_UNDER[trump], POWER[trump]
    if card == other or suit[card] != suit[other]:
        return card == other
    low, high = sorted((power[card], power[other]))
    live = cards_out(view, others_in_play(view)).union(view.board.trick.cards)
    return not any(suit[each] == suit[card] and low < power[each] < high for each in live)


def is_same_move(view: View, move: Move, other: Move) -> bool:
    """Return whether two moves differ only by touching cards."""
    if not move.cards:
        return move == other
    trump = view.board.called.trump
    ours, theirs = (
        sorted(each.cards, key=lambda card: (SUIT_UNDER[trump][card], POWER[trump][card]))
        for each in (move, other)
    )
    return all(are_equals(view, *pair) for pair in zip(ours, theirs, strict=True))


def still_to_play(view: View) -> list[Seat]:
    """Return the seats that play to this trick after the viewer."""
    return [seat for seat in others_in_play(view) if seat not in view.board.trick.seats]


def threats_to(view: View, card: Card) -> list[Card]:
    """Return the cards that an opponent might yet beat this one with, from the lowest."""
    trump = view.board.called.trump
    out = cards_out(view, set(opponents_of(view)).intersection(still_to_play(view)))
    return sorted((c for c in out if beats(c, card, trump)), key=POWER[trump].__getitem__)


def can_win(view: View) -> bool:
    """Return whether the seat may play a card that beats those on the table."""
    best, trump = view.board.trick.winning_card, view.board.called.trump
    return any(beats(move.card, best, trump) for move in view.legal_moves())


def could_be_topped(view: View, card: Card) -> bool:
    """Return whether an opponent might yet play a higher card of the same suit to this trick."""
    return view.suit(card) in map(view.suit, threats_to(view, card))


def faces_a_loner(view: View) -> bool:
    """Return whether the seat defends against a loner who has a bonus still to play for."""
    board, contract = view.board, view.board.called
    pays = contract.alone and board.rules.lone_march_points > board.rules.march_points
    return pays and view.seat in contract.defenders and board.maker_tricks == len(board.tricks)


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


def suit_against(view: View, suit: Suit) -> list[Card]:
    """Return the cards of a suit that the other side might hold, from the lowest."""
    return of_suit(cards_out(view, opponents_of(view)), suit, view.board.called.trump)


def cards_above(view: View, card: Card) -> list[Card]:
    """Return the higher cards of its suit that the other side might hold, from the lowest."""
    trump = view.board.called.trump
    return [each for each in suit_against(view, view.suit(card)) if beats(each, card, trump)]
