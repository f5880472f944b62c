from dataclasses import replace

import pytest

from euchre3.ai.score.win_chances import win_chances
from euchre3.coach.marks import Mark
from euchre3.coach.review import Decision, Grade
from euchre3.words.grades import comment, grades_summary, second_opinion
from tests.coach.samples import CRUX, made_up_advice

ADVICE = made_up_advice(CRUX.view(0))
MADE = Decision(1, 0, ADVICE.view, ADVICE.options[1].move)
BEST, AS_GOOD = Mark(0), Mark(0, Grade.AS_GOOD, "9S")


def test_the_summary_counts_each_grade_that_was_given():
    grades = [Grade.BEST, Grade.BLUNDER, Grade.BLUNDER]
    assert grades_summary(grades) == "3 decisions: 1 good, 2 blunders."
    assert grades_summary([Grade.SLIP]) == "1 decision: 0 good, 1 slip."


def test_a_move_is_not_called_the_best_beside_a_search_that_likes_another():
    said = second_opinion(BEST, ADVICE, MADE)
    assert str(said) == "A good move, though a longer look likes another (Play 9♠)."


@pytest.mark.parametrize(
    ("mark", "words"),
    [
        (BEST, "The best move."),
        (AS_GOOD, "As good as the coach’s choice (Play 9♠)."),
    ],
)
def test_a_comment_names_the_coachs_move(mark, words):
    assert str(comment(MADE, mark)) == words


def slip_at(scores, cost):
    """Return a slip that lowers a 60% chance of winning by `cost`."""
    view = replace(ADVICE.view, board=ADVICE.view.board._replace(scores=scores))
    return MADE._replace(view=view), Mark(0, Grade.SLIP, "9S", cost, 0.6)


@pytest.mark.parametrize(
    ("points", "words"),
    [
        (0.2, "less than half a point"),
        (0.5, "about half a point"),
        (1, "about a point"),
        (2.2, "about 2 points"),
    ],
)
def test_a_cost_is_told_as_the_points_that_are_worth_as_much(points, words):
    board = ADVICE.view.board
    level, ahead = (win_chances(board.rules, (own, 2, 2), board.dealer)[0] for own in (2, 3))
    slip = slip_at((2, 2, 2), points * (ahead - level))
    assert str(comment(*slip)) == f"It costs {words}. Better: Play 9♠."


@pytest.mark.parametrize(
    ("cost", "words"),
    [(0.09, "Your chances of winning drop from 60% to 51%."), (0.003, "It costs very little.")],
)
def test_near_the_end_a_cost_is_told_as_chances(cost, words):
    assert str(comment(*slip_at((5, 7, 2), cost))) == f"{words} Better: Play 9♠."
