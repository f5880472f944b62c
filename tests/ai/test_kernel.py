"""The search's fast kernel against the engine."""

from functools import cache
from random import Random

import pytest

from euchre3.ai.beliefs import Deal
from euchre3.ai.endings import points_by_ending
from euchre3.ai.features import Pocket
from euchre3.ai.masks import PLACE, mask_of
from euchre3.ai.playouts import play_out
from euchre3.ai.position import Position
from euchre3.engine.board import SEATS, Phase
from tests.ai.positions import MANY_RULES, acting, decisions
from tests.support import random_states


def late_hands(rules, count):
    """Hands of random play, with three tricks to go."""
    rng, found = Random(1), []
    while len(found) < count:
        found += [s for s in random_states(rules, rng) if len(s.board.tricks) == 2][:1]
    return found


def possible_points(hand, spot):
    """The points of every way to play on, checking the kernel at each turn."""
    if hand.to_act is None:
        assert spot.ending is not None
        found = {hand.points}
    else:
        assert spot.seat == hand.to_act
        place = PLACE[hand.board.trump]
        held = sum(1 << place[card] for card in acting(hand).cards)
        assert held & spot.led or held == sum(1 << place[m.card] for m in hand.legal_moves())
        found = set()
        for move in hand.legal_moves():
            assert spot.led >> place[move.card] & 1 or not held & spot.led
            found |= possible_points(hand.play(move), spot.after(place[move.card]))
    if spot.ending is not None:
        assert found == {points_by_ending(hand.board.rules)[spot.ending]}
    return found


@pytest.mark.parametrize("rules", MANY_RULES, ids=repr)
def test_every_line_of_play_ends_as_in_the_engine(rules):
    for hand in late_hands(rules, 15):
        assert possible_points(hand, Position(acting(hand)).spots[-1])


@pytest.mark.parametrize("rules", [MANY_RULES[0], MANY_RULES[4]], ids=repr)
def test_cards_taken_as_equal_win_the_same_tricks(rules):
    @cache
    def makers_tricks(hand):
        if hand.to_act is None:
            return hand.board.maker_tricks
        best = max if hand.to_act == hand.board.called.maker else min
        return best(makers_tricks(hand.play(move)) for move in hand.legal_moves())

    merged = 0
    for hand in decisions(rules, 4, hands=80):
        if len(hand.board.tricks) >= 2:
            position = Position(acting(hand))
            for move in hand.legal_moves():
                other = position.standing_for(move)
                if other != move:
                    merged += 1
                    assert makers_tricks(hand.play(move)) == makers_tricks(hand.play(other))
    assert merged > 20


@pytest.mark.parametrize("rules", MANY_RULES, ids=repr)
def test_a_playout_is_the_networks_playing_the_engine_from_their_views(rules):
    rng, phases = Random(5), set()
    for hand in decisions(rules, 5, hands=12):
        position, move = Position(acting(hand)), rng.choice(hand.legal_moves())
        pockets = tuple(Pocket.of(hand.view(seat)) for seat in SEATS)
        deal = Deal(1, pockets, (position.policy,) * 3, mask_of(hand.extra), hand.deck[20])
        end = hand.play(move)
        while end.to_act is not None:
            values = Position(acting(end)).values()
            end = end.play(max(values, key=values.get))
        assert points_by_ending(rules)[play_out(position, deal, move)] == end.points
        phases.add(hand.board.phase)
    assert phases >= {Phase.ROUND_ONE, Phase.DISCARD, Phase.PLAY}
