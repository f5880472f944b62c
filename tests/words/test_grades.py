import pytest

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


@pytest.mark.parametrize(
    ("points", "words"),
    [
        (0.2, "less than half a point"),
        (0.5, "about half a point"),
        (1, "about a point"),
        (2.2, "about 2 points"),
    ],
)
def test_a_cost_is_told_in_points(points, words):
    slip = Mark(0, Grade.SLIP, "9S", 0.09, 0.6, points=points)
    assert str(comment(MADE, slip)) == f"It costs {words}. Better: Play 9♠."


@pytest.mark.parametrize(("cost", "drop"), [(0.09, "from 60% to 51%"), (0.003, "a little")])
def test_where_the_score_is_the_reason_a_cost_says_so_and_is_told_as_chances(cost, drop):
    slip = Mark(0, Grade.SLIP, "9S", cost, 0.6, points=-0.2, by_the_score=True)
    assert str(comment(MADE, slip)) == (
        f"Because of the score, your chances of winning drop {drop}. Better: Play 9♠."
    )


@pytest.mark.parametrize(
    ("grade", "cost", "points", "words"),
    [
        (Grade.BLUNDER, 0.05, 0.34, "Because of the score, your chances of winning drop from 60%"),
        (Grade.MISTAKE, 0.04, 0.1, "Because of the score, your chances of winning drop from 60%"),
        (Grade.MISTAKE, 0.015, 0.3, "It costs less than half a point."),
        (Grade.BLUNDER, 0.07, 1.1, "It costs about a point."),
    ],
)
def test_a_cost_out_of_all_proportion_to_its_points_is_put_down_to_the_score(
    grade, cost, points, words
):
    assert str(comment(MADE, Mark(0, grade, "9S", cost, 0.6, points=points))).startswith(words)
