import pytest

from euchre3.coach.review import Decision, Grade, Verdict
from euchre3.words.grades import comment, grades_summary
from tests.coach.samples import CRUX, made_up_advice

ADVICE = made_up_advice(CRUX.view(0))
MADE = Decision(1, 0, ADVICE.view, ADVICE.options[1].move)
BEST, AS_GOOD = Verdict(MADE, ADVICE, Grade.BEST, 0), Verdict(MADE, ADVICE, Grade.AS_GOOD, 0)
SLIP, BLUNDER = Verdict(MADE, ADVICE, Grade.SLIP, 0.004), Verdict(MADE, ADVICE, Grade.BLUNDER, 0.2)


def test_the_summary_counts_each_grade_that_was_given():
    assert grades_summary([BEST, BLUNDER, BLUNDER]) == "3 decisions: 1 best or as good, 2 blunders."
    assert grades_summary([SLIP]) == "1 decision: 0 best or as good, 1 slip."


@pytest.mark.parametrize(
    ("verdict", "words"),
    [
        (BEST, "The best move."),
        (AS_GOOD, "As good as the coach’s choice (Play 9♠)."),
        (BLUNDER, "Better: Play 9♠. It wins 20.0 more games in 100."),
    ],
)
def test_a_comment_names_the_coachs_move_and_what_it_gains(verdict, words):
    assert str(comment(verdict)) == words
