"""Tells the host in one line how fair a plan is, by counting what is in it."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations

from euchre3.features.night.rounds import Round, count_meetings


def fairness_line(plan: Sequence[Round]) -> str:
    """Return a sentence about partners, opponents, and turns at three or at sitting out.

    If people come or go it gives only upper limits, which hold for them too.
    """
    players = sorted({player for each in plan for player in each.players})
    all_stay = all(len(each.players) == len(players) for each in plan)
    partners, opponents = (
        [counts[pair] for pair in combinations(players, 2)] for counts in count_meetings(plan)
    )
    clauses = []
    if any(partners):
        limit = f"has the same partner {_too_often(partners)}"
        clauses.append(_clause(partners, "partners everyone else", limit, all_stay))
    limit = f"faces the same opponent {_too_often(opponents)}"
    clauses.append(_clause(opponents, "faces everyone else", limit, all_stay))
    for does, taken in (
        ("plays at a table of three", Counter(p for each in plan for p in each.at_three)),
        ("sits out", Counter(p for each in plan for p in each.out)),
    ):
        if taken:
            turns = [taken[player] for player in players]
            clauses.append(_clause(turns, does, f"{does} {_too_often(turns)}", all_stay))
    *first, last = clauses
    return (f"{', '.join(first)}, and {last}." if first else f"{last}.").capitalize()


def _clause(counts: Collection[int], does: str, limit: str, all_stay: bool) -> str:
    """Say how often everyone does something, or if some never do, what nobody does."""
    least, most = min(counts), max(counts)
    if not (least and all_stay):
        return f"nobody {limit}"
    if least == most:
        return f"everyone {does} {_times(most)}"
    if (least, most) == (1, 2):
        return f"everyone {does} once or twice"
    return f"everyone {does} {least} {'or' if most - least == 1 else 'to'} {most} times"


def _too_often(counts: Collection[int]) -> str:
    return "twice" if max(counts) == 1 else f"more than {_times(max(counts))}"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
