"""Compares the two cards of trick four by playing both out, face up, on every deal that fits.

With four seats there can be tens of thousands of deals, so they are all played at once. A set of
deals is an integer with a bit for each, and a fact such as "this card beats that one" is the set
of deals in which it is true.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import combinations
from math import prod
from operator import or_
from typing import NamedTuple, TypeAlias

from euchre3.ai.kernel.card_sets import ALL, BEATING, SUIT_AT, Mask, lowest_of_equals, places
from euchre3.ai.proof.knowledge import Knowledge
from euchre3.engine.seating import Seat

Deals: TypeAlias = int


class _Taken(NamedTuple):
    """Holds the deals in which our side takes at least one of the last two tricks, and both."""

    one: Deals
    both: Deals


class _Slot:
    """Stands for a seat's lower or higher card, which may be another card in each deal."""

    def __init__(self, seat: Seat, deals_by_card: dict[int, Deals]) -> None:
        self.seat, self.deals_by_card = seat, deals_by_card
        self._beats: dict[_Slot, Deals] = {}
        self._among: dict[Mask, Deals] = {}

    def is_among(self, cards: Mask) -> Deals:
        if cards not in self._among:
            found = (deals for card, deals in self.deals_by_card.items() if cards >> card & 1)
            self._among[cards] = _any(found)
        return self._among[cards]

    def beats(self, other: "_Slot") -> Deals:
        if other not in self._beats:
            cards = other.deals_by_card.items()
            self._beats[other] = _any(deals & self.is_among(BEATING[card]) for card, deals in cards)
        return self._beats[other]


def fourth_card_to_play(knowledge: Knowledge) -> int | None:
    """Return the place of the card that is never worse and sometimes better, if either is.

    Results come first. Where they are always the same, the count of tricks decides.
    """
    own = knowledge.held[knowledge.seat].sure
    in_trick = sum(1 << card for _, card in knowledge.trick)
    live = in_trick | _any(held.sure | held.maybe for held in knowledge.held)
    if lowest_of_equals(own, ALL ^ live).bit_count() == 1:
        return None
    table = _EveryDeal(knowledge)
    low, high = (table.after_playing(slot) for slot in table.hands[knowledge.seat])
    deciding = [goal - knowledge.taken - 1 for goal in knowledge.goals]
    for counts in (deciding, range(2)):
        low_gains = _any(low[count] & ~high[count] for count in counts) & table.possible
        high_gains = _any(high[count] & ~low[count] for count in counts) & table.possible
        if low_gains or high_gains:
            return None if low_gains and high_gains else places(own)[bool(high_gains)]
    return None


class _EveryDeal:
    """Has a deal for each way to give every playing seat one of the holdings that it might have."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        holdings = {
            seat: [
                sorted((*places(held.sure), *hidden))
                for hidden in combinations(places(held.maybe), held.hidden)
            ]
            for seat, held in enumerate(knowledge.held)
            if seat in knowledge.next_seat
        }
        count, stride = prod(map(len, holdings.values())), 1
        self._every = self.possible = (1 << count) - 1
        self.hands: dict[Seat, list[_Slot]] = {}
        for seat, each in holdings.items():
            self.hands[seat] = _slots(seat, each, stride, count)
            stride *= len(each)
        self._trick = [_Slot(seat, {card: self._every}) for seat, card in knowledge.trick]

        dealt: dict[int, Deals] = {}
        for slot in (slot for hand in self.hands.values() for slot in hand):
            for card, deals in slot.deals_by_card.items():
                self.possible ^= self.possible & deals & dealt.get(card, 0)  # It is held twice.
                dealt[card] = dealt.get(card, 0) | deals

    def after_playing(self, slot: _Slot) -> _Taken:
        """Return what our side takes after the seat to act plays this card, with best play."""
        return self._taken_after([*self._trick, slot])

    def _taken_after(self, trick: list[_Slot]) -> _Taken:
        knowledge = self._knowledge
        if len(trick) == knowledge.players:
            return self._taken_with(trick)
        seat, [led] = knowledge.next_seat[trick[-1].seat], trick[0].deals_by_card
        low, high = self.hands[seat]
        low_follows, high_follows = low.is_among(SUIT_AT[led]), high.is_among(SUIT_AT[led])
        forced = low_follows ^ high_follows
        taken = []
        for if_low, if_high in zip(
            *(self._taken_after([*trick, s]) for s in (low, high)), strict=True
        ):
            best = if_low | if_high if knowledge.ours[seat] else if_low & if_high
            following = if_low & low_follows | if_high & high_follows
            taken.append(best ^ (best ^ following) & forced)
        return _Taken(*taken)

    def _taken_with(self, fourth: list[_Slot]) -> _Taken:
        """Return what our side takes, given the cards of trick four."""
        ours = self._knowledge.ours
        left = [next(s for s in self.hands[slot.seat] if s is not slot) for slot in fourth]
        won_fourth = won_fifth = 0
        for leader, led in self._winners(fourth, self._every).items():
            at = fourth.index(leader)
            fifth = self._winners(left[at:] + left[:at], led)
            won_fourth |= led if ours[leader.seat] else 0
            won_fifth |= _any(deals for slot, deals in fifth.items() if ours[slot.seat])
        return _Taken(won_fourth | won_fifth, won_fourth & won_fifth)

    def _winners(self, trick: Sequence[_Slot], deals: Deals) -> dict[_Slot, Deals]:
        """Share these deals out among the cards of a trick, each to the card that wins it."""
        winning = {trick[0]: deals}
        for slot in trick[1:]:
            beaten = {best: won & slot.beats(best) for best, won in winning.items() if won}
            winning = {best: winning[best] ^ lost for best, lost in beaten.items()}
            winning[slot] = _any(beaten.values())
        return winning


def _slots(seat: Seat, holdings: list[list[int]], stride: int, count: int) -> list[_Slot]:
    """Return a seat's slots. Of all `count` deals, each run of `stride` has its next holding."""
    period = stride * len(holdings)
    with_first_holding = int(("1" * stride).zfill(period) * (count // period), 2)
    slots = [_Slot(seat, {}) for _ in holdings[0]]
    for number, holding in enumerate(holdings):
        deals = with_first_holding << number * stride
        for slot, card in zip(slots, holding, strict=True):
            slot.deals_by_card[card] = slot.deals_by_card.get(card, 0) | deals
    return slots


def _any(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)
