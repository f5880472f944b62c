"""Reads cards and moves as people type them."""

import re

from euchre3.engine.cards import DECK_INDEX, RANKS, SUIT_NAMES, SUITS, Cards, in_deck_order, label
from euchre3.engine.moves import (
    ALONE,
    CALL,
    CALL_ALONE,
    DISCARD,
    DUMMY,
    FLIP,
    KEEP,
    PASS,
    PLAY,
    REDEAL,
    SWAP,
    TOGETHER,
    Action,
    Move,
    UnreadableMove,
)

MAX_LENGTH = 1000
"""One move or list of cards may have at most this many characters."""

# A BOM, zero-width spaces, direction marks, and the selectors that make a suit an emoji.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f"))
# A byte that wasn't UTF-8. In a record or a link, that can only be Windows-1252's no-break space.
_UNDECODED = {0xFFFD: " "}
_CLEANED = {**_INVISIBLE, **_UNDECODED}
_SYMBOLS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS")
_RANK_WORDS = {"nine": "9", "ten": "T", "jack": "J", "queen": "Q", "king": "K", "ace": "A"}
_SPELT_RANK = f"(?:{'|'.join(_RANK_WORDS)}|9|10)"
_SPELT = rf"\b(?:the\s+)?({_SPELT_RANK})\s+of\s+(club|diamond|heart|spade)s?\b"
_SPELT_CARD = re.compile(_SPELT, re.IGNORECASE)
_SEPARATORS = re.compile(r"\band\b|[\s,;./|&–—-]+", re.IGNORECASE)

_WORDS = {
    str(move).upper(): move for move in (KEEP, SWAP, FLIP, PASS, DUMMY, ALONE, TOGETHER, REDEAL)
}
_SUIT_WORDS = {
    word: suit
    for suit, name in SUIT_NAMES.items()
    for word in (suit, name.upper(), name.upper().removesuffix("S"))
}


def visible(text: str) -> str:
    """Return the text without the invisible characters that editors and phones add."""
    return text.translate(_CLEANED)


def quoted(text: str) -> str:
    """Return the start of someone's text, for an error message."""
    text = " ".join(text.split())
    return f"“{text}”" if len(text) <= 40 else f"“{text[:40]}…”"


def _squeezed(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise ValueError(f"That is too long to read: the limit is {MAX_LENGTH} characters.")
    short = _SPELT_CARD.sub(_shortened, visible(text))
    return _SEPARATORS.sub("", short).upper().translate(_SYMBOLS)


def _shortened(spelt: re.Match[str]) -> str:
    return f" {_RANK_WORDS.get(spelt[1].lower(), spelt[1])}{spelt[2][0]} "


def read_cards(text: str) -> Cards:
    """Return the cards in the order typed. Raise a ValueError for a duplicate or a leftover."""
    cards = text.replace(",", " ").split()
    if len(text) <= MAX_LENGTH and len(DECK_INDEX.keys() & cards) == len(cards):
        return tuple(cards)  # Already in notation, as every deck in a record is.
    cards = []
    for pair in re.findall("10.?|.10|..?", _squeezed(text)):
        letters = pair.replace("10", "T")
        card = letters[::-1] if letters[0] in SUITS else letters
        if len(card) < 2 or card[0] not in RANKS or card[1] not in SUITS:
            raise ValueError(
                f"{quoted(pair)} is not a card. A card is a rank (9, 10, J, Q, K, A) "
                "and a suit (C, D, H, S), such as JH."
            )
        if card in cards:
            raise ValueError(f"{label(card)} is there twice.")
        cards.append(card)
    return tuple(cards)


def read_move(text: str) -> Move:
    """Return the move that the text names, legal or not, or raise UnreadableMove."""
    try:
        return _read_move(_squeezed(text))
    except ValueError as error:
        raise UnreadableMove(f"Can't read {quoted(text[:80])} as a move. {error}") from None


def _read_move(letters: str) -> Move:
    if letters in _WORDS:
        return _WORDS[letters]
    if letters.startswith("CALL"):
        suit = _SUIT_WORDS.get(letters.removeprefix("CALL").removesuffix("ALONE"))
        if suit is None:
            raise ValueError("A call names one suit, such as “call H” or “call hearts”.")
        return (CALL_ALONE if letters.endswith("ALONE") else CALL)[suit]
    if letters.startswith("DISCARD"):
        return DISCARD[_exactly(1, letters.removeprefix("DISCARD"), "Discard one card")[0]]
    if letters.startswith("BURY"):
        cards = _exactly(5, letters.removeprefix("BURY"), "Bury five cards")
        return Move(Action.BURY, in_deck_order(cards))
    if letters.startswith("REDEAL"):
        cards = _exactly(5, letters.removeprefix("REDEAL"), "A farmer's hand is five cards")
        return Move(Action.REDEAL, in_deck_order(cards))
    if not re.match(r"[9TJQKA1].|[CDHS][9TJQKA1]", letters):
        words = ", ".join(_WORDS).lower()
        raise ValueError(f"A move is a card such as JH, or one of: {words}, call, discard, bury.")
    return PLAY[_exactly(1, letters, "Play one card")[0]]


def _exactly(count: int, letters: str, demand: str) -> Cards:
    cards = read_cards(letters)
    if len(cards) != count:
        raise ValueError(f"{demand}, not {len(cards)}.")
    return cards
