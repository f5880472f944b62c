"""The text record of a game; docs/formats.md describes it.

A record is a run of `Label: value` fields. Line breaks count as spaces, so one that mail has
wrapped still reads; they are kept only to say where a fault is.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from euchre3.engine.board import Phase
from euchre3.engine.deals import deck_of, first_dealer, read_seed
from euchre3.engine.hand import Hand
from euchre3.engine.notation import quoted, read_cards, visible
from euchre3.engine.rules import Rules

if TYPE_CHECKING:
    from euchre3.engine.game import Game

VERSION = 1
MAX_LENGTH = 500_000

_HEADING = re.compile(r"euchre3\s+record\s+(\d{1,9})\b", re.IGNORECASE)
_LABEL = re.compile(r"\b([a-z]+)[ \t]*:|\b(end\s+of\s+record)\b", re.IGNORECASE)


def write(rules: Rules, seed: int, hands: Sequence[Hand]) -> str:
    body = _body(rules, seed, hands)
    return f"{body}\nCheck: {_checksum(body)}\nEnd of record\n"


def dealt_by_seed(first: Hand, seed: int) -> bool:
    """Whether a game's first hand is the seed's own, rather than a set position."""
    start = (first.board.scores, first.board.dealer, first.deck)
    return start == ((0, 0, 0), first_dealer(seed), deck_of(seed, 1))


def _body(rules: Rules, seed: int, hands: Sequence[Hand]) -> str:
    house_rules = " ".join(f"{keyword}={word}" for keyword, word in rules.to_words().items())
    head = f"Euchre3 record {VERSION}\nGame: {rules.variant}\nRules: {house_rules}\nSeed: {seed}\n"
    if not dealt_by_seed(hands[0], seed):
        head += f"Position: {' '.join(map(str, hands[0].board.scores))}\n"
    return head + "".join(
        f"\nHand: {number}\n{_hand_lines(hand)}" for number, hand in enumerate(hands, 1)
    )


@lru_cache(maxsize=128)  # A game is saved after every move, and only its last hand changes.
def _hand_lines(hand: Hand) -> str:
    board = hand.board
    packets = (" ".join(hand.deck[start : start + 5]) for start in range(0, 24, 5))
    lines = [f"Dealer: {board.dealer}", f"Deck: {', '.join(packets)}"]
    turns = zip(board.history, hand.moves, strict=True)
    if bidding := [str(move) for turn, move in turns if turn.phase is not Phase.PLAY]:
        lines.append(f"Bidding: {'; '.join(bidding)}")
    lines += [f"Trick: {' '.join(t.cards)}" for t in (*board.tricks, board.trick) if t.cards]
    if hand.points is not None:
        lines.append(f"Points: {' '.join(map(str, hand.points))}")
    return "\n".join(lines) + "\n"


def _checksum(body: str) -> str:
    return sha256(body.encode()).hexdigest()[:8]


class _Field(NamedTuple):
    line: int
    label: str
    value: str


class _Reader:
    """Hands out a record's fields in order, and blames a line for whatever goes wrong."""

    def __init__(self, text: str) -> None:
        self._fields = _split(text)
        self._next = next(self._fields)

    def at(self, label: str) -> bool:
        return self._next.label == label

    @contextmanager
    def field(self, label: str) -> Iterator[str]:
        line, found, value = self._next
        if found != label:
            raise ValueError(f"Line {line}: expected “{label}” but found {quoted(found)}.")
        self._next = next(self._fields, self._next)
        try:
            yield value
        except ValueError as error:
            raise ValueError(f"Line {line}: {error}") from None


