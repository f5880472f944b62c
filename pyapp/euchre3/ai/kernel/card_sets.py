"""Sets of cards as the bits of an integer, for the networks and the search.

A mask is in deck order, or else in trump order: the seven trumps from low to high, the five left
in the other suit of that colour, and the two cross suits. A card's `place` is its bit there.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from euchre3.engine.cards import DECK, POWER, SAME_COLOUR, SUIT_UNDER, SUITS, Card, Suit

Mask: TypeAlias = int

BIT = {card: 1 << index for index, card in enumerate(DECK)}
ALL = 0xFFFFFF
TRUMPS, NEXT, CROSS, OTHER_CROSS = SUIT_MASKS = (0x7F, 0xF80, 0x3F000, 0xFC0000)
NINES = sum(suit & -suit for suit in SUIT_MASKS)

SUITS_IN_ORDER = {
    trump: (trump, other, *(suit for suit in SUITS if suit not in (trump, other)))
    for trump, other in SAME_COLOUR.items()
}
CARD_AT = {
    trump: tuple(
        card
        for suit in suits
        for card in sorted(DECK, key=POWER[trump].__getitem__)
        if SUIT_UNDER[trump][card] == suit
    )
    for trump, suits in SUITS_IN_ORDER.items()
}
PLACE = {trump: {card: at for at, card in enumerate(cards)} for trump, cards in CARD_AT.items()}

SUIT_AT = tuple(suit for place in range(24) for suit in SUIT_MASKS if suit >> place & 1)
BEATING = tuple(
    suit & -(2 << place) | (TRUMPS if suit != TRUMPS else 0) for place, suit in enumerate(SUIT_AT)
)
"""By place, the cards that take a trick from that one."""


def mask_of(cards: Iterable[Card]) -> Mask:
    return sum(map(BIT.__getitem__, cards))


@lru_cache(maxsize=8192)
def places(cards: Mask) -> tuple[int, ...]:
    """The bits that are on, from the lowest."""
    return (*places(cards ^ 1 << (top := cards.bit_length() - 1)), top) if cards else ()


def _reordered(trump: Suit, first: int) -> list[Mask]:
    masks = [0]
    for card in DECK[first : first + 8]:
        masks += [mask | 1 << PLACE[trump][card] for mask in masks]
    return masks


_BYTES = {trump: [_reordered(trump, first) for first in (0, 8, 16)] for trump in SUITS}


def in_trump_order(cards: Mask, trump: Suit) -> Mask:
    low, middle, high = _BYTES[trump]
    return low[cards & 255] | middle[cards >> 8 & 255] | high[cards >> 16]


def lowest_of_equals(cards: Mask, gone: Mask) -> Mask:
    """The cards, less each that has only `gone` ones between it and a lower one of its suit."""
    # Adding carries each card's upper neighbour through a run of gone cards; a nine stops it.
    return cards & ~(((cards << 1 & ~NINES) + (gone & ~NINES)) & ~NINES)
