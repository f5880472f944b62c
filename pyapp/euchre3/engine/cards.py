"""Defines the 24 cards, and how they rank once trump is named."""

from collections.abc import Iterable
from typing import TypeAlias

Suit: TypeAlias = str
"""A suit is one of C, D, H and S."""
Card: TypeAlias = str
"""A card is a rank and then a suit, such as "JH"."""
Cards: TypeAlias = tuple[Card, ...]

SUITS: tuple[Suit, ...] = ("C", "D", "H", "S")
RANKS = "9TJQKA"
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK_INDEX = {card: index for index, card in enumerate(DECK)}

SAME_COLOR = {"C": "S", "D": "H", "H": "D", "S": "C"}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


def right_bower(trump: Suit) -> Card:
    return "J" + trump


def left_bower(trump: Suit) -> Card:
    return "J" + SAME_COLOR[trump]


def _power(card: Card, trump: Suit) -> int:
    if card == right_bower(trump):
        return 13
    if card == left_bower(trump):
        return 12
    return RANKS.index(card[0]) + (6 if card[1] == trump else 0)


SUIT_UNDER = {
    trump: {card: trump if card == left_bower(trump) else card[1] for card in DECK}
    for trump in SUITS
}
"""SUIT_UNDER[trump][card] is the suit that the card belongs to in play."""

POWER = {trump: {card: _power(card, trump) for card in DECK} for trump in SUITS}
"""POWER[trump][card] orders the cards of a suit, and puts every trump above every plain card."""


def beats(card: Card, best: Card, trump: Suit) -> bool:
    """Return whether `card` takes a trick that `best` is winning."""
    suit, power = SUIT_UNDER[trump], POWER[trump]
    return suit[card] in (suit[best], trump) and power[card] > power[best]


def in_deck_order(cards: Iterable[Card]) -> Cards:
    """Sort by printed suit and then from 9 to A. States and notation keep this order."""
    return tuple(sorted(cards, key=DECK_INDEX.__getitem__))


def rank_label(card: Card) -> str:
    return "10" if card[0] == "T" else card[0]


def label(card: Card) -> str:
    """Return the card as the table shows it, such as J♥ or 10♣."""
    return rank_label(card) + SUIT_SYMBOLS[card[1]]


def sorted_hand(cards: Cards, trump: Suit | None) -> Cards:
    """Sort trump first, then suits in alternating colors where possible, each from high to low."""
    suit = SUIT_UNDER[trump] if trump else {card: card[1] for card in cards}
    power = POWER[trump] if trump else {card: RANKS.index(card[0]) for card in cards}
    held = [each for each in "SHCD" if any(suit[card] == each for card in cards)]
    if len(held) == 3:
        red = sum(each in "HD" for each in held)
        held.sort(key=lambda each: (each in "HD") != (red == 2))
    order = [trump] if trump in held else held[:1]
    while rest := [each for each in held if each not in order]:
        order.append(min(rest, key=lambda each: (each in "HD") == (order[-1] in ("H", "D"))))
    return tuple(sorted(cards, key=lambda card: (order.index(suit[card]), -power[card])))
