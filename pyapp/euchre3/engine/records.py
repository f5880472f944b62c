"""Writes and reads the text record of a game. docs/formats.md describes it.

A record is a run of `Label: value` fields. Line breaks count as spaces, so one that mail has
wrapped still reads; they are kept only to say where a fault is.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import quote_plus, unquote_plus
from weakref import WeakKeyDictionary

from euchre3.engine import deals
from euchre3.engine.arguments import checked_scores, seats_in_words
from euchre3.engine.board import Phase
from euchre3.engine.hand import Hand, split_deck
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.moves import PLAY
from euchre3.engine.notation import quoted, read_cards, visible
from euchre3.engine.players import Player, clean_name
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat

VERSIONS = (1, 2)
"""Version 2 is version 1 with who sat where."""
MAX_LENGTH = 500_000

# The wire ids up to this are always written, and later rules only when they are changed. So a new
# house rule leaves every older record, and its checksum, as it was.
_LAST_ALWAYS_WRITTEN = 6
_PERSON = "person"
_HEADING = re.compile(r"euchre3\s+record\s+(\d{1,9})\b", re.IGNORECASE)
_LABEL = re.compile(r"\b([a-z]+)[ \t]*:|\b(end\s+of\s+record)\b", re.IGNORECASE)

# A game is saved after every move, and only its last hand changes. A cache of fixed size would miss
# on every hand of a game that outgrew it, so each hand's text is kept for as long as the hand is.
_HAND_TEXTS: WeakKeyDictionary[Hand, str] = WeakKeyDictionary()


class Record(NamedTuple):
    rules: Rules
    seed: int
    hands: tuple[Hand, ...]
    players: tuple[Player, ...] | None = None
    seat: Seat | None = None
    """This is the seat whose record it is. Version 1 has neither this nor the players."""


def write(record: Record) -> str:
    body = _body(record)
    return f"{body}\nCheck: {_checksum(record, body)}\nEnd of record\n"


def _body(record: Record) -> str:
    first = record.hands[0]
    lines = [
        f"Euchre3 record {2 if record.players else 1}",
        f"Game: {record.rules.variant}",
        f"Rules: {_rule_words(record.rules)}",
        f"Seed: {record.seed}",
    ]
    if deals.is_set_position(first, record.seed):
        lines.append(f"Position: {' '.join(map(str, first.board.scores))}")
    if record.players:
        lines += [f"Player: {_escaped(p.name)}, {p.level or _PERSON}" for p in record.players]
        lines.append(f"Seat: {record.seat}")
    for number, hand in enumerate(record.hands, 1):
        text = _HAND_TEXTS.get(hand) or _HAND_TEXTS.setdefault(hand, _hand_lines(hand))
        lines.append(f"\nHand: {number}\n{text}")
    return "\n".join(lines) + "\n"


def _escaped(name: str) -> str:
    """Return the name as in a URL's query: ASCII that no line wrapping or label can break."""
    # Released records escape these four marks too, and their checksums depend on it.
    return quote_plus(name).translate({ord(mark): f"%{ord(mark):X}" for mark in "_.-~"})


def _rule_words(rules: Rules) -> str:
    changes = rules.changes()
    return " ".join(
        f"{keyword}={word}"
        for keyword, word in rules.to_words().items()
        if HOUSE_RULES[keyword].wire_id <= _LAST_ALWAYS_WRITTEN or keyword in changes
    )


def _hand_lines(hand: Hand) -> str:
    board = hand.board
    packets = (" ".join(cards) for cards in split_deck(board.rules, hand.deck) if cards)
    lines = [f"Dealer: {board.dealer}", f"Deck: {', '.join(packets)}"]
    turns = zip(board.history, hand.moves, strict=True)
    if bidding := [str(move) for turn, move in turns if turn.phase is not Phase.PLAY]:
        lines.append(f"Bidding: {'; '.join(bidding)}")
    lines += [f"Trick: {' '.join(t.cards)}" for t in (*board.tricks, board.trick) if t.cards]
    if hand.points is not None:
        lines.append(f"Points: {' '.join(map(str, hand.points))}")
    return "\n".join(lines)


def _checksum(record: Record, body: str) -> str:
    # Letter case doesn't matter to a reader, and only a name's can't be put back.
    return sha256((body.lower() if record.players else body).encode()).hexdigest()[:8]


class _Field(NamedTuple):
    line: int
    label: str
    value: str


