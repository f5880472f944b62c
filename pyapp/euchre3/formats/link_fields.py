"""The fields that links are made of, as bytes and back. docs/links.md gives their layout."""

from collections.abc import Iterator
from itertools import islice

from euchre3.engine.cards import DECK, DECK_INDEX, SUITS, Cards
from euchre3.engine.deals import check_can_start
from euchre3.engine.facts import view_from_facts
from euchre3.engine.hand import Hand
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.moves import BURIED, TOOK, Action, Move
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS
from euchre3.engine.variants import VARIANTS, variant_of
from euchre3.engine.view import View

# A move's code is its place in this list, which may only ever grow at the end.
_CODES = (
    *DECK,
    *(f"call {suit}" for suit in SUITS),
    *(f"call {suit} alone" for suit in SUITS),
    *("pass", "keep", "swap", "flip", "dummy", "alone", "together", "took", "left", "buried"),
    *("discard", "bury"),
)
_CODES_PER_SEAT = 64
"""In a history, one byte holds a move's code and the seat that made it."""
_CARDS_AFTER = {"discard": 1, "bury": 5}

# Version 1 has a fixed place for each of these, and room for no others.
_V1_NUMBERS = ("target", "march_points", "lone_march_points")
_V1_SWITCH_BITS = {"stick_the_dealer": 2, "dummy": 4, "defend_alone": 8}

_VARIANT_IDS = {variant.wire_id: variant.id for variant in VARIANTS.values()}


class DamagedLink(Exception):
    """The bytes ran out, or one stands for nothing."""


class NewerLink(Exception):
    """The link names a game or a house rule that this release doesn't have."""


def lowest_version(rules: Rules) -> int:
    """The first version of link that can hold these rules."""
    fits = rules.changes().keys() <= {*_V1_NUMBERS, *_V1_SWITCH_BITS}
    return 1 if fits and variant_of(rules).wire_id <= 1 else 2


def rules_field(rules: Rules, version: int) -> list[int]:
    variant = variant_of(rules).wire_id
    if version == 1:
        switches = sum(bit for name, bit in _V1_SWITCH_BITS.items() if getattr(rules, name))
        return [variant + switches, rules.target, 16 * rules.march_points + rules.lone_march_points]
    pairs = sorted((HOUSE_RULES[name].wire_id, getattr(rules, name)) for name in rules.changes())
    return [variant, len(pairs), *(int(number) for pair in pairs for number in pair)]


def cards_field(cards: Cards) -> list[int]:
    return [len(cards), *(DECK_INDEX[card] for card in cards)]


def move_field(move: Move) -> list[int]:
    if move.action in _CARDS_AFTER:
        return [_CODES.index(move.action), *(DECK_INDEX[card] for card in move.cards)]
    return [_CODES.index(str(move))]


def start_field(hand: Hand) -> list[int]:
    return [hand.board.dealer, *hand.board.scores, *(DECK_INDEX[card] for card in hand.deck)]


def facts_field(view: View) -> list[int]:
    board, holding = view.board, view.holding
    own = {
        TOOK: Move(Action.DISCARD, (holding.discard or "",)),
        BURIED: Move(Action.BURY, holding.buried),
    }
    data = [board.dealer, *board.scores]
    for cards in (holding.dealt, holding.received, (board.upcard,) if board.upcard else ()):
        data += cards_field(cards)
    data.append(len(board.history))
    for seat, _, move in board.history:
        code, *cards_after = move_field(own.get(move, move) if seat == view.seat else move)
        data += [_CODES_PER_SEAT * seat + code, *cards_after]
    return data


class LinkReader:
    """Reads a link's content from the start. The engine refuses what no legal game could hold."""

    def __init__(self, content: bytes) -> None:
        self._bytes: Iterator[int] = iter(content)

    def take(self, count: int) -> bytes:
        taken = bytes(islice(self._bytes, count))
        if len(taken) < count:
            raise DamagedLink
        return taken

    def rest(self) -> bytes:
        return bytes(self._bytes)

    def byte(self, below: int = 256) -> int:
        if (value := self.take(1)[0]) >= below:
            raise DamagedLink
        return value

    def seat(self) -> Seat:
        return self.byte(len(SEATS))

    def rules(self, version: int) -> Rules:
        return self._v1_rules() if version == 1 else self._v2_rules()

    def start(self, rules: Rules) -> Hand:
        dealer, *scores = self.take(4)
        return Hand.deal(rules, dealer, self._cards(len(DECK)), scores)

    def facts(self, rules: Rules, seat: Seat) -> View:
        dealer, *scores = self.take(4)
        dealt, received, upcard = (self._cards(self.byte()) for _ in range(3))
        moves = [self._move() for _ in range(self.byte())]
        view = view_from_facts(
            rules,
            dealer,
            seat,
            dealt=dealt,
            received=received,
            upcard=upcard,
            moves=moves,
            scores=scores,
        )
        check_can_start(rules, view.board.scores)
        if view.board.to_act != seat:
            raise ValueError("Its seat has no move to make.")
        return view

    def _v1_rules(self) -> Rules:
        flags, target, points = self.take(3)
        variant = _VARIANT_IDS[flags & 1]
        values = dict(zip(_V1_NUMBERS, (target, *divmod(points, 16)), strict=True))
        values |= {name: bool(flags & bit) for name, bit in _V1_SWITCH_BITS.items()}
        applying = [name for name in values if HOUSE_RULES[name].applies(variant, values)]
        return Rules(variant, **{name: values[name] for name in applying})

    def _v2_rules(self) -> Rules:
        variant = self.byte()
        numbers = {self.byte(): self.byte() for _ in range(self.byte())}
        keywords = {rule.wire_id: keyword for keyword, rule in HOUSE_RULES.items()}
        if variant not in _VARIANT_IDS or numbers.keys() - keywords.keys():
            raise NewerLink
        words = {keywords[wire_id]: str(number) for wire_id, number in numbers.items()}
        return Rules.from_words(_VARIANT_IDS[variant], words)

    def _cards(self, count: int) -> str:
        return " ".join(DECK[self.byte(len(DECK))] for _ in range(count))

    def _move(self) -> str:
        if (code := self.byte() % _CODES_PER_SEAT) >= len(_CODES):
            raise DamagedLink
        return f"{_CODES[code]} {self._cards(_CARDS_AFTER.get(_CODES[code], 0))}"
