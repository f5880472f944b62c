"""Reads a list of cards, typed any way that people write one.

    cards = { rank+ suit | suit rank+ | set }      AQJs, ♠J9, the ace and ten of hearts
    set   = both black jacks | four nines | kings of clubs and hearts

A bower counts as a rank, so the left bower of spades is J♣. The text is cut into tokens, each a
rank, a suit or a whole card, and then each suit is grouped with its ranks.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from itertools import pairwise
from typing import Literal, NamedTuple

from euchre3.engine.cards import DECK, Card, Cards, Suit, left_bower, right_bower
from euchre3.engine.notation import MAX_LENGTH, quoted, read_cards, visible

_FLAGS = re.IGNORECASE | re.ASCII
_RANK_SIGN = "(?:10|[9tjqka])"
_RANK_WORD = "(?:nine|ten|jack|queen|king|ace)"
_SUIT_SIGN = "[cdhs♣♧♦♢♥♡❤♠♤]"
_SUIT_WORD = "(?:club|diamond|heart|spade)s?"
_BOWER_WORD = "b(?:ow|au)ers?"
_RANK = f"{_RANK_WORD}|{_RANK_SIGN}"

_SUIT_LETTERS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS")
_BOWERS = {"R": right_bower, "L": left_bower}
_SUITS_OF_COLOR = {"black": "CS", "red": "DH", "": "CDHS"}

# At each point in the text, the first of these that matches is taken.
_WORD_PATTERNS = {
    # "A heart" looks like the ace of hearts, but means any heart.
    "vague": r"a (?:club|diamond|heart|spade|trump)\b",
    "filler": r"[\s,;:./|&+()\[\]!?–—-]"
    r"|(?:i(?:['’]ve|['’]m)?|have|had|hold|held|holding|got|was|dealt|my|hand|cards?|is|are"
    r"|and|plus|with|the|an|of|in)\b"
    # Here "a" is the article, and not an ace.
    rf"|a(?= {_RANK_WORD}\b)|(?<![9tjqk0] )(?-i:a)(?= (?:9|10) of\b)",
    "set_by_color": rf"(?:(?:(?:both|two|2) (?:of )?(?:the )?)?(?P<color>black|red)"
    rf"|(?:all )?(?:four|4)|all(?: the)?) (?P<rank_by_color>{_RANK})['’]?s\b",
    "set_by_suit": rf"(?:(?:both|two|three) )?(?P<rank_by_suit>{_RANK})['’]?s of "
    rf"{_SUIT_WORD}(?:(?:,|,? and| &) {_SUIT_WORD})+\b",
    "both_bowers": rf"(?:both|two) {_BOWER_WORD}\b",
    "rank": rf"(?:{_RANK_WORD}|(?:right|left)(?: {_BOWER_WORD})?)\b",
    "suit": rf"{_SUIT_WORD}\b",
    "trump": rf"trumps? ?[(\[] ?(?P<trump_suit>{_SUIT_WORD}|{_SUIT_SIGN}) ?[)\]]",
    # R and L are the bowers, but "Lc" on its own is more likely a slip of the finger.
    "signs": rf"(?![rl][cdhs]\b)(?:{_RANK_SIGN}|[rl]|{_SUIT_SIGN})+(?![a-z0-9])",
    "unknown": r".[^\s,;./|–—-]*",
}
_WORD = re.compile("|".join(f"(?P<{kind}>{each})" for kind, each in _WORD_PATTERNS.items()), _FLAGS)
_RANKS_AND_SUIT_OR_ONE_WORD = re.compile(
    rf"(?:(?:{_RANK_WORD}|{_RANK_SIGN})[-&, ]+(?:and )?){{1,6}}(?:of )?{_SUIT_WORD}|[^\s,;]+",
    _FLAGS,
)


class _Gap(IntEnum):
    """How widely a token is set apart from the one before it."""

    NONE = 0
    SPACE = 1
    COMMA = 2


_GAP_OF_FILLER = {"-": _Gap.NONE, "–": _Gap.NONE, ",": _Gap.COMMA, ";": _Gap.COMMA}


class _Token(NamedTuple):
    """A rank, a suit or a whole card, with the word that it came from for an error to quote."""

    kind: Literal["rank", "suit", "card"]
    value: str
    word: str
    gap_before: _Gap = _Gap.NONE


def read_typed_cards(text: str) -> Cards:
    """Return the cards in the order typed, or raise a ValueError that names the fault."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"That is too long to read: the limit is {MAX_LENGTH} characters.")
    tokens = list(_tokens(" ".join(visible(text).split())))
    if len(tokens) > 2 * len(DECK):
        raise ValueError("That is more cards than the deck has.")
    cards = [card for group in _group_by_suit(tokens) for card in _cards_in_group(group)]
    return read_cards(" ".join(cards))  # This names a card that is there twice.


def readable_cards(text: str) -> Cards:
    """Return the cards that can be read, skipping whatever else is in the text."""
    with suppress(ValueError):
        return read_typed_cards(text)
    cards: list[Card] = []
    for piece in _RANKS_AND_SUIT_OR_ONE_WORD.findall(visible(text[:MAX_LENGTH])):
        with suppress(ValueError):
            cards += read_typed_cards(piece)
    return tuple(dict.fromkeys(cards))