def _split(text: str) -> Iterator[_Field]:
    if len(text) > MAX_LENGTH:
        raise ValueError(f"That is too long for a record: the limit is {MAX_LENGTH:,} characters.")
    text = re.sub(r"\r\n?", "\n", visible(text))
    text = re.sub(r"(?m)^>[> ]*", "", text)  # Quoted in a reply.
    heading = _HEADING.search(text)
    if heading is None:
        raise ValueError(f"Line 1: not a record. One starts with “Euchre3 record {VERSION}”.")
    line = text.count("\n", 0, heading.start()) + 1
    if int(heading[1]) != VERSION:
        raise ValueError(
            f"Line {line}: this is a version {heading[1]} record, and this release reads "
            f"version {VERSION}. Open it in a newer release."
        )
    labels = list(_LABEL.finditer(text, heading.end()))
    if not any(label[2] for label in labels):
        last = text.rstrip().count("\n") + 1
        raise ValueError(f"Line {last}: the record is cut short. “End of record” is missing.")
    counted = heading.start()
    for label, following in zip(labels, [*labels[1:], None], strict=True):
        line += text.count("\n", counted, label.start())
        counted = label.start()
        if label[2] or following is None:
            yield _Field(line, "End of record", "")
            return
        yield _Field(line, label[1].title(), text[label.end() : following.start()].strip())


def read(text: str, games: type["Game"]) -> "Game":
    reader = _Reader(text)
    with reader.field("Game") as name:
        variant = Rules(name).variant
    with reader.field("Rules") as words:
        rules = Rules.from_words(variant, _pairs(words))
    with reader.field("Seed") as digits:
        game = games.new(rules, read_seed(digits))
    set_position = reader.at("Position")
    if set_position:
        with reader.field("Position") as words:
            start = Hand.deal(rules, 0, game.hand.deck, _numbers(words))
            game = games.from_hand(start, game.seed)
    with reader.field("Hand") as number:
        _expect(number, (1,), "the hand's number")
    game = _read_hand(reader, game, any_deal=set_position)
    while reader.at("Hand"):
        with reader.field("Hand") as number:
            game = game.next_hand()
            _expect(number, (len(game.hands),), "the hand's number")
        game = _read_hand(reader, game)
    if reader.at("Check"):
        with reader.field("Check") as check:
            if check.lower() != _checksum(_body(rules, game.seed, game.hands)):
                raise ValueError(
                    "the record has been altered since it was written. "
                    "If that was on purpose, delete this “Check” line."
                )
    with reader.field("End of record"):
        return game


def _read_hand(reader: _Reader, game: "Game", *, any_deal: bool = False) -> "Game":
    hand = game.hand
    with reader.field("Dealer") as seat:
        dealer = int(seat) if any_deal and seat in ("0", "1", "2") else hand.board.dealer
        _expect(seat, (dealer,), "the dealer")
    with reader.field("Deck") as deck:
        if any_deal:
            hand = Hand.deal(game.rules, dealer, deck, hand.board.scores)
        elif read_cards(deck) != hand.deck:
            raise ValueError("this is not the deck that the seed deals for this hand.")
    if reader.at("Bidding"):
        with reader.field("Bidding") as moves:
            for move in filter(str.strip, moves.split(";")):
                hand = hand.play(move)
    while reader.at("Trick"):
        with reader.field("Trick") as cards:
            for card in read_cards(cards):
                hand = hand.play(card)
    if hand.points is not None or reader.at("Points"):
        with reader.field("Points") as points:
            if hand.points is None:
                raise ValueError("the hand has points but isn't over: some moves are missing.")
            _expect(points, hand.points, "the points")
    return game.with_hand(hand)


def _pairs(text: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for pair in "=".join(map(str.strip, text.lower().replace(",", " ").split("="))).split():
        keyword, _, word = pair.partition("=")
        if keyword in pairs:
            raise ValueError(f"{quoted(keyword)} is there twice.")
        pairs[keyword] = word
    return pairs


def _numbers(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if not all(word.isdecimal() and len(word) < 5 for word in words):
        raise ValueError(f"{quoted(text)} is not a list of scores.")
    return list(map(int, words))


def _expect(text: str, numbers: tuple[int, ...], what: str) -> None:
    right = list(map(str, numbers))
    if text.replace(",", " ").split() != right:
        raise ValueError(f"{what} should be {' '.join(right)}, not {quoted(text)}.")
