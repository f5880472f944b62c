"""A seat's View and the score sheet as short text, for a seat that isn't in this process."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from euchre3.engine import scoring
from euchre3.engine.bidding import is_farmers_hand
from euchre3.engine.board import Contract
from euchre3.engine.cards import DECK, SUITS
from euchre3.engine.facts import view_from_facts
from euchre3.engine.rules import Rules
from euchre3.engine.seating import THREE_HANDED, Seat
from euchre3.engine.seats import SEATS
from euchre3.engine.view import View
from euchre3.session.seat_state import HandResult, known_moves

_NO_POINTS = (0, 0, 0)
_PLAYED = [
    HandResult(Contract(THREE_HANDED, maker, trump, alone, lone_defender), tricks, _NO_POINTS)
    for maker in SEATS
    for trump in SUITS
    for alone in (False, True)
    for lone_defender in (None, (maker + 1) % 3, (maker + 2) % 3)
    for tricks in range(6)
]
_REDEALT = [
    HandResult(None, 0, _NO_POINTS, seat, shown)
    for seat in SEATS
    for shown in combinations((card for card in DECK if is_farmers_hand((card,))), 5)
]
_ENDINGS = [HandResult(None, 0, _NO_POINTS), *_PLAYED, *_REDEALT]
"""Every way for a hand to end. Each is written as two letters, so the order never changes."""
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_BY_CODE = {_LETTERS[n // 26] + _LETTERS[n % 26]: ending for n, ending in enumerate(_ENDINGS)}
_CODES = {ending: code for code, ending in _BY_CODE.items()}


def write_view(view: View) -> str:
    """The dealer, scores, cards dealt, cards received, upcard and moves, between bars."""
    board, holding = view.board, view.holding
    parts = (
        str(board.dealer),
        " ".join(map(str, board.scores)),
        " ".join(holding.dealt),
        " ".join(holding.received),
        board.upcard or "",
        ",".join(map(str, known_moves(view))),
    )
    return "|".join(parts)


@lru_cache(maxsize=16)  # The hand before comes again with each move of this one.
def read_view(text: str, rules: Rules, seat: Seat) -> View:
    """Raises a ValueError unless some deal gives this View."""
    dealer, scores, dealt, received, upcard, moves = text.split("|")
    return view_from_facts(
        rules,
        int(dealer),
        seat,
        dealt=dealt,
        received=received,
        upcard=upcard,
        moves=filter(None, moves.split(",")),
        scores=[int(score) for score in scores.split()],
    )


def write_sheet(results: Iterable[HandResult]) -> str:
    return "".join(_CODES[result._replace(points=_NO_POINTS)] for result in results)


def read_sheet(text: str, rules: Rules) -> tuple[HandResult, ...]:
    try:
        endings = [_BY_CODE[text[start : start + 2]] for start in range(0, len(text), 2)]
    except KeyError:
        raise ValueError("Its score sheet is damaged.") from None
    return tuple(
        end._replace(points=scoring.score(rules, end.contract, end.maker_tricks))
        if end.contract
        else end
        for end in endings
    )