def _tokens(text: str) -> Iterator[_Token]:
    """Yield the ranks, suits and cards in the text, each with the widest gap before it."""
    gap = _Gap.NONE
    for match in _WORD.finditer(text):
        if match["filler"]:
            gap = max(gap, _GAP_OF_FILLER.get(match[0], _Gap.SPACE))
            continue
        for token in _tokens_in_word(match):
            yield token._replace(gap_before=gap)
            gap = _Gap.NONE


def _tokens_in_word(match: re.Match[str]) -> list[_Token]:
    word = match[0]
    match match.lastgroup:
        case "unknown":
            raise ValueError(
                f"{quoted(word)} is not a card. A card is a rank (9, 10, J, Q, K, A) "
                "and a suit (C, D, H, S), such as JH."
            )
        case "vague":
            raise _incomplete_card(_Token("suit", "", word))
        case "set_by_color":
            suits = _SUITS_OF_COLOR[(match["color"] or "").lower()]
            return [_Token("card", _rank(match["rank_by_color"]) + suit, word) for suit in suits]
        case "set_by_suit":
            named = map(_suit, re.findall(_SUIT_WORD, word, _FLAGS))
            return [_Token("card", _rank(match["rank_by_suit"]) + suit, word) for suit in named]
        case "both_bowers":
            return [_Token("rank", bower, word) for bower in _BOWERS]
        case "signs":
            return [_token(sign, word) for sign in re.findall("10|.", word)]
        case _:
            return [_token(match["trump_suit"] or word, word)]


def _token(name: str, word: str) -> _Token:
    """Return the token for a rank or suit. No rank starts with the same letter as a suit."""
    if re.match(_SUIT_SIGN, name, _FLAGS):
        return _Token("suit", _suit(name), word)
    return _Token("rank", _rank(name), word)


def _suit(name: str) -> Suit:
    """Return the suit that has this name, letter or symbol."""
    return name[0].upper().translate(_SUIT_LETTERS)


def _rank(name: str) -> str:
    """Return the letter of the rank that has this name or sign, or R or L for a bower."""
    letter = name[0].upper()
    return {"N": "9", "1": "T"}.get(letter, letter)


def _group_by_suit(tokens: Sequence[_Token]) -> list[Sequence[_Token]]:
    """Group each suit with its ranks. Where ranks could go either way, the wider gap parts them.

    A grouping is a tuple of cuts, which are the indexes where its groups start and end.
    """
    groupings: list[tuple[int, ...]] = []
    unfinished: list[tuple[int, ...]] = [(0,)]
    furthest = 0
    while unfinished:
        cuts = unfinished.pop()
        furthest = max(furthest, cuts[-1])
        if cuts[-1] == len(tokens):
            groupings.append(cuts)
        else:
            unfinished += [(*cuts, end) for end in _group_ends(tokens, cuts[-1])]
    if not groupings:
        raise _incomplete_card(tokens[furthest])

    def total_gap(cuts: tuple[int, ...]) -> int:
        return sum(tokens[cut].gap_before for cut in cuts[1:-1])

    best, *others = sorted(groupings, key=total_gap, reverse=True)
    if others and total_gap(others[0]) == total_gap(best):
        raise _incomplete_card(tokens[min(set(best) ^ set(others[0]))])
    return [tokens[start:end] for start, end in pairwise(best)]


def _group_ends(tokens: Sequence[_Token], start: int) -> Sequence[int]:
    """Return each index where a group that starts at `start` could end."""
    later = range(start + 1, len(tokens))
    past_ranks = next((index for index in later if tokens[index].kind != "rank"), len(tokens))
    match tokens[start].kind:
        case "card":
            return (start + 1,)
        case "suit":
            return range(start + 2, past_ranks + 1)
        case _:
            suit_follows = past_ranks < len(tokens) and tokens[past_ranks].kind == "suit"
            return (past_ranks + 1,) if suit_follows else ()


def _cards_in_group(group: Sequence[_Token]) -> Iterator[Card]:
    if group[0].kind == "card":
        yield group[0].value
        return
    (suit,) = (token for token in group if token.kind == "suit")
    for index, token in enumerate(group):
        if token.kind == "rank":
            if suit is group[-1] and _may_lack_its_suit(token, group[index + 1 :]):
                raise _incomplete_card(token)
            bower = _BOWERS.get(token.value)
            yield bower(suit.value) if bower else token.value + suit.value


def _may_lack_its_suit(rank: _Token, rest: Sequence[_Token]) -> bool:
    """Return whether the rank may not belong to the suit that ends its group.

    That is so of the ace in "A 9d", and of the bower in "right bower, nine of clubs". It is not so
    of a bower whose group's suit is said to be trump.
    """
    suit, widest_gap = rest[-1], max(token.gap_before for token in rest)
    if suit.gap_before is _Gap.NONE:
        return widest_gap > _Gap.NONE
    return rank.value in _BOWERS and widest_gap is _Gap.COMMA and "trump" not in suit.word.lower()


def _incomplete_card(token: _Token) -> ValueError:
    """Return the error for a suit that has no rank, or a rank that has no suit."""
    word = quoted(token.word)
    if token.kind == "suit":
        return ValueError(f"Which card is {word}? Give a rank and a suit, such as JH.")
    return ValueError(f"Which suit is {word}? Give each card one, such as JH.")
