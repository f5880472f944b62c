"""Cards as people list them.

    cards = { rank+ suit | suit rank+ | set }      AQJs, ♠J9, the ace and ten of hearts
    set   = both black jacks | four nines | kings of clubs and hearts

A bower is a rank: the left bower of spades is J♣.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from itertools import pairwise
from typing import Literal, NamedTuple

from euchre3.engine.cards import DECK, Card, Cards, Suit, label, left_bower, right_bower
from euchre3.engine.notation import MAX_LENGTH, quoted, visible

FLAGS = re.IGNORECASE | re.ASCII
RANK_SIGN, RANK_WORD = "(?:10|[9tjqka])", "(?:nine|ten|jack|queen|king|ace)"
SUIT_SYMBOL, SUIT_WORD = "[♣♧♦♢♥♡❤♠♤]", "(?:club|diamond|heart|spade)s?"
SUIT_SIGN = f"(?:[cdhs]|{SUIT_SYMBOL})"
SOME_CARD = r"a (?:club|diamond|heart|spade|trump)\b"
"""It looks like an ace, and is any card of the suit."""

_SYMBOLS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS")
_BOWERS = {"R": right_bower, "L": left_bower}
_COLOURS = {"black": "CS", "red": "DH", "": "CDHS"}
_PLURAL = rf"(?P<rank>{RANK_WORD}|{RANK_SIGN})['’]?s"
_WORDS = {
    "gap": r"[\s,;:./|&+()\[\]!?–—-]"
    r"|(?:i(?:['’]ve|['’]m)?|have|had|hold|held|holding|got|was|dealt|my|hand|cards?|is|are"
    r"|and|plus|with|the|an|of|in)\b"
    # The article, and not an ace.
    rf"|a(?= {RANK_WORD}\b)|(?<![9tjqk0] )(?-i:a)(?= (?:9|10) of\b)",
    "set": rf"(?:(?:(?:both|two|2) (?:of )?(?:the )?)?(?P<colour>black|red)"
    rf"|(?:all )?(?:four|4)|all(?: the)?) {_PLURAL}\b",
    "suits": rf"(?:(?:both|two|three) )?{_PLURAL} of "
    rf"(?P<suits>{SUIT_WORD}(?:(?:,|,? and| &) {SUIT_WORD})+)\b",
    "bowers": r"(?:both|two) bowers\b",
    "rank": rf"(?:{RANK_WORD}|(?:right|left)(?: bowers?)?)\b",
    "suit": rf"{SUIT_WORD}\b",
    # R and L are the bowers, but “Lc” on its own is more likely a slip of the finger.
    "signs": rf"(?![rl][cdhs]\b)(?:{RANK_SIGN}|[rl]|{SUIT_SIGN})+(?![a-z0-9])",
}
_PATTERNS = {kind: re.compile(pattern, FLAGS) for kind, pattern in _WORDS.items()}
_SOME_CARD = re.compile(SOME_CARD, FLAGS)
_PIECE = re.compile(
    rf"(?:(?:{RANK_WORD}|{RANK_SIGN})[-&, ]+(?:and )?){{1,6}}(?:of )?{SUIT_WORD}|[^\s,;]+", FLAGS
)
"""Some ranks and their suit, or else one word."""


class _Gap(IntEnum):
    NONE = 0
    SPACE = 1
    COMMA = 2


class _Sign(NamedTuple):
    kind: Literal["rank", "suit", "card"]
    value: str
    typed: str
    """The word that it is, or is in."""
    gap: _Gap
    """Before it."""


def tidied(text: str) -> str:
    """On one line, with nothing invisible. Errors quote from this."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"That is too long to read: the limit is {MAX_LENGTH} characters.")
    return " ".join(visible(text).split())


def suit_named(word: str) -> Suit:
    """From its name, letter or symbol."""
    return word[0].upper().translate(_SYMBOLS)


def card_of(rank: str, suit: Suit) -> Card:
    """From a rank's or a bower's name or letter."""
    letter = _rank_named(rank)
    return _BOWERS[letter](suit) if letter in _BOWERS else letter + suit


def _rank_named(word: str) -> str:
    letter = word[0].upper()
    return {"N": "9", "1": "T"}.get(letter, letter)


def read_listed(text: str) -> Cards:
    """In the order typed. Raises a ValueError that names the fault, or asks what was meant."""
    signs = list(_signs(tidied(text)))
    if len(signs) > 2 * len(DECK):
        raise ValueError("That is more cards than the deck has.")
    cards = [card for group in _grouped(signs) for card in _cards_of(group)]
    for card in cards:
        if cards.count(card) > 1:
            raise ValueError(f"{label(card)} is there twice.")
    return tuple(cards)


