from random import Random
from statistics import fmean

from euchre3.coach.filling_in import plausible_hand
from euchre3.coach.work import finish
from euchre3.engine.cards import SUIT_UNDER
from euchre3.engine.hidden_cards import complete
from tests.ai.positions import MANY_RULES, acting, decisions
from tests.support import EXCHANGE, deal


def test_the_deal_gives_the_same_view_and_follows_from_the_seed():
    for rules in MANY_RULES:
        view = acting(Random(1).choice(list(decisions(rules, seed=2))))
        hand = finish(plausible_hand(view, 1))
        assert hand.view(view.seat) == view
    assert finish(plausible_hand(view, 1)) == hand != finish(plausible_hand(view, 2))


def test_a_maker_is_dealt_a_hand_worth_calling_on():
    view = deal(EXCHANGE, moves="keep;" * 3 + "pass;" * 3 + "call H").view(0)

    def trumps(hands):
        return fmean(
            sum(SUIT_UNDER["H"][card] == "H" for card in hand.holdings[2].cards) for hand in hands
        )

    plausible = [finish(plausible_hand(view, seed)) for seed in range(8)]
    assert trumps(plausible) > trumps(complete(view, Random(seed)) for seed in range(100)) + 0.75
