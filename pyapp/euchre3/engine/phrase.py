"""Builds words for a player, with their cards, suits and names kept apart from the plain text.

A page draws each kind of part in its own way, and so never has to search a sentence for them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from euchre3.engine.cards import SUIT_SYMBOLS, Card, Suit, label


class Part(NamedTuple):
    kind: Literal["text", "card", "suit", "name"]
    value: str

    def __str__(self) -> str:
        if self.kind == "card":
            return label(self.value)
        return SUIT_SYMBOLS[self.value] if self.kind == "suit" else self.value


@dataclass(frozen=True, slots=True)
class Phrase:
    parts: tuple[Part, ...] = ()

    def __str__(self) -> str:
        return "".join(map(str, self.parts))

    def __bool__(self) -> bool:
        return bool(self.parts)


NOTHING = Phrase()


def _parts(words: object) -> tuple[Part, ...]:
    return words.parts if isinstance(words, Phrase) else _text_parts(str(words))


@lru_cache(maxsize=1024)  # Every drawing of the table says much the same as the last.
def _text_parts(text: str) -> tuple[Part, ...]:
    return (Part("text", text),) if text else ()


def say(template: str, *values: object) -> Phrase:
    """Fill each {} of the template with a value. Only the code's own words may be the template."""
    first, *rest = template.split("{}")
    parts = _text_parts(first)
    for value, text in zip(values, rest, strict=True):
        parts += _parts(value) + _text_parts(text)
    return Phrase(parts)


def joined(phrases: Iterable[Phrase | str], between: str = " ") -> Phrase:
    """Join the phrases that aren't empty."""
    parts: list[Part] = []
    for phrase in filter(None, phrases):
        parts += (*_parts(between if parts else ""), *_parts(phrase))
    return Phrase(tuple(parts))


def card_sign(card: Card) -> Phrase:
    """Return a phrase that is drawn as a card, such as J♥."""
    return Phrase((Part("card", card),))


def card_signs(cards: Iterable[Card]) -> Phrase:
    return joined(map(card_sign, cards))


def suit_sign(suit: Suit) -> Phrase:
    return Phrase((Part("suit", suit),))


def typed_name(name: str) -> Phrase:
    """Wrap a name that someone typed, so that it stays text and keeps its direction of writing."""
    return Phrase((Part("name", name),))
