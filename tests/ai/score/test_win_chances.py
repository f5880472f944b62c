from itertools import islice
from random import Random

import pytest

from euchre3 import Rules
from euchre3.ai.score.endings import points_by_ending, usual_counts
from euchre3.ai.score.win_chances import WinChances, win_chances
from euchre3.engine.scoring import winner_at
from tests.support import CUTTHROAT, EXCHANGE

# Lopsided, with many thrown-in hands, so that a slip in whose deal it is would show.
COUNTS = [5, 30, 10, 3, 0, 8, 9, 2, 0, 1, 3, 4, 1, 1, 0, 25]


def after(rules, scores, dealer, ending):
    points = points_by_ending(rules)[ending]
    return tuple(score + points[(seat - dealer) % 3] for seat, score in enumerate(scores))


@pytest.mark.parametrize(
    "rules", [CUTTHROAT, Rules("exchange", target=1), Rules("exchange", march_points=10, target=14)]
)
def test_each_chance_is_the_mean_of_those_after_the_next_hand(rules):
    chances, rng = WinChances(rules, COUNTS), Random(1)
    for _ in range(300):
        scores, dealer = tuple(rng.randrange(rules.target + 2) for _ in range(3)), rng.randrange(3)
        if (winner := winner_at(rules, scores)) is not None:
            expected = [float(seat == winner) for seat in range(3)]
        else:
            later = [
                chances.at(after(rules, scores, dealer, e), (dealer + 1) % 3) for e in range(16)
            ]
            expected = [
                sum(n * then[seat] for n, then in zip(COUNTS, later, strict=True)) / sum(COUNTS)
                for seat in range(3)
            ]
        assert chances.at(scores, dealer) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(("scores", "dealer"), [((3, 7, 5), 1), ((10, 10, 9), 2), ((0, 0, 0), 0)])
def test_the_chances_agree_with_games_rolled_out(scores, dealer):
    rng, counts, wins = Random(2), usual_counts(EXCHANGE), [0, 0, 0]
    for _ in range(4000):
        now, dealing = scores, dealer
        while (winner := winner_at(EXCHANGE, now)) is None:
            now = after(EXCHANGE, now, dealing, rng.choices(range(16), counts)[0])
            dealing = (dealing + 1) % 3
        wins[winner] += 1 / 4000
    assert win_chances(EXCHANGE, scores, dealer) == pytest.approx(wins, abs=0.025)


def test_the_longest_game_and_a_tie_far_past_the_target():
    rules = Rules("cutthroat", target=50)
    assert win_chances(rules, (0, 0, 0), 0) == pytest.approx([1 / 3] * 3, abs=0.02)
    assert win_chances(rules, (48, 45, 44), 1) == win_chances(CUTTHROAT, (8, 5, 4), 1)
    assert win_chances(rules, (900, 900, 0), 0)[2] < 1e-6


def test_filling_can_be_dropped_and_taken_up_again():
    chances = WinChances(CUTTHROAT, COUNTS)
    assert len(list(islice(chances.fill(), 50))) == 50
    assert list(chances.fill())
    assert not list(chances.fill())
    assert chances.at((1, 2, 3), 0) == WinChances(CUTTHROAT, COUNTS).at((1, 2, 3), 0)
