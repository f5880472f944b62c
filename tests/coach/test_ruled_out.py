"""Moves that the coach never advises, whatever their figures: unsound cards, and spoiling."""

import pytest

from euchre3.ai.proof.flaws import Fault, Flaw, flaws
from euchre3.ai.score.endings import MADE, ending_for
from euchre3.ai.search.evaluate import evaluate
from euchre3.ai.search.playouts import Playout
from euchre3.coach.advice import Advice, advise, explained, searched
from euchre3.coach.marks import Mark
from euchre3.coach.reasons.facts import Reason, Why
from euchre3.coach.review import GLANCE, Decision, Grade, graded, judge
from euchre3.coach.work import finish
from euchre3.engine.board import Phase
from euchre3.engine.moves import ALONE, PLAY, TOGETHER
from euchre3.words.figures import legend, option_note
from euchre3.words.grades import comment
from euchre3.words.reasons import word_reason
from tests.ai.positions import CASES, acting, last, position_of, shared_decisions
from tests.coach.samples import CRUX, estimate, euchre_or_duck
from tests.support import CUTTHROAT, deal


def said(found):
    return str(comment(found.decision, Mark.of(found)))


def verdict(advice, move):
    return graded(Decision(1, 0, advice.view, move), advice)


@pytest.mark.parametrize(
    "case", [c for c in CASES if c["right"][0] in PLAY], ids=lambda c: c["why"]
)
def test_only_a_right_card_is_advised_and_a_wrong_one_is_at_least_a_slip(case):
    hand = position_of(case)
    # A proof needs no search, but a matter of judgment does.
    advice = finish(advise(acting(hand), budget=1 if flaws(acting(hand)) else GLANCE))
    good = {str(move) for move in hand.legal_moves() if verdict(advice, move).grade.is_good}
    assert str(advice.best.move) in good <= set(case["right"])


def test_every_kind_of_flaw_is_marked_down_and_given_as_the_reason():
    found = set()
    for view in map(acting, shared_decisions(CUTTHROAT)):
        flawed = flaws(view)
        if {flaw.fault for flaw in flawed.values()} - found:
            advice = finish(advise(view, budget=1))
            for move, flaw in flawed.items():
                if advice.option(move).flaw:  # The old custom excuses some.
                    assert not verdict(advice, move).grade.is_good
                    assert verdict(advice, move).reason.flaw == flaw
                    found.add(flaw.fault)
    assert found == set(Fault)


def test_a_result_that_is_said_to_be_sure_is_sure_in_the_figures(monkeypatch):
    merely_made = Playout(ending_for(0, MADE))
    monkeypatch.setattr("euchre3.ai.search.evaluate.playout_of", lambda *_: merely_made)
    [case] = [each for each in CASES if "Any trump but the ten" in each["why"]]
    found = last(evaluate(acting(position_of(case)), 0, budget=1))
    assert {str(each.move) for each in found if each.march > 0.999} == set(case["right"])


def test_an_unsound_card_with_the_better_figure_is_a_slip_that_costs_nothing():
    unsound = estimate(PLAY["9S"], 0.6, 0.2)._replace(flaw=Flaw(Fault.DOMINATED))
    reason = Reason(acting(CRUX), PLAY["AS"], unsound.move)
    advice = Advice(reason.view, (estimate(reason.move, 0.5), unsound), (reason,))
    slip = verdict(advice, unsound.move)
    assert (slip.grade, slip.cost, said(slip)) == (Grade.SLIP, 0, "Better: Play A♠.")
    assert option_note(advice, unsound) == "risky" and "whatever its numbers" in legend(advice)


def test_a_loyal_table_is_advised_to_euchre_and_told_that_ducking_wins_more():
    view = acting(euchre_or_duck())
    advice = finish(advise(view, budget=100))
    euchre, duck = advice.options
    assert (str(euchre.move), option_note(advice, duck)) == ("9H", "disloyal")
    assert duck.win > euchre.win
    assert str(word_reason(advice.reasons[0])).startswith(
        "At this score it may pay to play K♠, but"
    )
    assert said(verdict(advice, duck.move)) == "It lets your partner down. Better: Play 9♥."


@pytest.mark.parametrize(
    ("scores", "ruthless", "kind"),
    [((0, 7, 4), True, Why.EUCHRE_HELPS_PARTNER), ((0, 8, 4), False, Why.EUCHRE_WINS_FOR_PARTNER)],
)
def test_ducking_is_right_at_a_ruthless_table_and_by_the_old_custom(scores, ruthless, kind):
    euchre = finish(judge(Decision(1, 0, acting(euchre_or_duck(scores)), PLAY["9H"], ruthless)))
    assert (euchre.grade.is_good, euchre.reason.cause.kind) == (False, kind)


def test_only_a_ruthless_table_is_advised_to_shut_a_partner_out():
    hands = ("JH AH 9C TC AS", "9S TS 9D TD QC", "")
    hand = deal(CUTTHROAT, 2, hands=hands, upcard="9H", moves="call H", scores=(0, 3, 8))
    while hand.board.phase is not Phase.DEFEND:
        hand = hand.play(hand.legal_moves()[0])
    loyal, ruthless = (finish(advise(acting(hand), budget=500, ruthless=r)) for r in (False, True))
    assert (loyal.best.move, ruthless.best.move) == (TOGETHER, ALONE)
    assert loyal.spoils(ALONE) and loyal.reason.cause.kind is Why.LOYAL_TOGETHER
    assert verdict(loyal, TOGETHER).grade.is_good and not verdict(loyal, ALONE).grade.is_mistake


def test_the_words_own_up_when_the_figures_favor_an_unsound_card():
    view = acting(CRUX)
    ace, nine = finish(searched(view, budget=1, seed=0))
    advice = finish(explained(view, (ace, nine._replace(win=ace.win + 0.01))))
    assert str(word_reason(advice.reasons[0])).startswith("It’s a needless risk to play 9♠")
