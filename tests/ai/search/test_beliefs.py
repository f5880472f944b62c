from collections import Counter
from random import Random

import pytest

from euchre3 import Rules
from euchre3.ai.kernel.card_sets import BIT, mask_of, places
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.search.beliefs import Beliefs
from euchre3.engine.cards import DECK, SUIT_UNDER
from euchre3.engine.hidden_cards import complete
from euchre3.engine.moves import BURIED, SWAP, TOOK
from tests.ai.positions import EVERY_SEATING, acting, decisions
from tests.support import CUTTHROAT, EXCHANGE, deal


def sample(view, count):
    beliefs, deals = Beliefs(EncodedView(view), seed=1, points_only_share=0.4), []
    for _ in range(200 * count):
        deals += beliefs.draw()
        if len(deals) >= count:
            return deals
    raise AssertionError("The sample ran dry.")


def cards_in(mask):
    return {DECK[at] for at in places(mask)}


def chances_of_holding(deals, seat):
    total, chances = sum(one.weight for one in deals), Counter()
    for one in deals:
        chances.update(dict.fromkeys(cards_in(one.private_by_seat[seat].cards), one.weight / total))
    return chances


def trumps_held(hand, seat):
    chances = chances_of_holding(sample(acting(hand), 60), seat)
    return sum(chance for card, chance in chances.items() if SUIT_UNDER["H"][card] == "H")


@pytest.mark.parametrize("rules", EVERY_SEATING, ids=repr)
@pytest.mark.parametrize("whim", [0.3, 1])
def test_every_deal_fits_all_that_the_seat_knows_however_odd_the_play(rules, whim):
    for hand in decisions(rules, 2, hands=1, whim=whim):
        view, board = acting(hand), hand.board
        for one in sample(view, 3):
            assert one.weight > 0
            assert one.upcard == (board.upcard or one.upcard)
            placed = [
                mask
                for private in one.private_by_seat
                for mask in (private.cards, private.discarded)
            ]
            placed += [one.extra] if hand.extra else []
            assert sum(placed).bit_count() == sum(mask.bit_count() for mask in placed)
            assert board.who(TOOK) or not sum(placed) & BIT[one.upcard]
            for seat, private in zip(rules.seats, one.private_by_seat, strict=True):
                played, truth = set(board.played_by(seat)), hand.holdings[seat]
                held = cards_in(private.cards) - played
                assert played <= cards_in(private.cards)
                assert len(held) == len(truth.cards)
                assert private.discarded.bit_count() == len(truth.buried) + bool(truth.discard)
                assert private.given.bit_count() == 5 * (seat in board.who(SWAP))
                if voids := board.voids(seat):
                    assert not {SUIT_UNDER[board.trump][card] for card in held} & voids
                if seat in board.who(TOOK) and seat not in board.who(BURIED):
                    assert board.upcard in held | played
                if seat == view.old_hand_holder():
                    assert held <= {*view.holding.dealt, board.upcard}
                if seat == view.seat:
                    assert held == set(view.cards)


def test_with_moves_taken_as_whims_every_fitting_deal_is_as_likely(monkeypatch):
    monkeypatch.setattr("euchre3.ai.search.beliefs._chance", lambda *_: 1.0)
    monkeypatch.setattr(
        "euchre3.ai.search.beliefs._SeatSampler._card_chances",
        lambda o, *_: [1] * len(o._cards),
    )
    hand = deal(
        Rules("cutthroat", dummy=False, defend_alone=False),
        hands=("AC AD 9H TH QS", "9D TD QD KD JH", "9C TC QC 9S TS"),
        upcard="KS",
        moves="pass; pass; pass; call H; AC; 9D; 9C; AD; TD; 9S",
    )
    view, rng = acting(hand), Random(1)
    deals, fair = sample(view, 2500), [complete(view, rng) for _ in range(1500)]
    for seat in (1, 2):
        chances = chances_of_holding(deals, seat)
        for card in set(DECK) - view.seen():
            share = sum(card in other.holdings[seat].cards for other in fair) / len(fair)
            assert chances[card] == pytest.approx(share, abs=0.055)
            assert (chances[card] == 0) == (share == 0)


def test_the_kitty_and_others_discards_are_reshuffled_too():
    hand = deal(CUTTHROAT, hands=("", "", "TD"), upcard="9H", moves="call H; discard TD; dummy")
    hand = hand.play(hand.legal_moves()[0])
    deals, unseen = sample(acting(hand), 300), mask_of(set(DECK) - acting(hand).seen())
    held = 0
    for one in deals:
        held |= one.private_by_seat[0].cards | one.private_by_seat[2].cards
    assert held & unseen == unseen
    assert len({one.private_by_seat[2].discarded for one in deals}) > 5


def test_a_maker_with_the_best_five_of_ten_has_more_trumps_than_a_defender():
    hands = ("", "9C TC QC 9S TS", "9D TD QD KS AS")
    hand = deal(CUTTHROAT, hands=hands, upcard="9H", moves="call H; discard 9D; dummy")
    hand = hand.play(hand.legal_moves()[0])
    at_random = 5 * 6 / 18
    assert trumps_held(hand, 0) > 2 * at_random


def test_a_call_shows_trumps_and_a_pass_denies_them():
    hands = ("", "9C TC QC 9S TS", "")
    moves = "keep; keep; keep; pass; call H; discard 9H"
    hand = deal(EXCHANGE, hands=hands, upcard="9H", moves=moves)
    assert trumps_held(hand, 0) > trumps_held(hand, 2) + 1
