import pytest

from euchre3 import Rules
from euchre3.ai.score.endings import RESULTS, points_by_ending
from euchre3.ai.score.stakes import Stakes


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        (Rules("cutthroat"), [(0, 2, 2), (1, 0, 0), (3, 0, 0), (3, 0, 0), (0, 4, 4)]),
        (
            Rules("cutthroat", defend_alone=False),
            [(0, 2, 2), (1, 0, 0), (3, 0, 0), (3, 0, 0), (0, 4, 4)],
        ),
        (Rules("exchange"), [(0, 2, 2), (1, 0, 0), (2, 0, 0), (4, 0, 0), (0, 2, 2)]),
    ],
    ids=repr,
)
def test_even_endings_that_cant_happen_score_as_the_networks_were_taught(rules, points):
    assert list(points_by_ending(rules)[: len(RESULTS)]) == points


def test_a_sweep_adds_nothing_to_the_stakes_of_a_game_with_no_lone_defenders():
    stakes = Stakes.ignoring_the_score(Rules("exchange"), ruthless=False)
    assert stakes.for_playing(0, maker=0, alone=False)[2::3] == [0, 0, 0]
