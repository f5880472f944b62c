"""Compares the two cards of trick four by playing both out, face up, on every deal that fits."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import or_

from euchre3.ai.kernel.card_sets import ALL, SUIT_AT, Mask, lowest_of_equals, places
from euchre3.ai.proof.knowledge import Held, Knowledge, Played, winner_of
from euchre3.engine.seating import Seat


def fourth_card_to_play(knowledge: Knowledge) -> int | None:
    """Return the place of the card that is never worse and sometimes better, if either is.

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
    """Yield each seat's cards, deal by deal. Deals that differ only by touching cards are one."""
    held = knowledge.held
    # Cards touch if the same seats might hold them and only cards that nobody has lie between.
    groups = [reduce(or_, (each.maybe for each in held))]
    for _, maybe, _ in held:
        groups = [part for group in groups for part in (group & maybe, group & ~maybe) if part]
    below = {
        card: 1 << places(group & ~(-1 << card))[-1]
        for group in groups
        for card in places(group ^ lowest_of_equals(group, gone))
    }

    def choices(held: Held) -> list[tuple[Mask, Mask]]:
        """Return each set of hidden cards, with the lower ones that must then be in use too."""
        return [
            (sum(1 << card for card in cards), sum(below.get(card, 0) for card in cards))
            for cards in combinations(places(held.maybe), held.hidden)
        ]

    hands, by_seat = [each.sure for each in held], [choices(each) for each in held]

    def deal_from(seat: Seat, used: Mask, needed: Mask) -> Iterator[list[Mask]]:
        """Deal to this seat and the later ones, in every way that uses the needed cards."""
        left_to_deal = sum(each.hidden for each in held[seat + 1 :])
        for cards, needs in by_seat[seat]:
            if cards & used or ((needed | needs) & ~(used | cards)).bit_count() > left_to_deal:
                continue
            hands[seat] = held[seat].sure | cards
            if left_to_deal:
                yield from deal_from(seat + 1, used | cards, needed | needs)
            else:
                yield hands

    return deal_from(0, 0, 0)


def _tricks_after(
    knowledge: Knowledge,
    hands: list[Mask],
    trick: Played,
    seat: Seat,
    card: int,
) -> int:
    """Return how many of the last two tricks our side takes after this card, with best play."""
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
