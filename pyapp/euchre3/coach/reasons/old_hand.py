"""Recalls what matters in the five cards that a seat swapped away in Exchange."""

from collections.abc import Iterable

from euchre3.coach.reasons.facts import Cause, Reason, Why
from euchre3.coach.reasons.measures import (
    cards_out,
    of_suit,
    opponents_of,
    others_in_play,
    still_to_play,
)
from euchre3.engine.board import Phase
from euchre3.engine.cards import Card, Suit, beats
from euchre3.engine.moves import PASS
from euchre3.engine.view import EXTRA, View

_NO_CHOICE = (Why.ONLY_LEGAL_CARD, Why.POINTS_SETTLED, Why.TOUCHING_CARDS, Why.ALL_TOUCHING)


def with_old_hand(reason: Reason) -> Reason:
    """Add what the seat knows from its old hand, if that bears on the choice."""
    holder = reason.view.old_hand_holder()
    if holder is None or (reason.cause and reason.cause.kind in _NO_CHOICE):
        return reason
    if not reason.move.cards:
        return reason._replace(recalled=_for_a_bid(reason, holder))
    if holder == EXTRA:
        return reason._replace(recalled=_promoted(reason.view, reason.move.card))
    return reason._replace(recalled=_for_a_card(reason, holder))


def _in_suit(view: View, holder: int, suit: Suit, trump: Suit) -> Cause:
    """Say what the holder was handed in a suit and hasn't played, or that there is none."""
    unplayed = set(view.holding.dealt).difference(view.board.played_by(holder))
    cards = tuple(reversed(of_suit(unplayed, suit, trump)))
    kind = Why.OLD_HAND_HOLDS if cards else Why.OLD_HAND_LACKS
    return Cause(kind, suit=suit, seat=holder, cards=cards)


def _for_a_bid(reason: Reason, holder: int) -> Cause | None:
    """Recall the old hand's trump, where they speak for the call or for the pass."""
    view, suit = reason.view, reason.move.suit or (reason.rival and reason.rival.suit)
    if not suit or PASS not in (reason.move, reason.rival):
        return None
    cards = tuple(reversed(of_suit(view.holding.dealt, suit, suit)))
    is_strong = len(cards) > 1 or any(card[0] == "J" for card in cards)
    if reason.move == PASS:
        return _in_suit(view, holder, suit, suit) if is_strong and holder != EXTRA else None
    if holder == EXTRA:
        return Cause(Why.OLD_HAND_IS_OUT, cards=cards) if is_strong else None
    return None if cards else _in_suit(view, holder, suit, suit)


def _above(view: View, card: Card, cards: Iterable[Card]) -> tuple[Card, ...]:
    """Return those of the cards that are higher in this one's suit, from the highest."""
    trump = view.board.called.trump
    same_suit = reversed(of_suit(cards, view.suit(card), trump))
    return tuple(each for each in same_suit if beats(each, card, trump))


def _promoted(view: View, card: Card) -> Cause | None:
    """Name the dead cards that leave the card which is to win this trick the best of its suit."""
    trick, trump = view.board.trick, view.board.called.trump
    if view.board.phase is not Phase.PLAY:
        return None
    if trick.cards and not beats(card, trick.winning_card, trump):
        card = trick.winning_card
        if trick.winner in opponents_of(view) or not still_to_play(view):
            return None
    dead = _above(view, card, view.holding.dealt)
    is_high = not _above(view, card, cards_out(view, opponents_of(view)))
    return Cause(Why.OLD_HAND_IS_OUT, cards=dead) if dead and is_high else None


def _for_a_card(reason: Reason, holder: int) -> Cause | None:
    """Recall the suit of this trick if the holder is yet to play, or else the suit let go."""
    view, card, board = reason.view, reason.move.card, reason.view.board
    if holder not in others_in_play(view):
        return None
    trump, suit = board.called.trump, view.suit(card)
    led = view.suit(board.trick.cards[0]) if board.trick.cards else suit
    if board.phase is Phase.PLAY and holder in still_to_play(view):
        found = _in_suit(view, holder, led, trump)
        could_win = not board.trick.cards or any(
            beats(move.card, board.trick.winning_card, trump) for move in view.legal_moves()
        )
        return found if could_win and led not in board.voids(holder) else None
    found = _in_suit(view, holder, suit, trump)
    is_let_go = board.phase is Phase.DISCARD or suit not in (led, trump)
    is_topped = holder in opponents_of(view) and _above(view, card, found.cards)
    return found if is_let_go and is_topped and suit not in board.voids(holder) else None
