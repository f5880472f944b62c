"""The sixteen ways that a hand can end, and how often each comes about."""

from functools import cache
from pathlib import Path
from typing import TypeAlias

from euchre3.engine import scoring
from euchre3.engine.board import Contract
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import Outcome, outcome_of
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.seats import SEATS, left_of
from euchre3.engine.variants import VARIANTS, variant_of

DATA = Path(__file__).parent.parent / "data"

EUCHRED, MADE, MARCH, LONE_MARCH, SWEPT = RESULTS = range(5)
"""The engine's Outcomes as numbers, with a lone march apart. The weights rest on this order."""
_RESULT = {Outcome.EUCHRED: EUCHRED, Outcome.MADE: MADE, Outcome.MARCH: MARCH, Outcome.SWEPT: SWEPT}

Ending: TypeAlias = int
"""Each maker's RESULTS in turn, and then THROWN_IN."""
THROWN_IN = len(SEATS) * len(RESULTS)
ENDINGS = range(THROWN_IN + 1)
REDEALT = len(ENDINGS)
"""A farmer's hand. It isn't among the ENDINGS, because the hand is dealt again."""


def ending_for(maker: Seat, result: int) -> Ending:
    return len(RESULTS) * maker + result


def ending_of(rules: Rules, contract: Contract, maker_tricks: int) -> Ending:
    result = _RESULT[outcome_of(rules, contract, maker_tricks)]
    return ending_for(contract.maker, LONE_MARCH if result == MARCH and contract.alone else result)


@cache
def points_by_ending(rules: Rules) -> tuple[Scores, ...]:
    """In a game that has no lone defenders, SWEPT scores as a euchre: the weights rest on that."""
    has_lone_defenders = rules.variant in HOUSE_RULES["defend_alone"].variants
    points = [
        scoring.score(rules, contract, tricks)
        for maker in SEATS
        for contract, tricks in (
            (Contract(rules.seating, maker, "C"), 2),
            (Contract(rules.seating, maker, "C"), 3),
            (Contract(rules.seating, maker, "C"), 5),
            (Contract(rules.seating, maker, "C", alone=True), 5),
            (
                Contract(
                    rules.seating,
                    maker,
                    "C",
                    lone_defender=left_of(maker) if has_lone_defenders else None,
                ),
                0,
            ),
        )
    ]
    return (*points, (0, 0, 0))


def families(variant: str) -> tuple[str, ...]:
    """Every `family` that the game's rules can be in."""
    return ("standard",) if VARIANTS[variant].swaps else ("standard", "plain", "plain-stuck")


def family(rules: Rules) -> str:
    """A name for the rules under which hands end in much the same ways."""
    if variant_of(rules).swaps or rules.dummy:
        return "standard"
    return "plain-stuck" if rules.stick_the_dealer else "plain"  # Nobody uses the extra hand.


def usual_counts(rules: Rules) -> tuple[int, ...]:
    """How often each ending came about in self-play, with seat 0 dealing."""
    return tuple(read_counts(DATA, rules.variant)[family(rules)])


def read_counts(folder: Path, variant: str) -> dict[str, list[int]]:
    """The same, by family."""
    lines = (folder / f"{variant}.endings").read_text(encoding="ascii").splitlines()
    return {name: list(map(int, numbers)) for name, *numbers in map(str.split, lines)}
