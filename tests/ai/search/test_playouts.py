from functools import cache
from random import Random

import pytest

from euchre3.ai.kernel.card_sets import mask_of
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.neural.features import PrivateCards
from euchre3.ai.score.endings import points_by_ending
from euchre3.ai.score.stakes import needs_loyalty
from euchre3.ai.search.beliefs import WeightedDeal
from euchre3.ai.search.playouts import checked_lone_defense, playout_of
from euchre3.engine.board import Phase
from euchre3.engine.moves import ALONE
from tests.ai.positions import EVERY_SEATING, acting, decisions


@cache
def points_by_the_networks(hand):
    """Play the hand out in the engine, with each seat's network seeing only that seat's View."""
    if hand.to_act is None:
        return hand.points
    encoded = EncodedView(acting(hand))
    values = encoded.values()
    chosen = max(values, key=values.get)
    if (hand.board.phase, chosen) == (Phase.DEFEND, ALONE) and needs_loyalty(hand.board.seating):
        chosen = checked_lone_defense(encoded.node, encoded.private, encoded.policy.stakes)
    return points_by_the_networks(hand.play(chosen))


@pytest.mark.parametrize("rules", EVERY_SEATING, ids=repr)
def test_a_playout_is_the_networks_playing_the_engine_from_their_views(rules):
    rng, phases = Random(5), set()
    for hand in decisions(rules, 5, hands=3):
        encoded, move = EncodedView(acting(hand)), rng.choice(hand.legal_moves())
        private_by_seat = tuple(PrivateCards.of(hand.view(seat)) for seat in rules.seats)
        deal = WeightedDeal(
            1,
            private_by_seat,
            (encoded.policy,) * len(rules.seats),
            mask_of(hand.extra),
            hand.kitty[0],
            {},
            {},
        )
        ending = playout_of(encoded, deal, move).ending
        assert points_by_ending(rules)[ending] == points_by_the_networks(hand.play(move))
        phases.add(hand.board.phase)
    assert phases >= {Phase.ROUND_ONE, Phase.DISCARD, Phase.PLAY}
