import pytest

from euchre3.ai.proof.flaws import Fault, Flaw
from euchre3.coach.reasons.facts import Cause, Effect, Fate, Reason, Strength, Why
from euchre3.engine.moves import CALL, CALL_ALONE, KEEP, PASS, PLAY, SWAP
from euchre3.engine.phrase import Part, typed_name
from euchre3.words.figures import cells, columns, legend
from euchre3.words.reasons import word_reason
from tests.ai.positions import acting
from tests.coach.samples import CRUX, estimate, made_up_advice
from tests.support import CUTTHROAT, EXCHANGE, PARTNERS, TWO_HANDED, deal

BID = acting(deal(CUTTHROAT, upcard="9H"))
SOUND, BARE = Strength("H", 3, True, False, 1), Strength("H", 0, False, False, 2)
THEY_MARCH = Effect(Fate.THEY_MARCH, 0, 0.48, maker=1)


@pytest.mark.parametrize("kind", Why)
def test_every_kind_of_cause_is_a_sentence(kind):
    cause = Cause(kind, None, "AS", "9S", "S", 1, (SOUND, SOUND), (4, 2), "KS")
    words = str(word_reason(Reason(acting(CRUX), PLAY["AS"], PLAY["9S"], cause)))
    assert words.endswith(".") and not words[0].islower() and not {*"{}"} & {*words}


@pytest.mark.parametrize(
    ("reason", "sentence"),
    [
        (
            Reason(
                BID,
                CALL["H"],
                PASS,
                Cause(Why.STRONG_ENOUGH, strengths=(SOUND,)),
                (Effect(Fate.YOU_MAKE_IT, 0.8, 0, maker=0), THEY_MARCH),
            ),
            "You have enough to call, with the right bower, two more trump and an off ace. "
            "You make it 80% of the time; if you pass, the player on your left calls and takes all "
            "five 48% of the time.",
        ),
        (
            Reason(
                BID,
                PASS,
                CALL["H"],
                Cause(Why.TOO_THIN, strengths=(BARE,)),
                (Effect(Fate.YOU_ARE_EUCHRED, 0, 0.7, maker=0),),
            ),
            "In hearts you would have no trump. If you order it up, you get euchred 70% of the "
            "time.",
        ),
        (
            Reason(BID, CALL["H"], CALL_ALONE["H"], None, (Effect(Fate.YOU_MAKE_IT, 0.9, 0.55),)),
            "You make it 90% of the time, compared with 55% if you go alone.",
        ),
        (Reason(acting(deal(EXCHANGE)), KEEP, SWAP, close=True), "You could just as well swap."),
    ],
)
def test_a_reason_names_its_rival_and_gives_each_its_own_figure(reason, sentence):
    assert str(word_reason(reason)) == sentence


@pytest.mark.parametrize(
    ("seat", "flaw", "words"),
    [
        (0, Flaw(Fault.DOMINATED), "9♠ is the better card to have left."),
        (0, Flaw(Fault.RISKS, 3), "With A♠ you are sure to make it, and with 9♠ you aren’t."),
        (0, Flaw(Fault.RISKS, 5), "sure to take all five,"),
        (1, Flaw(Fault.RISKS, 1), "sure to stop the sweep,"),
        (1, Flaw(Fault.CONCEDES, 3), "with it your last chance to get the euchre."),
    ],
)
def test_each_fault_has_its_own_words(seat, flaw, words):
    assert words in str(word_reason(Reason(CRUX.view(seat), PLAY["AS"], PLAY["9S"], flaw=flaw)))


@pytest.mark.parametrize(
    ("rules", "effect", "words"),
    [
        (PARTNERS, Effect(Fate.YOU_MAKE_IT, 0.5, 0, 2), "your partner calls and makes it"),
        (PARTNERS, Effect(Fate.YOU_EUCHRE, 0.5, 0), "the other team calls and gets euchred"),
        (TWO_HANDED, Effect(Fate.YOU_EUCHRE, 0.5, 0, 1), "your opponent calls and gets euchred"),
    ],
)
def test_who_calls_is_named_as_the_game_has_it(rules, effect, words):
    reason = Reason(acting(deal(rules, upcard="9H")), PASS, CALL["H"], effects=(effect,))
    assert str(word_reason(reason)) == f"If you pass, {words} 50% of the time."


def test_a_teams_figures_are_headed_we():
    advice = made_up_advice(acting(deal(PARTNERS)))
    assert columns(advice)[3:] == ("We score", "We sweep", "We’re euchred")
    assert legend(advice).startswith("Win is your team’s chance")


def test_a_typed_name_stays_a_name():
    names = tuple(map(typed_name, ("Al", "<b>bo", "Cy")))
    words = word_reason(Reason(BID, CALL["H"], PASS, effects=(THEY_MARCH,)), names)
    assert str(words) == "If you pass, <b>bo calls and takes all five 48% of the time."
    assert Part("name", "<b>bo") in words.parts


@pytest.mark.parametrize(
    ("view", "figures"),
    [
        (BID, {"You score": "70%", "You sweep": "20%", "You’re euchred": "30%"}),
        (
            acting(deal(CUTTHROAT, 0)),
            {"You score": "30%", "You sweep": "0%", "You’re euchred": "0%"},
        ),
        (acting(CRUX), {"You make it": "70%", "You sweep": "20%", "You’re euchred": "30%"}),
        (
            acting(CRUX.rewound(len(CRUX.moves) - 2)),
            {"You euchre": "30%", "You stop a sweep": "80%"},
        ),
    ],
)
def test_the_same_endings_are_shown_from_each_seats_own_side(view, figures):
    advice = made_up_advice(view)
    row = cells(advice, estimate(PASS, 0.5))
    assert dict(zip(columns(advice)[3:], row[2:], strict=True)) == figures
