"""The search's fast kernel against the engine."""

from functools import cache
from random import Random

import pytest

from euchre3.ai.kernel.card_sets import PLACE
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.score.endings import points_by_ending
from tests.ai.positions import MANY_RULES, acting, shared_decisions
from tests.support import random_states


def late_hands(rules, count):
    """Hands of random play, with three tricks to go."""
    rng, found = Random(1), []
    while len(found) < count:
        found += [s for s in random_states(rules, rng) if len(s.board.tricks) == 2][:1]
    return found


def possible_points(hand, state):
    """The points of every way to play on, checking the kernel at each turn."""
    if hand.to_act is None:
        assert state.ending is not None
        found = {hand.points}
    else:
        assert state.seat == hand.to_act
        place = PLACE[hand.board.trump]
        held = sum(1 << place[card] for card in acting(hand).cards)
        assert held & state.led or held == sum(1 << place[m.card] for m in hand.legal_moves())
        found = set()
        for move in hand.legal_moves():
            assert state.led >> place[move.card] & 1 or not held & state.led
            found |= possible_points(hand.play(move), state.after(place[move.card]))
    if state.ending is not None:
        assert found == {points_by_ending(hand.board.rules)[state.ending]}
    return found


@pytest.mark.parametrize("rules", MANY_RULES, ids=repr)
def test_every_line_of_play_ends_as_in_the_engine(rules):
    for hand in late_hands(rules, 5):
        assert possible_points(hand, EncodedView(acting(hand)).trick_states[-1])


@pytest.mark.parametrize("rules", [MANY_RULES[0], MANY_RULES[4]], ids=repr)
def test_cards_taken_as_equal_win_the_same_tricks(rules):
    @cache
    def makers_tricks(hand):
        if hand.to_act is None:
            return hand.board.maker_tricks
        best = max if hand.to_act == hand.board.called.maker else min
        return best(makers_tricks(hand.play(move)) for move in hand.legal_moves())

    merged = 0
    for hand in shared_decisions(rules):
        if len(hand.board.tricks) >= 2:
            encoded = EncodedView(acting(hand))
            for move in hand.legal_moves():
                other = encoded.standing_for(move)
                if other != move:
                    merged += 1
                    assert makers_tricks(hand.play(move)) == makers_tricks(hand.play(other))
    assert merged > 5
