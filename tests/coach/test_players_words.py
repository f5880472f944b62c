"""Hints give the reason that a club player would, against a move that might tempt one."""

import pytest

from euchre3.coach.advice import explained
from euchre3.coach.reasons.bidding import bid_reason
from euchre3.coach.reasons.compare import reasons_for
from euchre3.coach.reasons.facts import Cause, Effect, Fate, Reason, Why
from euchre3.coach.reasons.measures import best_suit, strength_if_called
from euchre3.coach.reasons.plain import plain_cause
from euchre3.coach.work import finish
from euchre3.engine.cards import SUITS
from euchre3.engine.notation import read_move
from tests.coach.samples import CLASSIC, comparing, estimate, seen, with_figures
from tests.coach.test_hints import hint, said
from tests.support import CUTTHROAT, EXCHANGE, PARTNERS, TWO_HANDED


@pytest.mark.parametrize(
    ("view", "move", "line"),
    [
        (
            seen(TWO_HANDED, 0, "JD AS JS QH 9H", "TD", "call D"),
            "discard JS",
            "That keeps the right bower, one more trump and an off ace.",
        ),
        (
            seen(CUTTHROAT, 0, "AH KH 9H TS QD", "TC", "call C"),
            "discard TS",
            "Short-suit yourself in spades, so you can trump them.",
        ),
        (
            seen(PARTNERS, 0, "JC KS QD TD KC", "JS", "pass; pass; pass; call S"),
            "discard TD",
            "That’s your lowest card. Keep K♣, which may take a trick, rather than short-suit "
            "yourself.",
        ),
        (
            seen(CLASSIC, 0, "QS KH 9H TD 9D", "9S", "pass; call S"),
            "discard 9H",
            "That’s one of your lowest cards.",
        ),
        (
            seen(
                CLASSIC,
                0,
                "TC 9D TH QC KD",
                "JS",
                "pass; call S; discard 9D; AC; AS; TC; 9S; JS; JC",
            ),
            "QC",
            "The caller can’t have a club left, so it takes a trump to beat Q♣.",
        ),
        (
            seen(
                CLASSIC,
                1,
                "TS 9D QS AS KD",
                "KS",
                "pass; call S; took; KC; TS; KS; AD; JD; 9D; AH; KH; QS",
            ),
            "AS",
            "You need all the rest, so lead trump and hope they don’t have J♠.",
        ),
        (
            seen(EXCHANGE, 1, "JD QH KS TS JC", "9H", "keep; keep; keep; call H; took; 9D"),
            "JC",
            "Your partner’s 9♦ is winning for now. Short-suit yourself in clubs, so you can trump "
            "them.",
        ),
    ],
)
def test_the_plain_reason_fits_the_position(view, move, line):
    move = read_move(move)
    assert said(Reason(view, move, None, plain_cause(view, move))) == line


def test_what_both_discards_keep_is_no_reason_for_one():
    view = seen(TWO_HANDED, 0, "JD AS JS QH 9H", "TD", "call D")
    assert "That keeps" not in said(comparing(view, "discard JS", "discard 9H"))


def test_a_discard_that_empties_a_suit_is_put_down_to_that():
    view = seen(EXCHANGE, 0, "JC 9C AH 9H 9S", "QC", "keep; keep; keep; call C")
    assert said(comparing(view, "discard 9S", "discard 9H")).startswith("Short-suit yourself")


def test_trumping_high_names_the_card_that_could_overtrump():
    view = seen(CLASSIC, 1, "JD AH KH TH KC", "JH", "pass; call H; took; AC; KC; QD; QC")
    assert said(comparing(view, "KH", "TH")).startswith("10♥ could lose to Q♥, and K♥ can’t.")


def test_a_defender_is_not_warned_off_a_trump_lead_that_nobody_would_make():
    moves = "keep; keep; keep; pass; pass; pass; pass; pass; call D"
    reason = hint(seen(EXCHANGE, 0, "QD AS KS KH JC", "QC", moves), "AS").reason
    assert str(reason.rival) != "QD" and "trump lead" not in said(reason)


def test_a_caller_who_is_told_to_lead_a_loser_hears_that_pulling_trump_is_as_good():
    view = seen(TWO_HANDED, 1, "JD TD 9D JS 9C", "QH", "pass; pass; call D")
    assert said(hint(view, "JS", gap=0).reason).endswith("you could just as well lead J♦.")


def test_a_caller_who_is_told_to_lead_a_loser_hears_what_pulling_trump_would_risk():
    view = seen(TWO_HANDED, 1, "JD KD QD 9D JS", "QH", "pass; pass; call D")
    best, *rest = with_figures(view, "JS", -0.01)
    assert said(finish(explained(view, (best, *rest))).reason).endswith(
        "With J♠ you are sure to make it, and with J♦ you aren’t."
    )


def test_a_hint_does_not_bring_up_letting_a_partner_down():
    view = seen(EXCHANGE, 1, "JD QH KS TS JC", "9H", "keep; keep; keep; call H; took; 9D")
    best, *rest = with_figures(view, "JC", -0.01)
    advice = finish(explained(view, (best._replace(loyalty=0.1), *rest)))
    assert advice.reason_against(read_move("QH")).cause.kind is Why.LOYAL_PLAY
    assert "partner down" not in said(advice.reason)


def test_a_card_thrown_away_to_avoid_a_euchre_says_so():
    moves = "call S; discard 9D; dummy; buried; together; together; JS; QS; 9S; AD; JC"
    view = seen(CUTTHROAT, 0, "9S 9D KD TD TC", "KS", moves, (3, 8, 8))
    king, ten = with_figures(view, "KD", 0)
    ten = ten._replace(endings=tuple(each + 0.01 for each in king.endings))
    [reason] = finish(reasons_for(view, [king, ten], lambda _: True))
    assert said(reason).startswith("A euchre would win your partner the game")


def test_a_good_hand_is_called_for_its_cards_even_if_a_defender_wont_help():
    view = seen(CLASSIC, 2, "JS JC AS AH 9D", "KS", scores=(0, 9, 3))
    assert comparing(view, "call S", "pass").cause.kind is Why.STRONG_ENOUGH


def test_a_swap_is_not_put_down_to_another_players_call():
    view = seen(EXCHANGE, 0, "QS AH QH KC QD")
    swap, keep = read_move("swap"), read_move("keep")
    theirs, own = Effect(Fate.YOU_EUCHRE, 0.08, 0.03, 1), Effect(Fate.YOU_MAKE_IT, 0.3, 0.1, 0)
    reason = Reason(view, swap, keep, effects=(theirs, own))
    assert bid_reason(reason, estimate(swap, 0.4), estimate(keep, 0.3)).effects == (own,)


@pytest.mark.parametrize("cards", ["AS 9S KD TC 9C", "AS KS QH AC QC"])
def test_of_two_suits_as_long_the_higher_is_the_best(cards):
    assert best_suit(seen(EXCHANGE, 0, cards), SUITS).suit == "S"


def test_a_pass_owns_up_to_the_aces_that_tempt_a_call():
    view = seen(CLASSIC, 2, "AS JH 9H JC AD", "TH")
    cause = Cause(Why.TOO_THIN, strengths=(strength_if_called(view, "H"),))
    assert said(Reason(view, read_move("pass"), None, cause)) == (
        "In hearts you would have only the right bower and one more trump, and two off aces don’t "
        "make up for it."
    )
