from random import Random

import pytest

from benchmarks.coach.grades import bids_with_top_trumps, pass_a_sure_march
from euchre3 import Game, Rules
from euchre3.coach import review
from euchre3.coach.advice import Advice
from euchre3.coach.marks import Mark, mark_of
from euchre3.coach.review import Decision, Grade, graded, judge
from euchre3.coach.work import finish
from euchre3.engine.named_games import GAMES
from euchre3.engine.notation import read_move
from tests.coach.samples import CRUX, estimate
from tests.support import FIXTURES

GAME = Game.from_text((FIXTURES / "record-1.txt").read_text())
ACE, NINE = read_move("AS"), read_move("9S")
DUCK = Decision(1, len(CRUX.moves), CRUX.view(0), NINE)


def advice_that_costs(cost, error):
    return Advice(DUCK.view, (estimate(ACE, 0.5), estimate(NINE, 0.5 - cost, error)))


@pytest.mark.parametrize(
    ("cost", "error", "grade", "charged"),
    [
        (0.001, 0, Grade.AS_GOOD, 0),
        (0.07, 0.04, Grade.AS_GOOD, 0),
        (0.005, 0.001, Grade.SLIP, 0.005),
        (0.012, 0.004, Grade.SLIP, 0.012),
        (0.012, 0.001, Grade.MISTAKE, 0.012),
        (0.049, 0.02, Grade.MISTAKE, 0.049),
        (0.051, 0.02, Grade.BLUNDER, 0.051),
    ],
)
def test_a_grade_follows_from_the_cost_and_its_noise(cost, error, grade, charged):
    verdict = graded(DUCK, advice_that_costs(cost, error))
    assert (verdict.grade, verdict.cost) == (grade, pytest.approx(charged))


@pytest.mark.parametrize(
    ("glance", "looks", "grade"), [(0.003, 1, Grade.SLIP), (0.2, 2, Grade.AS_GOOD)]
)
def test_a_suspect_move_is_judged_afresh(monkeypatch, glance, looks, grade):
    asked = []

    def advise(view, move, budget, ruthless, seed=0):
        asked.append((budget, seed))
        yield
        return advice_that_costs(glance if len(asked) == 1 else 0, 0.001)

    monkeypatch.setattr(review, "advise", advise)
    assert finish(judge(DUCK)).grade is grade
    assert asked == [(review.GLANCE, 0), (review.CLOSE_LOOK, 1)][:looks]


def test_throwing_away_the_bid_is_a_blunder_and_making_it_is_best(monkeypatch):
    monkeypatch.setattr(review, "GLANCE", 100)
    monkeypatch.setattr(review, "CLOSE_LOOK", 300)
    bad, good = finish(judge(DUCK)), finish(judge(DUCK._replace(move=ACE)))
    assert (bad.grade, bad.grade.is_mistake) == (Grade.BLUNDER, True)
    assert (good.grade, good.cost, good.grade.is_mistake) == (Grade.BEST, 0, False)


def test_only_a_move_that_the_strong_bot_would_not_make_is_searched(monkeypatch):
    assert finish(review.needs_search(DUCK))
    monkeypatch.setattr(review, "advise", None)
    assert finish(mark_of(DUCK._replace(move=ACE))) == Mark(DUCK.step, Grade.BEST)


def test_only_the_seats_real_choices_are_reviewed_as_it_saw_them():
    hand = GAME.hands[0]
    found = review.decisions(hand, 1, 1)
    assert [str(each.move) for each in found] == ["pass", "9D", "9S"]
    for _, step, view, move, _ in found:
        assert (view, move) == (hand.rewound(step).view(1), hand.moves[step])


def test_the_chart_runs_from_the_first_deal_to_the_winner():
    start, after_a_march, *_, end = chances = review.chances(GAME.hands)
    assert len(chances) == len(GAME.hands) + 1
    assert after_a_march[2] > start[2] + 0.2
    assert end == (1, 0, 0)


@pytest.mark.parametrize("game", GAMES)
def test_the_benchmark_can_plant_a_pass_in_every_game(game):
    assert any(map(pass_a_sure_march, list(bids_with_top_trumps(Random(0), Rules(game)))))
