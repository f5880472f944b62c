from dataclasses import replace

import pytest

from euchre3.ai.score.win_chances import win_chances
from euchre3.coach.review import Decision, Grade, Verdict
from euchre3.words.grades import comment, grades_summary
from tests.coach.samples import CRUX, made_up_advice

ADVICE = made_up_advice(CRUX.view(0))
MADE = Decision(1, 0, ADVICE.view, ADVICE.options[1].move)
BEST, AS_GOOD = Verdict(MADE, ADVICE, Grade.BEST, 0), Verdict(MADE, ADVICE, Grade.AS_GOOD, 0)
SLIP, BLUNDER = Verdict(MADE, ADVICE, Grade.SLIP, 0.004), Verdict(MADE, ADVICE, Grade.BLUNDER, 0.2)


def test_the_summary_counts_each_grade_that_was_given():
    assert grades_summary([BEST, BLUNDER, BLUNDER]) == "3 decisions: 1 good, 2 blunders."
    assert grades_summary([SLIP]) == "1 decision: 0 good, 1 slip."


@pytest.mark.parametrize(
    ("verdict", "words"),
    [
        (BEST, "The best move."),
        (AS_GOOD, "As good as the coach’s choice (Play 9♠)."),
    ],
)
def test_a_comment_names_the_coachs_move(verdict, words):
    assert str(comment(verdict)) == words


def slip_at(scores, cost):
    """Return a slip that lowers a 60% chance of winning by `cost`."""
    view = replace(ADVICE.view, board=ADVICE.view.board._replace(scores=scores))
    best, played = ADVICE.options[:2]
    options = (best._replace(win=0.6), played._replace(win=0.6 - cost))
    return Verdict(MADE, ADVICE._replace(view=view, options=options), Grade.SLIP, cost)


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
    assert str(comment(slip)) == f"It costs {words}. Better: Play 9♠."


@pytest.mark.parametrize(
    ("cost", "words"),
    [(0.09, "Your chances of winning drop from 60% to 51%."), (0.003, "It costs very little.")],
)
def test_near_the_end_a_cost_is_told_as_chances(cost, words):
    assert str(comment(slip_at((5, 7, 2), cost))) == f"{words} Better: Play 9♠."
