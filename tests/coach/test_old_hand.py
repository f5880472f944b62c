"""In Exchange, a hint recalls what matters in the hand that the player swapped away."""

import pytest

from benchmarks.coach.claims import CLAIMS, Case
from euchre3.coach.reasons.facts import Cause, Reason, Why
from euchre3.coach.reasons.old_hand import with_old_hand
from euchre3.engine.facts import view_from_facts
from euchre3.engine.notation import read_move
from tests.coach.test_hints import hint, said
from tests.support import EXCHANGE


def swapped(dealer, old, new, upcard, moves):
    told = moves.split("; ")
    return view_from_facts(EXCHANGE, dealer, 0, dealt=old, received=new, upcard=upcard, moves=told)


TO_LEAD = swapped(2, "KD AD QH 9S QS", "TD AS 9H AC 9C", "QD", "keep; swap; swap; call D; took")
TO_FOLLOW = ("TC QC JD 9H 9S", "AH TH AC 9C TD", "JH")


@pytest.mark.parametrize(
    ("view", "move", "rival", "line"),
    [
        (TO_LEAD, "AC", "AS", "Your partner got your old hand, which had no clubs."),
        (
            swapped(2, *TO_FOLLOW, "swap; swap; swap; pass; pass; call H; took; TS"),
            "9C",
            "TH",
            "The caller got your old hand, whose only spade was 9♠.",
        ),
        (
            swapped(2, "AS 9D TD QC 9C", "KS 9S TH QD TC", "KH", "keep; swap; keep; call H; took"),
            "KS",
            "TC",
            "Your old hand is out of play, with A♠ in it.",
        ),
        (
            swapped(0, "JH 9H TS QC 9C", "AH KH QH 9S TC", "TH", "swap; swap; keep"),
            "pass",
            "call H",
            "The player on your left got your old hand, with J♥ 9♥ in it.",
        ),
    ],
)
def test_the_old_hand_is_recalled_and_the_judge_checks_it(view, move, rival, line):
    move, rival = read_move(move), read_move(rival)
    reason = with_old_hand(Reason(view, move, rival))
    assert said(reason._replace(rival=None)).startswith(line)
    case, cause = Case(view, move, rival, [], []), reason.recalled
    assert CLAIMS[cause.kind](case, cause)
    assert not CLAIMS[cause.kind](case, cause._replace(cards=(*cause.cards, view.cards[0])))


def test_a_hint_opens_with_the_old_hand():
    assert said(hint(TO_LEAD, "AC").reason).startswith("Your partner got your old hand")


def test_the_old_hand_is_left_out_where_there_is_no_choice():
    reason = Reason(TO_LEAD, read_move("AC"), None, Cause(Why.POINTS_SETTLED))
    assert with_old_hand(reason).recalled is None


def test_the_old_hand_is_no_reason_for_a_discard_or_the_lead_of_a_loser():
    assert with_old_hand(Reason(TO_LEAD, read_move("9H"), None)).recalled is None
    view = swapped(2, "AC QD QH KH TS", "JS AH TH KD 9D", "JC", "swap; swap; swap; pass; call C")
    assert with_old_hand(Reason(view, read_move("discard 9D"), None)).recalled is None
