import pytest

from euchre3.words.report_card import coach_line, verdict
from tests.coach.samples import made_up_card


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"loss": 0.0}, "You played well. The cards beat you."),
        ({"loss": 0.0, "coach_won": True}, "You played well. The cards were no help."),
        ({"loss": 0.0, "won": True}, "You played well. You won with poor cards!"),
        ({"loss": 0.5, "rarity": 0.0}, "You played a solid game. The coach would have lost too."),
        (
            {"loss": 9.0, "rarity": 1.0, "coach_won": True},
            "A few choices cost you. The cards gave you a chance.",
        ),
        (
            {"loss": 9.0, "rarity": 2.0, "won": True},
            "A few choices cost you. The cards were with you.",
        ),
        ({"decisions": 0}, "No decisions of your own this time. The cards beat you."),
        ({"decisions": 3}, "Too few decisions to tell your level. The cards beat you."),
        ({"decisions": None}, "The cards beat you."),
    ],
)
def test_a_verdict_says_only_what_the_figures_bear_out(changes, words):
    assert verdict(made_up_card(**changes)) == words


def test_the_coachs_score_says_whom_it_was_against():
    assert coach_line(made_up_card(), same_bots=True) == (
        "With the same cards, the coach would have scored 8 to your 7."
    )
    assert coach_line(made_up_card(score=8), same_bots=False) == (
        "With these cards against strong bots, the coach would have scored 8 too."
    )
