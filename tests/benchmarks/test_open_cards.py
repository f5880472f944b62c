"""The judge of card play, with one hidden hand and with three."""

from random import Random

import pytest

from benchmarks.open_cards import is_dominated, makes_sure, misses_a_certainty
from euchre3.engine.board import Phase
from euchre3.engine.hidden_cards import complete
from euchre3.engine.scoring import score
from tests.ai.positions import acting, decisions
from tests.support import PARTNERS, TWO_HANDED, deal


def further_tricks(hand, side, before):
    """The side's tricks with best play and the cards face up, by the engine alone."""
    if hand.to_act is None:
        return sum(trick.winner in side for trick in hand.board.tricks[before:])
    best = max if hand.to_act in side else min
    return best(further_tricks(hand.play(move), side, before) for move in hand.legal_moves())


def points(view, more):
    board, contract = view.board, view.board.called
    made = board.maker_tricks + (more if view.seat in contract.makers else 2 - more)
    scored = score(board.rules, contract, made)
    return scored[view.seat] - scored[board.seating.left_of(view.seat)]


@pytest.mark.parametrize("rules", [PARTNERS, TWO_HANDED], ids=lambda rules: rules.game)
def test_no_deal_by_the_engine_contradicts_the_judge_on_trick_four(rules):
    rng, dominated, sure = Random(0), 0, 0
    for view in map(acting, decisions(rules, 1, hands=12)):
        if view.board.phase is not Phase.PLAY or len(view.cards) != 2:
            continue
        side = view.board.called.side_of(view.seat)
        hands = [complete(view, rng) for _ in range(6)]
        taken = {c: [further_tricks(h.play(c), side, 3) for h in hands] for c in view.cards}
        for card, other in (view.cards, view.cards[::-1]):
            if is_dominated(view, card):
                dominated += 1
                pairs = zip(taken[card], taken[other], strict=True)
                assert all(points(view, own) <= points(view, rival) for own, rival in pairs)
            for more in (more for more in (1, 2) if makes_sure(view, card, more)):
                sure += 1
                assert min(taken[card]) >= more
    assert dominated > 1 and sure > 1


@pytest.mark.parametrize("rules", [PARTNERS, TWO_HANDED], ids=lambda rules: rules.game)
def test_a_march_is_certain_only_if_trump_is_drawn_first(rules):
    passes = "pass; " * len(rules.seats)
    view = acting(deal(rules, hands=["JH JD AH KH AS"], upcard="9C", moves=f"{passes}call H"))
    assert makes_sure(view, "JH", 5) and not makes_sure(view, "AS", 5)
    assert misses_a_certainty(view, "AS") and not misses_a_certainty(view, "KH")
