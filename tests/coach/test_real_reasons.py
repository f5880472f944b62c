"""Where a true reason would miss the point, the coach gives the real one, or none."""

import pytest

from benchmarks.coach.claims import CLAIMS, Case
from benchmarks.coach.judge import Fault, faults
from euchre3.ai.score.endings import EUCHRED, MADE, ending_for
from euchre3.coach.advice import explained
from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.cards import card_cause
from euchre3.coach.reasons.facts import Reason, Why
from euchre3.coach.reasons.old_hand import with_old_hand
from euchre3.coach.reasons.plain import either_order, plain_cause
from euchre3.coach.reasons.score import sacrifice, unwanted_euchre
from euchre3.coach.work import finish
from euchre3.engine.notation import read_move
from euchre3.features.table.advice import advice_blocks
from tests.coach.samples import CLASSIC, comparing, options_at, seen, with_figures
from tests.coach.test_hints import hint, said
from tests.coach.test_old_hand import swapped
from tests.support import CUTTHROAT, EXCHANGE, PARTNERS, TWO_HANDED

_RUFFED = "pass; call H; discard TS; dummy; buried; together; together; TC; QH; QC; AS"
_LONER = "pass; pass; call H alone; took; 9D; AD; KD; JH; TH; 9H; AH; QH; TD"
_STUCK = "pass; pass; pass; pass; pass"


def holds(view, move, rival, cause):
    return CLAIMS[cause.kind](Case(view, read_move(move), read_move(rival), [], []), cause)


@pytest.mark.parametrize(
    ("view", "move", "rival", "line"),
    [
        (
            seen(CUTTHROAT, 0, "AH 9H QD QC TS", "KH", _RUFFED, (2, 9, 5)),
            "QD",
            "9H",
            "A euchre would win your partner the game, so let this trick go.",
        ),
        (
            seen(CLASSIC, 2, "AH 9S JH KC KD", "QD", f"{_STUCK}; call S; AH; TH; QH"),
            "JH",
            "KC",
            "Save your trump for trumping in, and lead an off suit.",
        ),
        (
            seen(PARTNERS, 1, "TH QS 9S KD QD", "KC", "pass; pass; pass; call C alone; took; QC"),
            "9S",
            "KD",
            "You can’t follow suit or trump, so throw off 9♠ and hold on to K♦.",
        ),
        (
            seen(TWO_HANDED, 1, "JC JH TS 9S QD", "TC", "pass; call C; took"),
            "JC",
            "9S",
            "They can’t beat J♣, so take your trick.",
        ),
        (
            seen(TWO_HANDED, 1, "JC AH TS 9S QD", "TC", "pass; call C; took"),
            "JC",
            "9S",
            "They can’t beat J♣, and it pulls their trump.",
        ),
    ],
)
def test_a_card_alone_is_given_its_real_reason(view, move, rival, line):
    cause = plain_cause(view, read_move(move))
    assert said(Reason(view, read_move(move), None, cause)) == line
    assert holds(view, move, rival, cause)


def test_the_judge_checks_that_a_ducked_euchre_would_win_the_partner_the_game():
    at_nine, at_five = (
        seen(CUTTHROAT, 0, "AH 9H QD QC TS", "KH", _RUFFED, (2, theirs, 5)) for theirs in (9, 5)
    )
    assert not holds(at_five, "QD", "9H", plain_cause(at_nine, read_move("QD")))
    assert plain_cause(at_five, read_move("QD")).kind is not Why.DUCKS_A_EUCHRE


@pytest.mark.parametrize(
    ("scores", "danger"),
    [
        ((4, 7, 7), ": a sweep would win the dealer the game, and a euchre only takes them to 9"),
        ((4, 2, 5), ": a sweep would take the dealer to 8, and a euchre only takes them to 7"),
        ((4, 2, 8), ""),
    ],
)
def test_a_sacrifice_names_the_danger(scores, danger):
    view = seen(CUTTHROAT, 2, "AS TS 9S 9D KC", "TC", scores=scores)
    assert said(Reason(view, read_move("call C"), None, sacrifice(view, 2))) == (
        f"Expect to get euchred, but that costs you less than passing{danger}."
    )


