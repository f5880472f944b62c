"""Dominance on trick four: both cards are played out, face up, on every deal that fits."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import or_

from euchre3.ai.kernel.card_sets import ALL, SUIT_AT, Mask, lowest_of_equals, places
from euchre3.ai.proof.knowledge import Held, Knowledge, Played, winner_of
from euchre3.engine.seating import Seat


def fourth_card_to_play(knowledge: Knowledge) -> int | None:
    """The place of the card that is never worse and sometimes better, if either is.

    Results come first. Where they are always the same, the count of tricks decides.
    """
    cards = places(knowledge.held[knowledge.seat].sure)
    in_trick = sum(1 << card for _, card in knowledge.trick)
    live = in_trick | reduce(or_, (held.sure | held.maybe for held in knowledge.held))
    if lowest_of_equals(knowledge.held[knowledge.seat].sure, ALL ^ live).bit_count() == 1:
        return None
    taken, goals = knowledge.taken, knowledge.goals
    result = [sum(taken + more >= goal for goal in goals) for more in range(3)]
    by_result: set[int] = set()
    by_tricks: set[int] = set()
    for hands in _deals(knowledge, ALL ^ live):
        first, second = (
            _tricks_after(knowledge, hands, knowledge.trick, knowledge.seat, card) for card in cards
        )
        if first != second:
            by_tricks.add(cards[second > first])
            if result[first] != result[second]:
                by_result.add(cards[second > first])
            if len(by_result if goals else by_tricks) == 2:
                return None
    better = by_result or by_tricks
    return better.pop() if len(better) == 1 else None


def _deals(knowledge: Knowledge, gone: Mask) -> Iterator[list[Mask]]:
    """Each seat's cards. Of deals that differ only by touching cards, just one."""
    first, second = (seat for seat in range(3) if seat != knowledge.seat)
    one, other = knowledge.held[first], knowledge.held[second]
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

    hands, others = [held.sure for held in knowledge.held], choices(other)
    for cards, needs in choices(one):
        for more, more_needs in others:
            if not cards & more and not (needs | more_needs) & ~(cards | more):
                hands[first], hands[second] = one.sure | cards, other.sure | more
                yield hands


def _tricks_after(
    knowledge: Knowledge,
    hands: list[Mask],
    trick: Played,
    seat: Seat,
    card: int,
) -> int:
    """How many of the last two tricks our side takes after this card, with best play all round."""
    trick = (*trick, (seat, card))
    if len(trick) == knowledge.players:
        leader = winner_of(trick)
        last = {seat: (hands[seat] & ~(1 << card)).bit_length() - 1 for seat, card in trick}
        return (
            knowledge.ours[leader]
            + knowledge.ours[winner_of(((leader, last[leader]), *last.items()))]
        )
    seat = knowledge.next_seat[seat]
    legal = hands[seat] & SUIT_AT[trick[0][1]] or hands[seat]
    found = [_tricks_after(knowledge, hands, trick, seat, card) for card in places(legal)]
    return max(found) if knowledge.ours[seat] else min(found)
