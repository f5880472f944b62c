"""Holds sets of cards as the bits of an integer, for the networks and the search.

A mask is in deck order, or else in trump order: the seven trumps from low to high, the five left
in the other suit of that color, and the two cross suits. A card's `place` is its bit there.
With hearts as trump, from place 0 up:

    9♥ 10♥ Q♥ K♥ A♥ J♦ J♥ | 9♦ 10♦ Q♦ K♦ A♦ | 9♣ 10♣ J♣ Q♣ K♣ A♣ | 9♠ 10♠ J♠ Q♠ K♠ A♠

So each suit is one run of bits, which starts at its nine, and within a run the higher bit wins.
`-1 << place` has every bit on from that place up.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from euchre3.engine.cards import DECK, POWER, SAME_COLOR, SUIT_UNDER, SUITS, Card, Cards, Suit

Mask: TypeAlias = int

BIT = {card: 1 << index for index, card in enumerate(DECK)}
CARDS = len(DECK)
ALL = (1 << CARDS) - 1

SUIT_STARTS = (0, 7, 12, 18)
"""These are the places of the nines: of trump, of the next suit, and of the two cross suits."""
TRUMPS, NEXT, CROSS, OTHER_CROSS = SUIT_MASKS = tuple(
    (1 << end) - (1 << start) for start, end in pairwise((*SUIT_STARTS, CARDS))
)
NINES = sum(1 << start for start in SUIT_STARTS)

SUITS_IN_ORDER = {
    trump: (trump, other, *(suit for suit in SUITS if suit not in (trump, other)))
    for trump, other in SAME_COLOR.items()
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

SUIT_AT = tuple(suit for place in range(CARDS) for suit in SUIT_MASKS if suit >> place & 1)
"""For each place, this has the whole of its suit."""
BEATING = tuple(
    suit & -1 << place + 1 | (TRUMPS if suit != TRUMPS else 0) for place, suit in enumerate(SUIT_AT)
)
"""For each place, this has the cards that take a trick from that one."""


def mask_of(cards: Iterable[Card]) -> Mask:
    """Return the cards as a mask in deck order."""
    return sum(map(BIT.__getitem__, cards))


@lru_cache(maxsize=2048)
def places(cards: Mask) -> tuple[int, ...]:
    """Return the places of the bits that are on, from the lowest."""
    return (*places(cards ^ 1 << (top := cards.bit_length() - 1)), top) if cards else ()


def cards_in(cards: Mask) -> Cards:
    """Return the cards of a mask that is in deck order."""
    return tuple(DECK[place] for place in places(cards))


def _reordered(trump: Suit, first: int) -> list[Mask]:
    """Return a mask in trump order for each value of the byte that starts at this card."""
    masks = [0]
    for card in DECK[first : first + 8]:
        masks += [mask | 1 << PLACE[trump][card] for mask in masks]
    return masks


_BYTES = {trump: [_reordered(trump, first) for first in (0, 8, 16)] for trump in SUITS}


def in_trump_order(cards: Mask, trump: Suit) -> Mask:
    """Convert a mask from deck order, by looking up each of its three bytes."""
    low, middle, high = _BYTES[trump]
    return low[cards & 255] | middle[cards >> 8 & 255] | high[cards >> 16]


def lowest_of_equals(cards: Mask, gone: Mask) -> Mask:
    """Return the cards, less each with only `gone` ones between it and a lower one of its suit."""
    # A 1 is added just above each card. It carries up through any run of gone cards and stops on
    # the next card that isn't gone: if that is one of `cards`, it has a lower equal. No card is in
    # both sets, and the nines are left out of both terms so that no carry leaves its suit.
    just_above = cards << 1 & ~NINES
    return cards & ~((just_above + (gone & ~NINES)) & ~NINES)
