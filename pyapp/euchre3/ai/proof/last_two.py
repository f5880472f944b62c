"""Dominance on trick four: both cards are played out, face up, on every deal that fits."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import or_

from euchre3.ai.kernel.card_sets import ALL, SUIT_AT, Mask, lowest_of_equals, places
from euchre3.ai.proof.position import Held, Played, Position, winner_of
from euchre3.engine.board import Seat


def fourth_card_to_play(position: Position) -> int | None:
    """The place of the card that is never worse and sometimes better, if either is.

    Results come first. Where they are always the same, the count of tricks decides.
    """
    cards = places(position.held[position.seat].sure)
    in_trick = sum(1 << card for _, card in position.trick)
    live = in_trick | reduce(or_, (held.sure | held.maybe for held in position.held))
    if lowest_of_equals(position.held[position.seat].sure, ALL ^ live).bit_count() == 1:
        return None
    taken, goals = position.taken, position.goals
    result = [sum(taken + more >= goal for goal in goals) for more in range(3)]
    by_result: set[int] = set()
    by_tricks: set[int] = set()
    for hands in _deals(position, ALL ^ live):
        first, second = (
            _tricks_after(position, hands, position.trick, position.seat, card) for card in cards
        )
        if first != second:
            by_tricks.add(cards[second > first])
            if result[first] != result[second]:
                by_result.add(cards[second > first])
            if len(by_result if goals else by_tricks) == 2:
                return None
    better = by_result or by_tricks
    return better.pop() if len(better) == 1 else None


def _deals(position: Position, gone: Mask) -> Iterator[list[Mask]]:
    """Each seat's cards. Of deals that differ only by touching cards, just one."""
    first, second = (seat for seat in range(3) if seat != position.seat)
    one, other = position.held[first], position.held[second]
    # Cards touch if the same seats might hold them and only cards that nobody has lie between.
    below = {}
    for alike in (one.maybe & other.maybe, one.maybe & ~other.maybe, other.maybe & ~one.maybe):
        for card in places(alike ^ lowest_of_equals(alike, gone)):
            below[card] = 1 << places(alike & ~(-1 << card))[-1]

    def choices(held: Held) -> list[tuple[Mask, Mask]]:
        """The hidden cards, and the lower ones that must then be in use too."""
        return [
            (sum(1 << card for card in cards), sum(below.get(card, 0) for card in cards))
            for cards in combinations(places(held.maybe), held.hidden)
        ]

    hands, others = [held.sure for held in position.held], choices(other)
    for cards, needs in choices(one):
        for more, more_needs in others:
            if not cards & more and not (needs | more_needs) & ~(cards | more):
                hands[first], hands[second] = one.sure | cards, other.sure | more
                yield hands


def _tricks_after(
    position: Position,
    hands: list[Mask],
    trick: Played,
    seat: Seat,
    card: int,
) -> int:
    """How many of the last two tricks our side takes after this card, with best play all round."""
    trick = (*trick, (seat, card))
    if len(trick) == position.players:
        leader = winner_of(trick)
        last = {seat: (hands[seat] & ~(1 << card)).bit_length() - 1 for seat, card in trick}
        return (
            position.ours[leader]
            + position.ours[winner_of(((leader, last[leader]), *last.items()))]
        )
    seat = position.next_seat[seat]
    legal = hands[seat] & SUIT_AT[trick[0][1]] or hands[seat]
    found = [_tricks_after(position, hands, trick, seat, card) for card in places(legal)]
    return max(found) if position.ours[seat] else min(found)