class _FieldReader:
    """Hands out a record's fields in order, and blames a line for whatever goes wrong."""

    def __init__(self, text: str) -> None:
        self._fields = _split(text)
        self.version = int(next(self._fields).value)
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
    """Yield the heading, whose value is the version, and then each field."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"That is too long for a record: the limit is {MAX_LENGTH:,} characters.")
    text = re.sub(r"\r\n?", "\n", visible(text))
    text = re.sub("[>|]", " ", text)  # Quoted in a reply, at any indent.
    heading = _HEADING.search(text)
    if heading is None:
        raise ValueError("Line 1: not a record. One starts with “Euchre3 record”.")
    line = text.count("\n", 0, heading.start()) + 1
    if int(heading[1]) not in VERSIONS:
        raise ValueError(
            f"Line {line}: this is a version {heading[1]} record, and this release reads "
            f"versions up to {VERSIONS[-1]}. Open it in a newer release."
        )
    yield _Field(line, "Heading", heading[1])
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


def read(text: str) -> Record:
    """Replay every move, or raise a ValueError that names the line at fault."""
    reader = _FieldReader(text)
    with reader.field("Game") as name:
        game = Rules(name).game
    with reader.field("Rules") as words:
        rules = Rules.from_words(game, _pairs(words))
    with reader.field("Seed") as digits:
        seed = deals.read_seed(digits)
    hand = deals.first_hand(rules, seed)
    set_position = reader.at("Position")
    if set_position:
        with reader.field("Position") as words:
            scores = checked_scores(rules.seating, _numbers(words))
            deals.check_can_start(rules, scores)
            hand = Hand.deal(rules, 0, hand.deck, scores)
    players, seat = _read_players(reader, rules) if reader.version == 2 else (None, None)
    with reader.field("Hand") as number:
        _expect(number, (1,), "the hand's number")
    hands = [_read_hand(reader, hand, any_deal=set_position)]
    while reader.at("Hand"):
        with reader.field("Hand") as number:
            hand = deals.next_hand(seed, hands)
            _expect(number, (len(hands) + 1,), "the hand's number")
        hands.append(_read_hand(reader, hand))
    record = Record(rules, seed, tuple(hands), players, seat)
    if reader.at("Check"):
        with reader.field("Check") as check:
            if check.lower() != _checksum(record, _body(record)):
                raise ValueError(
                    "the record has been altered since it was written. "
                    "If that was on purpose, delete this “Check” line."
                )
    with reader.field("End of record"):
        return record


def _read_players(reader: _FieldReader, rules: Rules) -> tuple[tuple[Player, ...], Seat]:
    players = []
    for _ in rules.seats:
        with reader.field("Player") as words:
            escaped, _comma, level = "".join(words.split()).partition(",")
            name, level = clean_name(unquote_plus(escaped)), level.lower()
            if not (name and level.isalpha()):
                raise ValueError(f"a player is a name, a comma, and “{_PERSON}” or a bot's level.")
            players.append(Player(name, None if level == _PERSON else level))
    with reader.field("Seat") as seat:
        if seat not in map(str, rules.seats):
            raise ValueError(
                f"the seat should be {seats_in_words(rules.seating)}, not {quoted(seat)}."
            )
        return tuple(players), int(seat)


def _read_hand(reader: _FieldReader, hand: Hand, *, any_deal: bool = False) -> Hand:
    with reader.field("Dealer") as seat:
        is_a_seat = seat in map(str, hand.board.rules.seats)
        dealer = int(seat) if any_deal and is_a_seat else hand.board.dealer
        _expect(seat, (dealer,), "the dealer")
    with reader.field("Deck") as deck:
        if any_deal:
            hand = Hand.deal(hand.board.rules, dealer, deck, hand.board.scores)
        elif read_cards(deck) != hand.deck:
            raise ValueError("this is not the deck that the seed deals for this hand.")
    if reader.at("Bidding"):
        with reader.field("Bidding") as moves:
            for move in filter(str.strip, moves.split(";")):
                hand = hand.play(move)
    while reader.at("Trick"):
        with reader.field("Trick") as cards:
            for card in read_cards(cards):
                hand = hand.play(PLAY[card])
    if hand.points is not None or reader.at("Points"):
        with reader.field("Points") as points:
            if hand.points is None:
                raise ValueError("the hand has points but isn't over: some moves are missing.")
            _expect(points, hand.points, "the points")
    return hand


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
