"""Recalls what matters in the five cards that a seat swapped away in Exchange."""

from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.facts import Cause, Reason, Why
from euchre3.coach.reasons.measures import (
    can_win,
    cards_above,
    of_suit,
    opponents_of,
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
    is_for_the_score = reason.cause and reason.cause.idea is Idea.PLAYING_TO_THE_SCORE
    if reason.view.board.phase is not Phase.PLAY or is_for_the_score:
        return reason
    if holder == EXTRA:
        return reason._replace(recalled=_promoted(reason.view, reason.move.card))
    cause, recalled = reason.cause, _for_a_card(reason, holder)
    if cause and cause.kind is Why.DRAWS_TRUMP and recalled and len(recalled.cards) > 1:
        cause = cause._replace(kind=Why.THINS_TRUMP)
    return reason._replace(cause=cause, recalled=recalled)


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


def _promoted(view: View, card: Card) -> Cause | None:
    """Name the dead cards that leave the card which is to win this trick the best of its suit."""
    trick, trump = view.board.trick, view.board.called.trump
    if trick.cards and not beats(card, trick.winning_card, trump):
        card = trick.winning_card
        if trick.winner in opponents_of(view) or not still_to_play(view):
            return None
    same_suit = reversed(of_suit(view.holding.dealt, view.suit(card), trump))
    dead = tuple(each for each in same_suit if beats(each, card, trump))
    is_high = not cards_above(view, card)
    return Cause(Why.OLD_HAND_IS_OUT, cards=dead) if dead and is_high else None


def _for_a_card(reason: Reason, holder: int) -> Cause | None:
    """Recall the suit of this trick, if the holder is yet to play and the seat could win it."""
    view, trick, trump = reason.view, reason.view.board.trick, reason.view.board.called.trump
    led = view.suit(trick.cards[0] if trick.cards else reason.move)
    known = _in_suit(view, holder, led, trump)
    if trick.cards:
        could_win = can_win(view)
    else:
        # It speaks for a lead that an opponent has to follow it, or that a partner has none of it.
        is_welcome = bool(known.cards) == (holder in opponents_of(view))
        could_win = is_welcome and not cards_above(view, reason.move.card)
    matters = could_win and holder in still_to_play(view) and led not in view.board.voids(holder)
    return known if matters else None
