"""Hints give the reason that a club player would, against a move that might tempt one."""

import pytest

from euchre3 import Rules
from euchre3.coach.advice import advise, explained
from euchre3.coach.habits import is_foolish, taught_move
from euchre3.coach.reasons.bidding import bid_reason
from euchre3.coach.reasons.compare import reasons_for
from euchre3.coach.reasons.counts import count_to_call
from euchre3.coach.reasons.facts import Cause, Effect, Fate, Reason, Why
from euchre3.coach.reasons.measures import best_suit, strength_if_called
from euchre3.coach.reasons.plain import plain_cause
from euchre3.coach.work import finish
from euchre3.engine.cards import SUITS
from euchre3.engine.moves import PLAY
from euchre3.engine.notation import read_move
from tests.coach.samples import CLASSIC, comparing, estimate, seen, with_figures
from tests.coach.test_hints import hint, said
from tests.support import CUTTHROAT, EXCHANGE, PARTNERS, TWO_HANDED, deal, play

_FOUR_LOST = "pass; call H; took; AD; 9H; AC; 9C; KS; JS; KH"


@pytest.mark.parametrize(
    ("view", "move", "line"),
    [
        (
            seen(TWO_HANDED, 0, "JD AS 9S QC JC", "TD", "call D"),
            "discard JC",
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
            "That leaves K♥ as your only heart, and after it you can trump hearts.",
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
            "Don’t trump in: with Q♥ to guard it, J♦ can outlast the right.",
        ),
        (
            seen(TWO_HANDED, 1, "AD 9C JS KC KD", "KH", _FOUR_LOST),
            "KD",
            "You can’t beat K♥. Throw off K♦, since the caller can’t have a diamond left.",
        ),
        (
            seen(TWO_HANDED, 1, "AD 9C JS TD KD", "KH", _FOUR_LOST),
            "TD",
            "You can’t beat K♥. You have nothing left to beat them with, so throw off 10♦. "
            "K♦ is no good now, since the caller can’t have a diamond left.",
        ),
        (
            seen(PARTNERS, 3, "QD TD JC QH 9H", "JD", "pass; pass; pass; call D; took"),
            "JC",
            "Short-suit yourself in clubs, so you can trump them.",
        ),
        (
            seen(PARTNERS, 3, "JD 9H KS QS KD", "QD", "pass; pass; pass; pass; call H"),
            "KD",
            "Save J♦ to trump in with: lead it, and J♥ could take it.",
        ),
        (
            seen(PARTNERS, 2, "AS JS TH KC TC", "KD", "call D; took; TS"),
            "AS",
            "They have no higher spade, so A♠ wins unless it gets trumped.",
        ),
        (
            seen(PARTNERS, 1, "JH AD 9D KD TD", "QD", "call D; took; AC; TC"),
            "9D",
            "You have to beat your partner’s A♣, so use your lowest card.",
        ),
        (
            seen(
                TWO_HANDED,
                0,
                "9H 9D TD AS AC",
                "TH",
                "call H; discard 9D; JH; 9H; JD; TH; AD; TD; AH",
            ),
            "AC",
            "You can’t beat A♥, so throw off A♣. It’s a guess which to keep.",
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
    assert said(finish(explained(view, (best, *rest))).reason) == (
        "Don’t risk a sure point to try for more. "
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


def test_a_swap_is_not_put_down_to_another_players_call_or_a_rare_ending():
    view = seen(EXCHANGE, 0, "QS AH QH KC QD")
    swap, keep = read_move("swap"), read_move("keep")
    theirs, own = Effect(Fate.YOU_EUCHRE, 0.08, 0.03, 1), Effect(Fate.YOU_MAKE_IT, 0.3, 0.1, 0)
    rare = Effect(Fate.YOU_ARE_EUCHRED, 0, 0.01, 0)
    reason = Reason(view, swap, keep, effects=(theirs, rare, own))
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


def test_throwing_off_the_only_card_that_could_win_is_foolish():
    moves = "pass; pass; call D; took; 9S; AS; 9D; KD; QD; JD; JH; TD"
    view = seen(CLASSIC, 2, "9S QD JS TS KH", "AD", moves)
    assert is_foolish(view, read_move("KH")) and not is_foolish(view, read_move("TS"))


@pytest.mark.parametrize(
    ("view", "suit", "count"),
    [
        (seen(CUTTHROAT, 2, "JH TH AC QS 9D", "AH"), "H", 5),
        (seen(CUTTHROAT, 1, "JH TH AC QS 9D", "AH", "pass"), "H", 0),
        (seen(CLASSIC, 2, "JH TH AC QS 9D", "9H"), "H", 9),
        (seen(CLASSIC, 2, "JH TH AC QS 9D", "9H", "pass; pass; pass"), "D", 7),
        (seen(CLASSIC, 2, "JH TH AC QS 9D", "9H", "pass; pass; pass"), "S", 8),
        (seen(EXCHANGE, 0, "JH TH AC QS 9D", "9H", "keep; swap; keep"), "H", 7),
        (seen(EXCHANGE, 0, "JH TH AC QS 9D", "9H", "keep; keep; keep"), "H", 8),
        (seen(PARTNERS, 0, "JH TH AC QS 9S", "9H", "pass; pass; pass"), "H", 6),
        (seen(PARTNERS, 0, "JD TH AD KD 9S", "9H", "pass; pass; pass"), "H", 7),
        (seen(TWO_HANDED, 1, "JH TH AC QS 9D", "9H"), "H", 10),
    ],
)
def test_a_usual_call_takes_the_count_that_learn_gives(view, suit, count):
    assert count_to_call(view, strength_if_called(view, suit)) == count


def test_three_with_a_bower_is_no_usual_call_where_the_count_is_higher():
    view = seen(CLASSIC, 2, "JH QH 9H TS 9C", "9D", "pass; pass; pass")
    assert "you would usually call" in said(comparing(view, "pass", "call H"))
    view = seen(CLASSIC, 2, "JD QH 9H TS 9C", "AS", "pass; pass; pass")
    words = said(comparing(view, "pass", "call H"))
    assert words.startswith("From this seat it takes more than the left bower and two more trump")


@pytest.mark.parametrize("loner", [0, 0.02, 0.2])
def test_a_hopeless_call_at_9_to_7_is_the_safety_call_however_rare_the_loner(monkeypatch, loner):
    monkeypatch.setattr("euchre3.coach.reasons.bidding._Bid.loner_after_a_pass", lambda _: loner)
    view = seen(PARTNERS, 3, "KC 9C QS TS 9D", "TH", scores=(9, 7, 9, 7))
    reason = comparing(view, "call H", "pass")
    assert reason.cause.kind is Why.SAFETY_CALL
    assert ("makes a loner" in said(reason)) == (loner == 0.2)


def test_throwing_off_the_last_card_that_could_win_is_never_just_as_good():
    hands = ("9S QS TS KD TD", "AS 9C TC QC KC", "QH JH JD KH 9D")
    bids = "pass; pass; call H; discard 9D; dummy"
    hand = deal(Rules("cutthroat"), 2, hands=hands, upcard="AH", moves=bids)
    buried = " ".join(card for card in hand.view(2).cards if card not in "QH JH JD KH AH")
    hand = play(hand, f"bury {buried}; together; together; 9S; AS; QH; JH; TD; 9C; JD")
    assert PLAY["KD"] in finish(advise(hand.view(0), budget=200)).foolish


@pytest.mark.parametrize(
    ("view", "move", "rival", "line"),
    [
        (
            seen(PARTNERS, 3, "JS QH AC TC TD", "9C"),
            "pass",
            "call C",
            "From this seat it takes more than the left bower and two more trump to call clubs.",
        ),
        (
            seen(TWO_HANDED, 0, "JH TH AC JD 9D", "JS", "pass"),
            "pass",
            "call S",
            "You’re stronger in hearts, and may get to call them in round two.",
        ),
        (
            seen(CLASSIC, 0, "KH 9H AC 9C AD", "QD", "pass; pass; pass; pass; pass"),
            "call C",
            "call H",
            "You’re stuck, and in clubs you hold two trump and an off ace.",
        ),
        (
            seen(EXCHANGE, 0, "AS QS KD AC 9C"),
            "keep",
            "swap",
            "You have two aces, which can take tricks whatever is trump.",
        ),
        (
            seen(TWO_HANDED, 0, "KS QH TH 9H KC", "TC", "pass"),
            "call C",
            "pass",
            "with two trump, counting the upcard, but a pass would let them pick trump.",
        ),
        (
            seen(EXCHANGE, 1, "KS QS TH 9H KC", "TD", "keep; keep; keep" + "; pass" * 5),
            "call S",
            "pass",
            "It’s a light call, with two trump.",
        ),
    ],
)
def test_a_bid_is_put_down_to_what_a_player_would_look_at(view, move, rival, line):
    move, rival = read_move(move), read_move(rival)
    reason = bid_reason(Reason(view, move, rival), estimate(move, 0.5), estimate(rival, 0.4))
    assert said(reason).endswith(line)


def test_a_usual_call_that_could_lose_the_game_is_passed_for_that():
    view = seen(PARTNERS, 2, "TS QH QC JC AD", "9S", "pass", (6, 9, 6, 9))
    passing, call = read_move("pass"), read_move("call S")
    reason = Reason(view, passing, call, effects=(Effect(Fate.YOU_ARE_EUCHRED, 0, 0.33, 0),))
    found = bid_reason(reason, estimate(passing, 0.2), estimate(call, 0.1))
    assert found.cause.kind is Why.EUCHRE_LOSES


def test_the_top_trump_is_the_taught_lead_to_a_partner_who_called():
    moves = "pass; pass; pass; pass; pass; call S; QS; KS; TS; 9S; 9H; QH; KH; JH"
    assert taught_move(seen(PARTNERS, 0, "JS 9S KH TH TD", "QD", moves)) == PLAY["JS"]


def test_a_threat_that_a_proof_names_is_not_named_twice():
    view = seen(TWO_HANDED, 0, "JD AH TH AD QD", "9H", "pass; call H; discard QD; KS; 9H")
    advice = finish(explained(view, with_figures(view, "JD", 0.05)))
    assert said(advice.reason_against(PLAY["TH"])) == (
        "With J♦ you are sure to make it; if you lead 10♥, it could lose to K♥."
    )
