"""Numbers the ways that a hand can end, and says what each scores and how common it is."""

from functools import cache
from pathlib import Path
from typing import TypeAlias

from euchre3.engine import scoring
from euchre3.engine.board import Contract
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import Outcome, outcome_of
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.variants import VARIANTS, variant_of

DATA = Path(__file__).parent.parent / "data"

EUCHRED, MADE, MARCH, LONE_MARCH, SWEPT = RESULTS = range(5)
"""These number the engine's Outcomes, with a lone march apart. The weights rest on this order.

SWEPT is any euchre that a lone defender scores double, which in Partners takes only three tricks.
"""
_RESULT = {Outcome.EUCHRED: EUCHRED, Outcome.MADE: MADE, Outcome.MARCH: MARCH, Outcome.SWEPT: SWEPT}

Ending: TypeAlias = int
"""An Ending indexes a list that has each maker's RESULTS in turn, then THROWN_IN, then REDEALT."""
THROWN_IN, REDEALT = -2, -1
"""These count from the end, so they hold for any number of seats. REDEALT is a farmer's hand."""


def ending_for(maker: Seat, result: int) -> Ending:
    """Return the Ending in which this maker gets one of the RESULTS."""
    return len(RESULTS) * maker + result


def ending_of(rules: Rules, contract: Contract, maker_tricks: int) -> Ending:
    """Return the Ending if the makers take this many tricks."""
    result = _RESULT[outcome_of(rules, contract, maker_tricks)]
    if result == EUCHRED and scoring.is_doubled(rules, contract, maker_tricks):
        result = SWEPT
    return ending_for(contract.maker, LONE_MARCH if result == MARCH and contract.alone else result)


@cache
def points_by_ending(rules: Rules) -> tuple[Scores, ...]:
    """Return each seat's points for every Ending.

    In a game that has no lone defenders, SWEPT scores as a euchre: the weights rest on that.
    """
    seating, points = rules.seating, []
    has_lone_defenders = rules.variant in HOUSE_RULES["defend_alone"].variants
    for maker in seating.seats:
        plain = Contract(seating, maker, "C")
        swept = plain._replace(lone_defender=plain.defenders[0]) if has_lone_defenders else plain
        results = ((plain, 2), (plain, 3), (plain, 5), (plain._replace(alone=True), 5), (swept, 0))
        points += [scoring.score(rules, contract, tricks) for contract, tricks in results]
    return (*points, seating.no_points, seating.no_points)


def families(variant: str) -> tuple[str, ...]:
    """Return every `family` that the game's rules can be in."""
    without_extra_hand = () if VARIANTS[variant].swaps else ("plain", "plain-stuck")
    return (
        ("standard", *without_extra_hand) if VARIANTS[variant].extra_title else without_extra_hand
    )


def family(rules: Rules) -> str:
    """Return a name that is shared by the rules under which hands end in much the same ways."""
    if variant_of(rules).swaps or rules.dummy:
        return "standard"
    return "plain-stuck" if rules.stick_the_dealer else "plain"  # Nobody uses the extra hand.


def usual_counts(rules: Rules) -> tuple[int, ...]:
    """Return how often each ending but a redeal came about in self-play, with seat 0 dealing."""
    return tuple(read_counts(DATA, rules.variant)[family(rules)])


def read_counts(folder: Path, variant: str) -> dict[str, list[int]]:
    """Read a game's counts of endings from a folder, by family."""
    lines = (folder / f"{variant}.endings").read_text(encoding="ascii").splitlines()
    return {name: list(map(int, numbers)) for name, *numbers in map(str.split, lines)}
