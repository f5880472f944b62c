"""Packs a puzzle's words into few bytes, by predicting each from a primer of earlier puzzles.

Any text packs, and one that is worded like the primer packs smallest. Released links rest on the
primer and on every constant here, so none may change. static/js/puzzle/packed-text.js unpacks, and
docs/links.md gives the method, and why zlib won't do.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

PRIMER = Path(__file__).with_name("primer-3.json")

_BLANKS = (
    tuple("0123456789"),
    tuple(rank + suit for suit in "♣♦♥♠" for rank in ("9", "10", "J", "Q", "K", "A")),
    ("clubs", "diamonds", "hearts", "spades"),
    ("Fox", "Owl", "Hare"),
)
"""These vary from puzzle to puzzle. Each is replaced by the index of its row, and written apart."""
_ROWS = {filler: row for row, fillers in enumerate(_BLANKS) for filler in fillers}
_FILLER = re.compile("|".join(sorted(_ROWS, key=len, reverse=True)))
_WORD = re.compile(
    r' ?(?:[A-Za-z0-9’%]|\.0)+|[\]\[{}",:]+(?:[a-z]+":[\[{"]*)?|[^\x00-\x7f]+|[\s\S]'
)
"""A word has the space before it, and JSON's punctuation goes with the key inside it."""
_CONTEXTS = (4, 2, 1, 0)
"""A word is predicted from this many before it, and failing that from fewer."""
_WEIGHT_OF_A_USE = 3
_END = ""
_END_OF_WORD = 0xFF
"""No UTF-8 has this byte."""

Followers: TypeAlias = dict[tuple[str, ...], dict[str, int]]
"""This counts the words that have followed each run of words, in the order first seen."""


class Slice(NamedTuple):
    """One choice's slice of the weights of all that could have been chosen."""

    start: int
    size: int
    total: int

    @classmethod
    def of(cls, weights: Sequence[int], place: int) -> "Slice":
        return cls(sum(weights[:place]), weights[place], sum(weights))


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def with_blanks(text: str) -> str:
    """Replace each digit, card, suit and bot's name with its blank, as the primer has them."""
    return _FILLER.sub(lambda filler: str(_ROWS[filler[0]]), text)


def words_of(blanked: str) -> list[str]:
    return [*_WORD.findall(blanked), _END]


def pack(text: str) -> bytes:
    """Return the text as one number, in which a likelier word takes fewer bits."""
    number = 0
    for start, size, total in reversed([*_word_slices(text), *_filler_slices(text)]):
        number = number // size * total + start + number % size
    return number.to_bytes((number.bit_length() + 7) // 8)


def _contexts(words: Sequence[str], place: int) -> list[tuple[str, ...]]:
    return [tuple(words[place - length : place]) for length in _CONTEXTS if length <= place]


def _learn(followers: Followers, contexts: Sequence[tuple[str, ...]], word: str) -> None:
    """Count the word in each context, as far as the first that had it already."""
    for context in contexts:
        counts = followers.setdefault(context, {})
        counts[word] = counts.get(word, 0) + 1
        if counts[word] > 1:
            return


@cache
def _primed() -> tuple[Followers, list[int]]:
    """Return the primer's followers, and the weight of each byte in spelling out a new word."""
    followers: Followers = {}
    for sample in json.loads(PRIMER.read_bytes()):
        words = words_of(compact_json(sample))
        for place, word in enumerate(words):
            _learn(followers, _contexts(words, place), word)
    uses = Counter(byte for word in followers[()] for byte in (*word.encode(), _END_OF_WORD))
    return followers, [4 + uses[byte] for byte in range(256)]


def _word_slices(text: str) -> Iterator[Slice]:
    primed, letters = _primed()
    followers = {context: counts.copy() for context, counts in primed.items()}
    words = words_of(with_blanks(text))
    for place, word in enumerate(words):
        contexts = _contexts(words, place)
        yield from _predicted(word, [followers.get(context, {}) for context in contexts])
        if word not in followers[()]:
            yield from (Slice.of(letters, byte) for byte in (*word.encode(), _END_OF_WORD))
        _learn(followers, contexts, word)


def _predicted(word: str, predictions: Sequence[Mapping[str, int]]) -> Iterator[Slice]:
    """Yield "none of these" for each prediction that lacks the word, and then the word's slice."""
    ruled_out: set[str] = set()
    for counts in predictions:
        possible = [each for each in counts if each not in ruled_out]
        weights = [*(_WEIGHT_OF_A_USE * counts[each] for each in possible), len(possible) or 1]
        if word in counts:
            yield Slice.of(weights, possible.index(word))
            return
        yield Slice.of(weights, len(possible))
        ruled_out.update(possible)


def _filler_slices(text: str) -> Iterator[Slice]:
    """Yield what fills each blank. One that has been used is likelier to come again."""
    weights = [[1] * len(row) for row in _BLANKS]
    for filler in _FILLER.findall(text):
        row = _ROWS[filler]
        place = _BLANKS[row].index(filler)
        yield Slice.of(weights[row], place)
        weights[row][place] += 1
