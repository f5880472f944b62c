"""The cause for one card over another rests on the position alone, and fits only that card."""

from itertools import permutations
from random import Random

import pytest

from benchmarks.coach.claims import CLAIMS, Case
from benchmarks.coach.hands import turns
from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.cards import card_cause
from euchre3.coach.reasons.facts import Reason
from euchre3.engine.notation import read_move
from euchre3.words.reasons import word_reason
from tests.coach.samples import CLASSIC, seen
from tests.support import CUTTHROAT, EXCHANGE, PARTNERS, TWO_HANDED, sample

_CALLER = seen(TWO_HANDED, 1, "JH 9H AC KS 9D", "TS", "pass; pass; call H")
_NO_TRUMP_OUT = seen(TWO_HANDED, 1, "JH JD 9H QC 9D", "TS", "pass; pass; call H; JH; 9S")
_NEXT = "pass; pass; pass; pass; call C"
_THROWING = seen(TWO_HANDED, 0, "KS 9S TC AD QC", "9D", "pass; pass; call H; JH")
_PARTNER_WINS = seen(PARTNERS, 1, "9H KS TS QD 9D", "KH", "pass; call H; took; AC; TC")
_LEADS = [
    (_CALLER, "JH", "AC", "Pull their trump first, before they can trump your A♣."),
    (_CALLER, "JH", "9H", "They can’t beat J♥, and it pulls their trump."),
    (_CALLER, "9H", "JH", "They can’t beat J♥, so keep it to win back the lead."),
    (_CALLER, "AC", "9H", "Save 9♥ to trump in with: lead it, and J♦ could take it."),
    (_CALLER, "9D", "AC", "Hold A♣ back until their trump is gone, so it won’t get trumped."),
    (_CALLER, "KS", "9D", "Try for the trick with K♠: fewer cards can beat it than 9♦."),
    (_NO_TRUMP_OUT, "QC", "JD", "They have no trump left to pull, so save yours."),
    (
        _NO_TRUMP_OUT,
        "JD",
        "QC",
        "Run your trump first: they may throw away the card that beats your Q♣.",
    ),
    (
        seen(TWO_HANDED, 1, "JH 9H AC AS KS", "TS", "pass; pass; call H"),
        "AC",
        "AS",
        "More clubs are still out, so A♣ is likelier to get by than A♠.",
    ),
    (
        seen(CLASSIC, 2, "KD 9D AS KC JC", "JD", "call D; took"),
        "9D",
        "KD",
        "J♦ would beat either, so lead 9♦ and keep K♦.",
    ),
    (
        seen(PARTNERS, 3, "JC AC KH QH QD", "9S", f"{_NEXT}; JC; TC; 9C; KC"),
        "KH",
        "QD",
        "Lead K♥ to force out A♥, which would make your Q♥ high.",
    ),
    (
        seen(PARTNERS, 3, "JC AC AH QH QD", "9S", f"{_NEXT}; AH; 9H; 9D; TH"),
        "QH",
        "QD",
        "Your partner is out of hearts, and may be able to trump.",
    ),
    (
        seen(
            TWO_HANDED,
            0,
            "JS KH KC KD JH",
            "9S",
            "pass; call S; discard JH; KS; JS; KH; QH; KC; 9D",
        ),
        "KD",
        "9S",
        "Save 9♠ for the last trick, when only a higher trump can beat it.",
    ),
]
_FOLLOWS = [
    (_THROWING, "TC", "AD", "You can’t beat J♥. Hold on to A♦, since they have no higher diamond."),
    (_THROWING, "9S", "KS", "You can’t beat J♥. Let 9♠ go, and hold on to the better card, K♠."),
    (
        _THROWING,
        "TC",
        "9S",
        "You can’t beat J♥. Keep 9♠ to guard K♠, which on its own could fall to A♠.",
    ),
    (_PARTNER_WINS, "9D", "9H", "Your partner’s A♣ is winning. Save 9♥ for a later trick."),
    (
        seen(PARTNERS, 2, "JS QC TC 9C 9D", "AS", "call S; took; TH"),
        "9D",
        "JS",
        "They can’t beat J♠ whenever you play it, so give your partner a chance at this trick.",
    ),
    (
        seen(TWO_HANDED, 0, "JD QH 9H AD 9D", "9S", "pass; pass; call H; KS"),
        "9H",
        "JD",
        "You only need 9♥ to beat K♠, so save J♦ for a later trick.",
    ),
]


@pytest.mark.parametrize(("view", "move", "rival", "line"), [*_LEADS, *_FOLLOWS])
def test_a_card_is_given_the_reason_that_a_player_would_give(view, move, rival, line):
    move, rival = read_move(move), read_move(rival)
    cause = card_cause(view, move, rival)
    assert str(word_reason(Reason(view, move, None, cause))) == line
    assert CLAIMS[cause.kind](Case(view, move, rival, [], []), cause)
    assert not CLAIMS[cause.kind](Case(view, rival, move, [], []), cause)


def test_saving_trump_is_no_reason_for_one_off_suit_lead_over_another():
    view = seen(PARTNERS, 3, "QD TD 9C 9S TS", "KD", "pass; pass; pass; call D; took")
    cause = card_cause(view, read_move("9S"), read_move("9C"))
    assert cause is None or cause.idea is not Idea.SAVING_TRUMP


@pytest.mark.parametrize("rules", [CUTTHROAT, EXCHANGE, PARTNERS, TWO_HANDED], ids=lambda r: r.game)
def test_the_cause_for_any_card_over_any_other_is_true(rules):
    kinds = set()
    for seed in range(sample(4, thorough=60)):
        for _, view, _ in turns(Random(seed), rules, "casual"):
            moves = [move for move in view.legal_moves() if move.cards][:6]
            for move, rival in permutations(moves, 2):
                if cause := card_cause(view, move, rival):
                    words = word_reason(Reason(view, move, rival, cause))
                    assert CLAIMS[cause.kind](Case(view, move, rival, [], []), cause), str(words)
                    kinds.add(cause.kind)
    assert len(kinds) > 10