def readable_cards(text: str) -> Cards:
    """Those that can be read, whatever else is there."""
    with suppress(ValueError):
        return read_listed(text)
    cards: list[Card] = []
    for piece in _PIECE.findall(visible(text[:MAX_LENGTH])):
        with suppress(ValueError):
            cards += read_listed(piece)
    return tuple(dict.fromkeys(cards))


def _signs(text: str) -> Iterator[_Sign]:
    at, gap = 0, _Gap.NONE
    while at < len(text):
        kind, found = _word_at(text, at)
        at, word = found.end(), found[0]
        if kind == "gap":
            gap = max(
                gap, _Gap.NONE if word in "-–" else _Gap.COMMA if word in ",;" else _Gap.SPACE
            )
            continue
        for sign in _spelt_out(kind, found):
            yield sign._replace(gap=gap)
            gap = _Gap.NONE


def _word_at(text: str, at: int) -> tuple[str, re.Match[str]]:
    if some := _SOME_CARD.match(text, at):
        raise which_card(some[0])
    for kind, pattern in _PATTERNS.items():
        if found := pattern.match(text, at):
            return kind, found
    word = text[at] + re.split(r"[\s,;./|–—-]", text[at + 1 :])[0]
    raise ValueError(
        f"{quoted(word)} is not a card. A card is a rank (9, 10, J, Q, K, A) "
        "and a suit (C, D, H, S), such as JH."
    )


def _spelt_out(kind: str, found: re.Match[str]) -> Iterator[_Sign]:
    word = found[0]
    if kind in ("set", "suits"):
        named = re.findall(SUIT_WORD, word, FLAGS)
        for suit in map(suit_named, named or _COLOURS[(found["colour"] or "").lower()]):
            yield _Sign("card", card_of(found["rank"], suit), word, _Gap.NONE)
        return
    pieces = {"bowers": list(_BOWERS), "signs": re.findall("10|.", word)}.get(kind, [word])
    for piece in pieces:
        if re.match(SUIT_SIGN, piece, FLAGS):
            yield _Sign("suit", suit_named(piece), word, _Gap.NONE)
        else:
            yield _Sign("rank", _rank_named(piece), word, _Gap.NONE)


def _grouped(signs: Sequence[_Sign]) -> list[Sequence[_Sign]]:
    """Each suit with its ranks. Where they could go two ways, the spacing decides."""
    ways: list[tuple[int, ...]] = []
    unfinished, furthest = list[tuple[int, ...]]([(0,)]), 0
    while unfinished:
        cuts = unfinished.pop()
        furthest = max(furthest, cuts[-1])
        if cuts[-1] == len(signs):
            ways.append(cuts)
        else:
            unfinished += [(*cuts, end) for end in _ends(signs, cuts[-1])]
    if not ways:
        raise _half_a_card(signs[furthest])

    def spacing(cuts: tuple[int, ...]) -> int:
        return sum(signs[cut].gap for cut in cuts[1:-1])

    best, *others = sorted(ways, key=spacing, reverse=True)
    if others and spacing(others[0]) == spacing(best):
        raise _half_a_card(signs[min(set(best) ^ set(others[0]))])
    return [signs[start:end] for start, end in pairwise(best)]


def _ends(signs: Sequence[_Sign], start: int) -> Sequence[int]:
    """Where a group that starts here could end."""
    after = next((n for n in range(start + 1, len(signs)) if signs[n].kind != "rank"), len(signs))
    match signs[start].kind:
        case "card":
            return (start + 1,)
        case "suit":
            return range(start + 2, after + 1)
        case _:
            return (after + 1,) if after < len(signs) and signs[after].kind == "suit" else ()


def _cards_of(group: Sequence[_Sign]) -> Iterator[Card]:
    if group[0].kind == "card":
        yield group[0].value
        return
    (suit,) = (sign for sign in group if sign.kind == "suit")
    for index, sign in enumerate(group):
        if sign.kind == "rank":
            if suit is group[-1] and _stands_apart(sign, group[index + 1 :]):
                raise _half_a_card(sign)
            yield card_of(sign.value, suit.value)


def _stands_apart(rank: _Sign, rest: Sequence[_Sign]) -> bool:
    """In “A 9d” the ace may have lost its suit, and in “right bower, nine of clubs” so may that."""
    widest = max(sign.gap for sign in rest)
    if rest[-1].gap is _Gap.NONE:
        return widest > _Gap.NONE
    return rank.value in _BOWERS and widest is _Gap.COMMA


def which_card(typed: str) -> ValueError:
    return ValueError(f"Which card is {quoted(typed)}? Give a rank and a suit, such as JH.")


def _half_a_card(sign: _Sign) -> ValueError:
    if sign.kind == "suit":
        return which_card(sign.typed)
    return ValueError(f"Which suit is {quoted(sign.typed)}? Give each card one, such as JH.")