def test_the_judge_checks_the_scores_in_a_sacrifice():
    view = seen(CUTTHROAT, 2, "AS TS 9S 9D 9H", "TC", scores=(4, 7, 7))
    for numbers, is_false in (((10, 9), False), ((10, 8), True)):
        cause = sacrifice(view, 2)._replace(numbers=numbers)
        reason = Reason(view, read_move("call C"), read_move("pass"), cause, close=True)
        assert (Fault.FALSE in faults(reason, options_at(view, 200), "")) == is_false


@pytest.mark.parametrize(
    ("view", "best", "is_offered"),
    [
        (seen(CUTTHROAT, 2, "KH QH AC QC QD", "9D"), "pass", False),
        (seen(PARTNERS, 0, "JS QH AC QD JD", "AH", "pass; pass; pass"), "call H", False),
        (seen(CUTTHROAT, 2, "AH QH AS QD TD", "9H"), "call H", True),
    ],
)
def test_a_bid_that_nobody_would_choose_is_not_offered_as_just_as_good(view, best, is_offered):
    options = [each for each in with_figures(view, best, 0) if not each.move.alone]
    advice = finish(explained(view, tuple(options)))
    assert advice.as_good(options[1].move)
    assert ("just as" in repr(advice_blocks(advice)[0]).lower()) == is_offered


def test_a_swap_owns_up_to_the_aces_that_it_gives_away():
    view = seen(EXCHANGE, 0, "AS AH TH TC AD")
    reason = hint(view, "swap").reason
    assert said(reason).startswith("Your three aces are tempting, but your best suit is hearts")
    assert holds(view, "swap", "keep", reason.cause)
    assert not holds(view, "swap", "keep", reason.cause._replace(numbers=(2,)))


@pytest.mark.parametrize(
    ("cards", "idea"), [("QS JH AC 9C KD", None), ("QD JH AC 9C KD", Idea.CALLING_ON_STRENGTH)]
)
def test_a_stuck_dealer_has_enough_to_call_only_with_a_sound_hand(cards, idea):
    view = seen(CLASSIC, 0, cards, "9S", _STUCK)
    advice = hint(view, "call D")
    for reason in (advice.reason, advice.reason_against(read_move("call C"))):
        assert reason.idea is idea and said(reason).startswith("You’re stuck")


def test_a_low_card_that_the_next_player_may_beat_is_second_hand_low():
    view = seen(PARTNERS, 2, "KC TC QH KS 9S", "QS", "pass; " * 6 + "call C; 9C")
    cause = card_cause(view, read_move("TC"), read_move("KC"))
    assert said(Reason(view, read_move("TC"), None, cause)) == (
        "Play second hand low, and save K♣ for a later trick."
    )
    assert holds(view, "TC", "KC", cause) and not holds(view, "KC", "TC", cause)


def test_one_lead_is_not_said_to_pull_two_trump_from_one_hand():
    view = swapped(
        2,
        "TD KD 9H 9S KS",
        "JS TS JH AC AH",
        "QD",
        "keep; swap; swap; pass; pass; pass; pass; call S",
    )
    move, rival = read_move("JS"), read_move("AC")
    reason = with_old_hand(Reason(view, move, rival, card_cause(view, move, rival)))
    assert said(reason).endswith(
        "with K♠ 9♠ in it. One lead can’t pull them all, but it leaves fewer to trump your A♣."
    )
    assert holds(view, "JS", "AC", reason.cause) and not holds(view, "AC", "JS", reason.cause)


def test_a_partners_cards_in_the_suit_are_not_recalled_for_a_lead():
    moves = "keep; swap; swap; pass; pass; pass; call C"
    view = swapped(2, "TC JH QH QS KS", "AH KH AD JD 9D", "TS", moves)
    assert with_old_hand(Reason(view, read_move("AH"), None)).recalled is None


