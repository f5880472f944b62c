"""Writes and reads a seat's View and the score sheet as short text, for another device."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from euchre3.engine import scoring
from euchre3.engine.board import Contract
from euchre3.engine.facts import view_from_facts
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.engine.view import View
from euchre3.formats.fields import require
from euchre3.session.seat_state import HandResult, known_moves

_RESULT = re.compile(
    r"(?P<maker>\d)(?P<trump>[CDHS])(?P<tricks>[0-5])(?P<alone>a)?(?:d(?P<lone_defender>\d))?"
    r"|r(?P<redealer>\d)(?P<shown>(?:[9T][CDHS]){5})"
    r"|-"
)
"""A hand on the score sheet was played, redealt for a farmer's hand, or thrown in."""


def write_view(view: View) -> str:
    """Return the dealer, scores, cards dealt, cards received, upcard and moves, between bars."""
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


@lru_cache(maxsize=16)  # The previous hand comes again with each move of this one.
def read_view(text: str, rules: Rules, seat: Seat) -> View:
    """Return the View that the text describes, or raise a ValueError if no deal leads to it."""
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
    """Return the score sheet as text. In `1H5a`, seat 1 called hearts and took five, alone."""
    return "".join(map(_write_result, results))


def _write_result(result: HandResult) -> str:
    contract = result.contract
    if contract is None:
        return "-" if result.redealer is None else f"r{result.redealer}{''.join(result.shown)}"
    alone = "a" if contract.alone else ""
    lone_defender = "" if contract.lone_defender is None else f"d{contract.lone_defender}"
    return f"{contract.maker}{contract.trump}{result.maker_tricks}{alone}{lone_defender}"


def read_sheet(text: str, rules: Rules) -> tuple[HandResult, ...]:
    """Return the results that the text lists, scored by these rules, or raise a ValueError."""
    require(not _RESULT.sub("", text), "score sheet")
    return tuple(_read_result(found, rules) for found in _RESULT.finditer(text))


def _read_result(found: re.Match[str], rules: Rules) -> HandResult:
    if found[0] == "-":
        return HandResult(None, 0, rules.seating.no_points)
    seat = int(found["maker"] or found["redealer"])
    require(seat in rules.seats, "score sheet")
    if found["redealer"]:
        shown = tuple(re.findall("..", found["shown"]))
        return HandResult(None, 0, rules.seating.no_points, seat, shown)
    lone_defender = int(found["lone_defender"]) if found["lone_defender"] else None
    contract = Contract(rules.seating, seat, found["trump"], bool(found["alone"]), lone_defender)
    require(lone_defender in (None, *contract.defenders), "score sheet")
    tricks = int(found["tricks"])
    return HandResult(contract, tricks, scoring.score(rules, contract, tricks))


def upgrade_sheet(text: str) -> str:
    """Rewrite a score sheet of version 1, which was always three-handed, as today's text.

    Each pair of letters is a position in the list below, in base 26, so the list is frozen.
    """
    played = [
        f"{maker}{trump}{tricks}{alone}{lone_defender}"
        for maker, left, right in ("012", "120", "201")
        for trump in "CDHS"
        for alone in ("", "a")
        for lone_defender in ("", f"d{left}", f"d{right}")
        for tricks in "012345"
    ]
    low_cards = ("9C", "TC", "9D", "TD", "9H", "TH", "9S", "TS")
    redealt = [f"r{seat}{''.join(five)}" for seat in "012" for five in combinations(low_cards, 5)]
    letters = "abcdefghijklmnopqrstuvwxyz"
    codes = (first + second for first in letters for second in letters)
    by_code = dict(zip(codes, ["-", *played, *redealt], strict=False))
    return "".join(by_code.get(code, "?") for code in re.findall("(?s)..?", text))
