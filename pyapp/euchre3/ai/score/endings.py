"""The sixteen ways that a hand can end, and how often each comes about."""

from functools import cache
from pathlib import Path
from typing import TypeAlias

from euchre3.engine import flow
from euchre3.engine.board import SEATS, Contract, Scores, left_of
from euchre3.engine.rules import CUTTHROAT, Rules

DATA = Path(__file__).parent.parent / "data"

EUCHRED, MADE, MARCH, LONE_MARCH, SWEPT = RESULTS = range(5)
"""What becomes of the maker. SWEPT is a euchre in which a lone defender takes all five."""

Ending: TypeAlias = int
"""5 * maker + result, or THROWN_IN."""
THROWN_IN = 15
ENDINGS = range(16)


def ending_of(rules: Rules, contract: Contract, maker_tricks: int) -> Ending:
    if maker_tricks == 5:
        result = LONE_MARCH if contract.alone else MARCH
    elif maker_tricks >= flow.tricks_to_make(rules, contract):
        result = MADE
    else:
        result = SWEPT if maker_tricks == 0 and contract.lone_defender is not None else EUCHRED
    return 5 * contract.maker + result


@cache
def points_by_ending(rules: Rules) -> tuple[Scores, ...]:
    points = [
        flow.score(rules, contract, tricks)
        for maker in SEATS
        for contract, tricks in (
            (Contract(maker, "C"), 2),
            (Contract(maker, "C"), 3),
            (Contract(maker, "C"), 5),
            (Contract(maker, "C", alone=True), 5),
            (Contract(maker, "C", lone_defender=left_of(maker)), 0),
        )
    ]
    return (*points, (0, 0, 0))


def family(rules: Rules) -> str:
    """A name for the rules under which hands end in much the same ways."""
    if rules.variant == CUTTHROAT and not rules.dummy:
        return "plain-stuck" if rules.stick_the_dealer else "plain"
    return "standard"


def usual_counts(rules: Rules) -> tuple[int, ...]:
    """How often each ending came about in self-play, with seat 0 dealing."""
    lines = (DATA / f"{rules.variant}.endings").read_text(encoding="ascii").splitlines()
    counts = {name: numbers for name, *numbers in map(str.split, lines)}
    return tuple(map(int, counts[family(rules)]))