def test_the_lowest_card_on_a_lost_trick_is_not_put_down_to_the_score():
    moves = "keep; swap; keep; pass; call D; took; AC; JC; KC; AS; TS; QD; JD"
    view = seen(EXCHANGE, 1, "AC AS 9S AH 9H", "QD", moves, (4, 9, 7))
    best, *rest = with_figures(view, "9S", 0.05)
    endings = list(best.endings)
    endings[ending_for(2, EUCHRED)] += 0.1
    endings[ending_for(2, MADE)] -= 0.1
    rest = [each._replace(endings=tuple(endings)) for each in rest]
    advice = finish(explained(view, (best._replace(net_points=-1), *rest)))
    assert advice.reason_against(read_move("9H")).by_the_score
    assert said(advice.reason).startswith("You can’t beat J♦")


def test_no_order_is_argued_for_when_any_trump_stops_the_sweep():
    view = seen(PARTNERS, 1, "AD JH AH KH AS", "TH", _LONER)
    reason = hint(view, "AS").reason
    assert said(reason) == "Whichever you lead, you take all five unless they have a trump left."
    with_a_loser = seen(PARTNERS, 1, "AD JH AH KH KS", "TH", _LONER)
    assert holds(view, "AS", "KH", reason.cause)
    assert not holds(with_a_loser, "KS", "KH", reason.cause) and not either_order(with_a_loser)


def test_a_saved_trump_is_no_reason_for_a_better_sweep():
    view = seen(TWO_HANDED, 1, "JS KC 9C QH TS", "KH", "pass; pass; call C; JS; 9D; KC; 9S")
    reason = comparing(view, "QH", "9C")
    assert "take all five" in said(reason) and reason.cause is None
    assert said(hint(view, "QH").reason) == "They have no trump left to pull, so save yours."


def test_nothing_is_a_guess_once_this_trick_settles_the_points():
    moves = "pass; pass; pass; call C alone; took; KD; QD; AD; JC; KC; TC; AC; 9H; JS; AS; 9C"
    view = seen(PARTNERS, 3, "KD KC 9H JH JD", "JC", moves)
    reason = hint(view, "JH", gap=0).reason
    assert said(reason) == "The points for this hand are settled. Any card will do."
    assert holds(view, "JH", "JD", reason.cause)


def test_an_ace_that_can_no_longer_win_is_explained():
    view = seen(TWO_HANDED, 1, "KH 9H AH TS 9D", "QC", "pass; call C; took; KH; TC; JC")
    cause = plain_cause(view, read_move("9D"))
    assert said(Reason(view, read_move("9D"), None, cause)) == (
        "You can’t beat J♣, so throw off 9♦ and hold on to 10♠. "
        "A♥ is no good now, since the caller can’t have a heart left."
    )
    assert holds(view, "9D", "TS", cause)
    assert not holds(view, "9D", "TS", cause._replace(cards=("TS",)))


def test_equal_cards_that_cannot_win_are_played_low():
    view = seen(TWO_HANDED, 0, "KH QH AS TS 9D", "QC", "pass; call C; discard 9D; AH")
    assert said(hint(view, "QH").reason) == "You can’t beat A♥, so play low."


def test_three_top_trump_are_no_light_call_for_two():
    view = seen(TWO_HANDED, 1, "AH KH QH TS KD", "KC", "pass; pass")
    assert comparing(view, "call H", "pass").cause.kind is Why.STRONG_ENOUGH


def test_a_card_played_for_the_score_recalls_no_old_hand():
    moves = "swap; swap; keep; pass; pass; call C; took; JD; 9D; QD; JC; 9C; AC; AD"
    view = swapped(0, "AC 9D KD TH AS", "JD 9C JS KH QS", "JC", moves)
    reason = Reason(view, read_move("QS"), read_move("JS"), unwanted_euchre(view))
    assert with_old_hand(reason._replace(cause=None)).recalled
    assert with_old_hand(reason).recalled is None
