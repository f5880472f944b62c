import pytest

from euchre3.coach.advice import reason_for
from euchre3.coach.reasons.facts import Reason, Strength, Why
from euchre3.ui.words.reasons import word_reason
from tests.ai.positions import acting
from tests.coach.samples import varied_positions


def test_every_kind_is_worded_in_a_sentence_that_shows_its_cards():
    worded = set()
    for hand in varied_positions():
        for move in hand.legal_moves()[:7]:
            reason = reason_for(acting(hand), move)
            phrase, claims = word_reason(reason), reason.claims()
            worded |= {claim.kind for claim in claims}
            shown = sorted(part.value for part in phrase.parts if part.kind == "card")
            assert shown == sorted(c for claim in claims for c in (claim.card, claim.other) if c)
            # A premise opens the sentence, and only a premise does.
            for claim in claims:
                opening = str(word_reason(claim._replace(premise=None)))[0]
                assert (opening in ",; ") == bool(claim.premise)
    assert worded == set(Why)


HELD = Reason(Why.HOLDS, strength=Strength(3, True, True, 1))


@pytest.mark.parametrize(
    ("reason", "sentence"),
    [
        (Reason(Why.JACKS_AND_ACES, counts=(1, 0)), "You hold one jack and no aces."),
        (Reason(Why.TRUMPS, "TH", "AC"), "10♥ trumps A♣."),
        (
            Reason(Why.LONE_BONUS, points=(4, 2), premise=HELD),
            "You hold three trumps (with both bowers) and one side ace; "
            "all five tricks alone score 4 rather than 2.",
        ),
        (
            Reason(Why.BURY_KEEPS, strength=Strength(1, False, True, 2), counts=(3,)),
            "That keeps one trump (with the left bower) and two side aces, in three suits.",
        ),
        (
            Reason(Why.LEAD_MAKES_VOID, "9D", "JD", "D"),
            "Without 9♦ you have no diamonds (J♦ is a trump), so you can trump them.",
        ),
    ],
)
def test_each_fact_goes_in_its_place(reason, sentence):
    assert str(word_reason(reason)) == sentence
