"""These positions have an answer that doesn't depend on how well the networks play."""

from random import Random
from types import SimpleNamespace

import pytest

from euchre3.coach import advice as advising
from euchre3.coach.advice import Advice, advise, searched
from euchre3.coach.work import finish
from euchre3.engine.hidden_cards import complete
from euchre3.engine.moves import PLAY
from tests.ai.positions import MANY_RULES, acting, decisions
from tests.coach.samples import CLASSIC, CRUX, estimate, seen


def test_advice_values_every_option_from_the_view_alone():
    rng, by_phase = Random(0), {}
    for rules in MANY_RULES[::2]:
        by_phase |= {hand.board.phase: hand for hand in decisions(rules, seed=1, hands=3)}
    assert len(by_phase) == 8
    for hand in by_phase.values():
        view, legal = acting(hand), hand.legal_moves()
        advice = finish(advise(view, legal[-1], budget=200))
        moves = [option.move for option in advice.options]
        assert {legal[-1]} <= set(moves) <= set(legal)
        assert len(set(moves)) == len(moves) >= min(len(legal), 5 if len(legal) > 7 else 7)
        assert advice.as_good(advice.best.move)
        assert [reason.rival for reason in advice.reasons] == moves[1:]
        assert not any(option.sample for option in advice.options)
        ranks = [(option.is_ruled_out, -option.aim) for option in advice.options[1:]]
        assert ranks == sorted(ranks)
        assert finish(advise(acting(complete(view, rng)), legal[-1], budget=200)) == advice


def test_the_only_way_to_make_the_bid_is_advised():
    advice = finish(advise(acting(CRUX), budget=300))
    right, wrong = advice.options
    assert (str(right.move), right.made, right.points) == ("AS", pytest.approx(1), pytest.approx(1))
    assert (wrong.euchred, wrong.points) == (pytest.approx(1), 0)
    assert not advice.as_good(wrong.move)
    assert advice.shortfall(wrong.move)[0] == right.win - wrong.win > 0.05


@pytest.mark.parametrize(
    ("network_error", "taught_error", "advised"),
    [(0.03, 0.03, "AS"), (0.03, 0.01, "QC"), (0.01, 0.01, "9D")],
)
def test_among_close_moves_the_taught_one_comes_first_and_then_the_networks(
    monkeypatch, network_error, taught_error, advised
):
    view = seen(CLASSIC, 2, "AS 9S 9D TC QC", "9H", "pass; call H; took")
    strong = SimpleNamespace(think=lambda _: iter([PLAY["QC"]]))
    figures = (("9D", 0.54, 0), ("QC", 0.5, network_error), ("AS", 0.49, taught_error))
    found = tuple(estimate(PLAY[card], *rest) for card, *rest in figures)
    monkeypatch.setattr(advising, "make_bot", lambda *_, **__: strong)
    monkeypatch.setattr(advising, "evaluate", lambda *_: iter([(), found]))
    assert finish(searched(view, budget=1, seed=0))[0].move == PLAY[advised]


def test_options_within_the_noise_are_called_equal():
    figures = [
        ("a", 0.49, 0.01),
        ("b", 0.5, 0),
        ("c", 0.489, 0),
        ("d", 0.45, 0.03),
        ("e", 0.45, 0.02),
    ]
    advice = Advice(None, tuple(estimate(*each) for each in figures))
    assert [move for move in "abcde" if advice.as_good(move)] == list("abcd")


def test_there_is_no_advice_out_of_turn():
    with pytest.raises(ValueError, match="not to act"):
        finish(advise(CRUX.view(1)))
