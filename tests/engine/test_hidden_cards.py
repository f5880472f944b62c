from random import Random

from hypothesis import given

from euchre3.engine.hidden_cards import might_hold, out_of_play
from tests.support import any_rules, random_states, seeds


@given(any_rules(), seeds)
def test_the_count_is_never_wrong(rules, seed):
    for hand in random_states(rules, Random(seed)):
        held = {card for holding in hand.holdings for card in holding.cards}
        assert not out_of_play(hand.view(0)) & held
        if hand.board.trick.cards:
            assert might_hold(hand.view(0), 1) >= set(hand.holdings[1].cards)
