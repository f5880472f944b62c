"""Shares out the turns at a table of three, or at sitting out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from euchre3.features.night.rounds import Round


class Turns(NamedTuple):
    """Says where each player stands in line for the next turn away from the tables of four."""

    taken: Counter[int]
    """These are the turns of the kind that the coming rounds have."""
    other_kind: Counter[int]
    """These break ties, on a night that has had both tables of three and sitting out."""
    just_missed: frozenset[int]
    """These players weren't at a table of four in the last round."""


def turns_so_far(played: Sequence[Round], present: Iterable[int], at_three: bool) -> Turns:
    """Count the turns that have been taken.

    Whoever misses a round is credited with as many turns as the person there who has had fewest,
    so a late arrival joins the line and has nothing to catch up on.
    """
    everyone = {*present, *(player for each in played for player in each.players)}
    threes, outs = Counter[int](), Counter[int]()
    just_missed = frozenset[int]()
    for each in played:
        for counts, chosen in ((threes, each.at_three), (outs, each.out)):
            counts.update(chosen)
            fewest = min(counts[player] for player in each.players)
            for absent in everyone.difference(each.players):
                counts[absent] = max(counts[absent], fewest)
        just_missed = frozenset(everyone.difference(each.players).union(each.at_three, each.out))
    return Turns(threes, outs, just_missed) if at_three else Turns(outs, threes, just_missed)


def orders_by_turn(
    turns: Turns, present: Sequence[int], at_four: int, rounds: int, rng: Random
) -> list[list[int]]:
    """Return a random order of the players for each round, with those whose turn it is last."""
    taken, just_missed, orders = turns.taken.copy(), turns.just_missed, []
    for _ in range(rounds):
        line = sorted(
            (taken[player], player in just_missed, turns.other_kind[player], rng.random(), player)
            for player in present
        )
        order = [player for *_, player in reversed(line)]
        order[:at_four] = rng.sample(order[:at_four], at_four)
        just_missed = frozenset(order[at_four:])
        taken.update(just_missed)
        orders.append(order)
    return orders
