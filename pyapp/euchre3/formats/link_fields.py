"""Writes the fields of a link as bytes, and reads them back. docs/links.md gives their layout."""

from collections.abc import Iterator
from itertools import islice

from euchre3.engine.cards import Cards
from euchre3.engine.deals import check_can_start
from euchre3.engine.facts import view_from_facts
from euchre3.engine.hand import Hand
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.moves import BURIED, TOOK, Action, Move
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.engine.variants import VARIANTS, variant_of
from euchre3.engine.view import View

# Released links depend on these codes, so none may ever change. New ones go below _CODES_PER_SEAT.
_CARD_CODES = {
    **{"9C": 0, "TC": 1, "JC": 2, "QC": 3, "KC": 4, "AC": 5},
    **{"9D": 6, "TD": 7, "JD": 8, "QD": 9, "KD": 10, "AD": 11},
    **{"9H": 12, "TH": 13, "JH": 14, "QH": 15, "KH": 16, "AH": 17},
    **{"9S": 18, "TS": 19, "JS": 20, "QS": 21, "KS": 22, "AS": 23},
}
_MOVE_CODES = {
    **_CARD_CODES,
    **{"call C": 24, "call D": 25, "call H": 26, "call S": 27},
    **{"call C alone": 28, "call D alone": 29, "call H alone": 30, "call S alone": 31},
    **{"pass": 32, "keep": 33, "swap": 34, "flip": 35, "dummy": 36, "alone": 37, "together": 38},
    **{"took": 39, "left": 40, "buried": 41, "discard": 42, "bury": 43},
}
_CARDS = {code: card for card, code in _CARD_CODES.items()}
_MOVES = {code: move for move, code in _MOVE_CODES.items()}
_CODES_PER_SEAT = 64
"""In a history, one byte holds a move's code and the seat that made it."""
_CARDS_AFTER = {"discard": 1, "bury": 5}
"""This many cards follow the code of each of these moves."""

# Version 1 has a fixed place for each of these, and room for no others.
_V1_NUMBERS = ("target", "march_points", "lone_march_points")
_V1_SWITCH_BITS = {"stick_the_dealer": 2, "dummy": 4, "defend_alone": 8}

_VARIANT_IDS = {variant.wire_id: variant.id for variant in VARIANTS.values()}
_DAMAGED = "The link is damaged: it holds something that no game could."
_NEWER = "The link has rules that this release doesn't know. Open it in a newer release."


class UnreadableLink(ValueError):
    """The link's bytes can't be read. Any other ValueError is the engine's, about its game."""


def rules_field(rules: Rules) -> list[int]:
    """Return the bytes for the variant, and for each house rule that isn't at its default."""
    pairs = sorted((HOUSE_RULES[name].wire_id, getattr(rules, name)) for name in rules.changes())
    numbers = [int(number) for pair in pairs for number in pair]
    return [variant_of(rules).wire_id, len(pairs), *numbers]


def start_field(hand: Hand) -> list[int]:
    """Return the bytes for the dealer, the scores before the hand, and the whole deck."""
    return [hand.board.dealer, *hand.board.scores, *_card_bytes(hand.deck)]


def facts_field(view: View) -> list[int]:
    """Return the bytes for all that one seat has seen of a hand."""
    board, holding = view.board, view.holding
    # The history shows these moves as the table saw them, but the seat knows its own cards.
    own_moves = {
        TOOK: Move(Action.DISCARD, (holding.discard or "",)),
        BURIED: Move(Action.BURY, holding.buried),
    }
    data = [board.dealer, *board.scores]
    for cards in (holding.dealt, holding.received, (board.upcard,) if board.upcard else ()):
        data += [len(cards), *_card_bytes(cards)]
    data.append(len(board.history))
    for seat, _, move in board.history:
        code, *cards_after = _move_bytes(own_moves.get(move, move) if seat == view.seat else move)
        data += [_CODES_PER_SEAT * seat + code, *cards_after]
    return data


def _card_bytes(cards: Cards) -> list[int]:
    return [_CARD_CODES[card] for card in cards]


def _move_bytes(move: Move) -> list[int]:
    if move.action in _CARDS_AFTER:
        return [_MOVE_CODES[move.action], *_card_bytes(move.cards)]
    return [_MOVE_CODES[str(move)]]


class LinkReader:
    """Reads a link's content from the start. The engine refuses what no legal game could hold."""

    def __init__(self, content: bytes) -> None:
        self._bytes: Iterator[int] = iter(content)

    def take(self, count: int) -> bytes:
        taken = bytes(islice(self._bytes, count))
        if len(taken) < count:
            raise UnreadableLink(_DAMAGED)
        return taken

    def rest(self) -> bytes:
        return bytes(self._bytes)

    def byte(self) -> int:
        return self.take(1)[0]

    def seat(self, rules: Rules) -> Seat:
        if (seat := self.byte()) not in rules.seats:
            raise UnreadableLink(_DAMAGED)
        return seat

    def start(self, rules: Rules) -> Hand:
        """Read what `start_field` wrote, and deal that hand."""
        dealer, scores = self.byte(), list(self.take(len(rules.seats)))
        return Hand.deal(rules, dealer, self._cards(len(_CARDS)), scores)

    def facts(self, rules: Rules, seat: Seat) -> View:
        """Read what `facts_field` wrote, and rebuild the View of the seat, which is to act."""
        dealer, scores = self.byte(), list(self.take(len(rules.seats)))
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

    def version_1_rules(self) -> Rules:
        flags, target, points = self.take(3)
        variant = _VARIANT_IDS[flags & 1]
        values = dict(zip(_V1_NUMBERS, (target, *divmod(points, 16)), strict=True))
        values |= {name: bool(flags & bit) for name, bit in _V1_SWITCH_BITS.items()}
        applying = [name for name in values if HOUSE_RULES[name].applies(variant, values)]
        return Rules(variant, **{name: values[name] for name in applying})

    def rules(self) -> Rules:
        """Read what `rules_field` wrote."""
        variant = self.byte()
        numbers = {self.byte(): self.byte() for _ in range(self.byte())}
        keywords = {rule.wire_id: keyword for keyword, rule in HOUSE_RULES.items()}
        if variant not in _VARIANT_IDS or numbers.keys() - keywords.keys():
            raise UnreadableLink(_NEWER)
        words = {keywords[wire_id]: str(number) for wire_id, number in numbers.items()}
        return Rules.from_words(_VARIANT_IDS[variant], words)

    def _cards(self, count: int) -> str:
        return " ".join(_meaning(code, _CARDS) for code in self.take(count))

    def _move(self) -> str:
        move = _meaning(self.byte() % _CODES_PER_SEAT, _MOVES)
        return f"{move} {self._cards(_CARDS_AFTER.get(move, 0))}"


def _meaning(code: int, table: dict[int, str]) -> str:
    if code not in table:
        raise UnreadableLink(_DAMAGED)
    return table[code]
