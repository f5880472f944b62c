"""Counts a hand's points for calling trump in Partners and Two-handed."""

from typing import NamedTuple

from euchre3.ai.rules_of_thumb.hand_strength import best_five, cards_above
from euchre3.engine.board import Phase
from euchre3.engine.cards import SAME_COLOR, SUIT_UNDER, Suit
from euchre3.engine.hidden_cards import out_of_play
from euchre3.engine.view import View


class Count(NamedTuple):
    """Gives each card some points. Ten points are worth about one on the score."""

    trumps: tuple[float, ...]
    """These are for the trumps, from the right bower down. The last is for any lower one too."""
    plain: tuple[float, ...]
    """These are for the cards of a side suit, in the same way."""
    side_suit: float
    """Each side suit that is held costs this much, since it can't be trumped."""

    def points(self, view: View, trump: Suit) -> float:
        """Return the points in the five cards that the seat would play, if it called this suit."""
        board, cards, dead, suit = view.board, view.cards, out_of_play(view), SUIT_UNDER[trump]
        if board.phase is Phase.ROUND_ONE and view.seat == board.dealer and board.upcard:
            cards = best_five((*cards, board.upcard), trump)
        total = -self.side_suit * len({suit[card] for card in cards} - {trump})
        for card in cards:
            by_rank = self.trumps if suit[card] == trump else self.plain
            total += by_rank[min(len(set(cards_above(card, trump)) - dead), len(by_rank) - 1)]
        return total


class Calling(NamedTuple):
    """Says what a call needs. Each tuple is by seat, from the dealer's to the left."""

    cards: Count
    """It counts what a card adds to a call over a pass. An ace helps either, so it gets little."""
    order_at: tuple[float, ...]
    """A call in round one needs this much."""
    next_at: tuple[float, ...]
    """In round two, the suit of the upcard's color needs this much."""
    cross_at: tuple[float, ...]
    """A suit of the other color needs this much."""


# These were fitted to the casual bot's own play, by playing out both choices on the same deals.
CALLING = {
    4: Calling(
        Count(trumps=(11.5, 7.6, 7.3), plain=(1.5, 0), side_suit=1.5),
        order_at=(12, 18.5, 14, 20),
        next_at=(13, 10, 14, 10),
        cross_at=(13, 15, 11.5, 14.5),
    ),
    2: Calling(
        Count(trumps=(9, 7.5), plain=(2.5, 1.5, 1, 0), side_suit=0.5),
        order_at=(11, 23),
        next_at=(14, 9),
        cross_at=(14, 15),
    ),
}
"""This is by the number of seats."""
ALONE_COUNT = Count(trumps=(16, 11, 9.5, 8), plain=(8.5, 4.5, 1, 0), side_suit=4.5)
ALONE_AT = 32.5
CAUTION = 2.5
"""A call needs this much more for each point that a euchre scores above the usual two."""
LAST_CHANCE = 3
"""It may lack this much when the opponents need one point, so that a pass is as risky."""


def is_loner(view: View, trump: Suit) -> bool:
    """Return whether the hand is likely to score more alone than with a partner."""
    return ALONE_COUNT.points(view, trump) >= ALONE_AT


def margin(view: View, trump: Suit) -> float:
    """Return how many points the seat has beyond those that a call of this suit needs."""
    board = view.board
    calling = CALLING[len(board.rules.seats)]
    is_next = board.upcard and trump == SAME_COLOR[board.upcard[1]]
    in_round_two = calling.next_at if is_next else calling.cross_at
    needed = calling.order_at if board.phase is Phase.ROUND_ONE else in_round_two
    place = board.seating.places_from(board.dealer, view.seat)
    spare = calling.cards.points(view, trump) - needed[place]
    if board.scores[board.seating.left_of(view.seat)] >= board.rules.target - 1:
        return spare + LAST_CHANCE
    return spare - CAUTION * (board.rules.euchre_points - 2)
