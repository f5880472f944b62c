"""Plans who sits where in each round of a night, from its start or from any later round."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from random import Random

from euchre3.coach.work import Work
from euchre3.features.night.mixing import EVERYTHING, ONLY_PARTNERS, Mixer
from euchre3.features.night.rounds import (
    MOST_ROUNDS,
    Round,
    count_meetings,
    seated,
    table_sizes,
)
from euchre3.features.night.turns import Turns, orders_by_turn, turns_so_far
from euchre3.features.night.whist import whist_rotation

MIXING_WORK = 1_200_000
"""This is how many swaps a whole plan may look at to mix the opponents."""
PARTNER_WORK = 600_000
"""This is how many the first try at finding new partners for everyone may look at."""
_MOST_WORK_PER_SEAT = 10_000
_TRIES_BY_PLAYERS = 500
"""Divided by the count squared, this is how many fresh starts share the work.

A small group has few swaps that keep everyone's partners new, so one start gets stuck.
"""


def plan_rounds(
    present: Sequence[int],
    rounds: int,
    *,
    played: Sequence[Round] = (),
    sit_out: bool = False,
    seed: int = 0,
) -> Work[tuple[Round, ...]]:
    """Return all the night's rounds: those played, and then the rest for whoever is present.

    With `sit_out` there are no tables of three. The same arguments give the same plan. It is made
    one stretch at a time, each as long as the new partners last.
    """
    present, plan, rng = sorted(present), list(played), Random(seed)
    sizes = table_sizes(len(present), sit_out)
    rotation = whist_rotation(rng.sample(present, len(present)))
    most_per_round = _MOST_WORK_PER_SEAT * len(present)
    work_per_round = min(MIXING_WORK // max(1, rounds - len(plan)), most_per_round)
    tries = max(1, _TRIES_BY_PLAYERS // len(present) ** 2)
    while len(plan) < rounds:
        turns, left = turns_so_far(plan, present, at_three=3 in sizes), rounds - len(plan)
        starts = []
        if rotation and _follows(plan, rotation, sizes):
            rest = rotation[len(plan) % len(rotation) :]
            if len(rest) <= left:
                plan += [seated(order, sizes) for order in rest]
                continue
            starts.append(rest[:left])
        while len(starts) < tries:
            # A try that has to settle for fewer rounds spares the later ones from failing too.
            most_rounds = len(starts[0]) if starts else left
            starts.append((yield from _new_partners(present, most_rounds, plan, sizes, turns, rng)))
        results = []
        for orders in starts:
            if len(orders) == len(starts[0]):
                mixer = Mixer(orders, sizes, plan, turns, EVERYTHING, rng)
                yield
                results.append((yield from mixer.mix(work_per_round * len(orders) // tries)))
        best = min(results, key=lambda result: result.cost)
        plan += [seated(order, sizes) for order in best.orders]
    return tuple(plan)


def _follows(plan: list[Round], rotation: list[list[int]], sizes: Sequence[int]) -> bool:
    """Tell whether every round so far is the rotation's, so that it can be carried on."""
    return all(each == seated(order, sizes) for each, order in zip(plan, cycle(rotation)))


def _new_partners(
    present: Sequence[int],
    most_rounds: int,
    played: list[Round],
    sizes: Sequence[int],
    turns: Turns,
    rng: Random,
) -> Work[list[list[int]]]:
    """Return orders for as many rounds as can be seated before partners must repeat once more."""
    at_four = 4 * sizes.count(4)
    times, rounds = _room_for_partners(present, most_rounds, played, at_four)
    budget = PARTNER_WORK
    while True:
        orders = orders_by_turn(turns, present, at_four, rounds, rng)
        mixer = Mixer(orders, sizes, played, turns, ONLY_PARTNERS, rng)
        found = partial(mixer.partners_within, times)
        yield
        _, orders = yield from mixer.mix(budget * rounds // MOST_ROUNDS, found)
        if found() or rounds == 1:
            return orders
        rounds, budget = rounds - 1, budget * 2 // 3


def _room_for_partners(
    present: Sequence[int], most_rounds: int, played: list[Round], at_four: int
) -> tuple[int, int]:
    """Return the most times that a pair need be partners, and for how many rounds that may hold."""
    partners = count_meetings(played).partners
    times = 0
    while True:
        times += 1
        room = [
            sum(max(0, times - partners[min(a, b), max(a, b)]) for b in present if b != a)
            for a in present
        ]
        for rounds in range(most_rounds, 0, -1):
            if sum(min(each, rounds) for each in room) >= rounds * at_four:
                return times, rounds
