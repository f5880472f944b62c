from random import Random
from statistics import fmean

import pytest

from euchre3.ai.search.likely_hand import likely_hand
from euchre3.coach.work import finish
from euchre3.engine.cards import SUIT_UNDER
from euchre3.engine.hidden_cards import complete
from tests.ai.positions import EVERY_SEATING, MANY_RULES, acting, decisions
from tests.support import EXCHANGE, deal, random_states


@pytest.mark.parametrize("rules", EVERY_SEATING, ids=repr)
def test_any_seat_at_any_moment_of_any_play_gets_its_own_view_back(rules, monkeypatch):
    monkeypatch.setattr("euchre3.ai.search.likely_hand.BUDGET", 1)
    rng = Random(1)
    for seed in range(3):
        for hand in random_states(rules, rng):
            view = hand.view(rng.randrange(len(rules.seats)))
            assert finish(likely_hand(view, seed)).view(view.seat) == view


def test_the_deal_gives_the_same_view_and_follows_from_the_seed():
    for rules in MANY_RULES:
        view = acting(Random(1).choice(decisions(rules, 2, hands=2)))
        hand = finish(likely_hand(view, 1))
        assert hand.view(view.seat) == view
    assert finish(likely_hand(view, 1)) == hand != finish(likely_hand(view, 2))


def test_a_maker_is_dealt_a_hand_worth_calling_on():
    view = deal(EXCHANGE, moves="keep;" * 3 + "pass;" * 3 + "call H").view(0)

    def trumps(hands):
        return fmean(
            sum(SUIT_UNDER["H"][card] == "H" for card in hand.holdings[2].cards) for hand in hands
        )

    likely = [finish(likely_hand(view, seed)) for seed in range(8)]
    assert trumps(likely) > trumps(complete(view, Random(seed)) for seed in range(100)) + 0.75
