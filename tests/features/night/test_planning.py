"""A plan shares out partners, opponents and turns, from the start or after people come and go."""

from collections import Counter
from functools import cache
from itertools import combinations, pairwise

import pytest

from euchre3.coach.work import finish
from euchre3.features.night.fairness import fairness_line
from euchre3.features.night.model import Format, Night, NightRound, TableResult
from euchre3.features.night.planning import plan_rounds
from euchre3.features.night.reseating import seat_from
from euchre3.features.night.rounds import Round, count_meetings
from euchre3.features.night.whist import STARTERS, whist_rotation


@cache
def planned(players, rounds, **options):
    return finish(plan_rounds(range(players), rounds, **options))


def most_partnered(plan):
    return max(count_meetings(plan).partners.values(), default=0)


def turns(plan):
    return Counter(player for each in plan for player in each.at_three + each.out)


def test_the_first_and_third_are_partners_and_three_are_all_opponents():
    partners, opponents = count_meetings([Round(((3, 1, 0, 2), (6, 5, 4)), (7,))])
    assert sorted(partners.elements()) == [(0, 3), (1, 2)]
    assert sorted(opponents.elements()) == [(0, 1), (0, 2), (1, 3), (2, 3), (4, 5), (4, 6), (5, 6)]


@pytest.mark.parametrize("players", STARTERS)
def test_every_starter_makes_a_perfect_rotation(players):
    rotation = whist_rotation(range(players))
    tables = [tuple(order[at : at + 4]) for order in rotation for at in range(0, players - 3, 4)]
    partners, opponents = count_meetings([Round(tuple(tables))])
    pairs = combinations(range(players), 2)
    assert {(partners[pair], opponents[pair]) for pair in pairs} == {(1, 2)}


@pytest.mark.parametrize(("players", "rounds"), [(8, 7), (9, 9), (12, 11), (13, 13), (16, 15)])
def test_a_full_rotation_is_perfect_and_more_rounds_come_after_it(players, rounds):
    plan = planned(players, rounds + 1)
    assert plan[:rounds] == planned(players, rounds)
    assert fairness_line(plan[:rounds]).startswith("Everyone partners everyone else once")
    assert "everyone faces everyone else twice" in fairness_line(plan[:rounds])
    assert max(count_meetings(plan).opponents.values()) == 3


@pytest.mark.parametrize(
    ("players", "rounds", "sit_out", "sizes", "with_new_partners"),
    [
        (4, 16, False, [4], 3),
        (5, 7, False, [4], 5),
        (6, 4, False, [3, 3], 4),
        (6, 9, True, [4], 7),
        (7, 12, False, [4, 3], 10),
        (10, 6, False, [4, 3, 3], 6),
        (11, 16, False, [4, 4, 3], 13),
        (14, 16, True, [4, 4, 4], 15),
        (17, 3, False, [4] * 4, 3),
        (47, 5, False, [4] * 11 + [3], 5),
    ],
)
def test_partners_and_turns_are_shared_out(players, rounds, sit_out, sizes, with_new_partners):
    plan = planned(players, rounds, sit_out=sit_out)
    assert len(plan) == rounds
    assert most_partnered(plan[:with_new_partners]) <= 1
    for length, each in enumerate(plan, 1):
        assert sorted(each.players) == list(range(players))
        assert [len(table) for table in each.tables] == sizes
        taken = [turns(plan[:length])[player] for player in range(players)]
        assert max(taken) - min(taken) <= 1
    if 2 * turns(plan[:1]).total() <= players:
        assert all(max(turns(two).values(), default=1) == 1 for two in pairwise(plan))


@pytest.mark.parametrize(("players", "rounds", "most"), [(11, 8, 2), (16, 6, 1), (48, 16, 1)])
def test_opponents_are_mixed(players, rounds, most):
    assert max(count_meetings(planned(players, rounds)).opponents.values()) == most


def test_a_seed_fixes_the_plan():
    assert finish(plan_rounds(range(10), 2, seed=0)) == planned(10, 2) != planned(10, 2, seed=1)


@pytest.mark.parametrize("present", [range(12), range(1, 11), [*range(2, 11), 30, 99]])
def test_reseating_keeps_the_past_and_counts_it(present):
    played = planned(11, 8)[:4]
    plan = finish(plan_rounds(present, 8, played=played))
    assert plan[:4] == played
    assert [sorted(each.players) for each in plan[4:]] == [list(present)] * 4
    assert most_partnered(plan) == 1
    stayers = [turns(plan)[player] for player in present if player < 11]
    assert max(stayers) - min(stayers) <= 1


@pytest.mark.parametrize(("players", "sit_out"), [(6, False), (6, True), (10, False)])
def test_a_late_arrival_has_no_turns_to_catch_up_on(players, sit_out):
    played = planned(players, 6, sit_out=sit_out)
    rest = planned(players + 1, 10, played=played, sit_out=sit_out)[6:]
    assert players not in turns(rest[:1])
    assert turns(rest)[players] <= max(turns(rest)[other] for other in range(players))


def test_planning_again_for_the_same_people_carries_on_a_rotation():
    assert planned(8, 7, played=planned(8, 7)[:3]) == planned(8, 7)


def test_a_stand_in_takes_the_leavers_seats_and_nobody_moves():
    plan = [Round(((0, 1, 2, 3),), (4,)), Round(((4, 2, 0, 3),), (1,))]
    rounds = tuple(NightRound(seats, Format(), (TableResult(),)) for seats in plan)
    night = Night("a", "2027-03-04", tuple("ABCDEF"), (0, 2, 3, 4, 5), {}, rounds)
    assert [each.seats for each in finish(seat_from(night, 0, 2, Format())).rounds] == [
        Round(((0, 5, 2, 3),), (4,)),
        Round(((4, 2, 0, 3),), (5,)),
    ]


@pytest.mark.parametrize(
    ("plan", "line"),
    [
        (
            [Round(((0, 1, 2, 3),), (4,)), Round(((0, 1, 4, 2),), (3,))],
            "Nobody has the same partner twice, nobody faces the same opponent more than twice, "
            "and nobody sits out twice.",
        ),
        (
            [Round(((0, 1, 2), (3, 4, 5)))],
            "Nobody faces the same opponent twice, and everyone plays at a table of three once.",
        ),
        (
            [Round((table,)) for table in [(0, 1, 2, 3), (0, 2, 1, 3), (0, 1, 3, 2), (0, 1, 2, 3)]],
            "Everyone partners everyone else once or twice, "
            "and everyone faces everyone else 2 or 3 times.",
        ),
        (
            [Round(((0, 1, 2, 3),)), Round(((0, 1, 2, 4),))],
            "Nobody has the same partner more than twice, "
            "and nobody faces the same opponent more than twice.",
        ),
    ],
)
def test_the_fairness_line_counts_the_plan(plan, line):
    assert fairness_line(plan) == line
