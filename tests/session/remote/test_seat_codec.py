from random import Random

import pytest
from hypothesis import given, settings

from euchre3 import Game, Hand, Rules
from euchre3.engine.cards import DECK
from euchre3.engine.hidden_cards import complete
from euchre3.engine.seats import SEATS
from euchre3.session.remote.seat_codec import read_sheet, read_view, write_sheet, write_view
from euchre3.session.seat_state import HandResult
from tests.support import CUTTHROAT, any_rules, random_game, seeds


@given(any_rules(), seeds)
@settings(max_examples=20)
def test_a_views_text_reads_back_and_is_the_same_however_the_unseen_cards_lie(rules, seed):
    rng, hand = Random(seed), Game.new(rules, seed).hand
    while hand.to_act is not None:
        hand = hand.play(rng.choice(hand.legal_moves()))
        for view in map(hand.view, SEATS):
            assert write_view(complete(view, rng).view(view.seat)) == write_view(view)
            assert read_view(write_view(view), rules, view.seat) == view


@given(any_rules(), seeds)
@settings(max_examples=20)
def test_a_score_sheet_takes_two_letters_a_hand(rules, seed):
    sheet = tuple(HandResult.of(hand.board) for hand in random_game(rules, seed).hands)
    assert len(write_sheet(sheet)) == 2 * len(sheet)
    assert read_sheet(write_sheet(sheet), rules) == sheet


def test_a_farmers_hand_is_shown_to_every_seat_and_kept_on_the_sheet():
    rules = Rules("exchange", farmers_hand=True)
    deck = sorted(DECK, key=lambda card: card[0] not in "9T")
    hand = next(h for d in SEATS if (h := Hand.deal(rules, d, deck)).to_act == 0).play("redeal")
    for view in map(hand.view, SEATS):
        assert read_view(write_view(view), rules, view.seat) == view
    sheet = (HandResult.of(hand.board),)
    assert read_sheet(write_sheet(sheet), rules) == sheet


@pytest.mark.parametrize(
    "text",
    [
        "",
        "3|0 0 0|9C QD KH AH AS||KC|",
        "0|0 0|9C QD KH AH AS||KC|",
        "0|0 0 0|9C QD KH AH KC||KC|",
        "0|0 0 0|9C QD KH AH AS||KC|call D",
        "0|0 0 0|9C QD KH AH AS||KC|pass,pass,pass,pass,pass,pass,pass",
    ],
)
def test_a_view_that_no_deal_gives_is_refused(text):
    assert read_view("0|0 0 0|9C QD KH AH AS||KC|call C", CUTTHROAT, 1)
    with pytest.raises(ValueError):
        read_view(text, CUTTHROAT, 1)


@pytest.mark.parametrize("text", ["a", "zz", "AA"])
def test_a_damaged_sheet_is_refused(text):
    with pytest.raises(ValueError, match="score sheet"):
        read_sheet(text, CUTTHROAT)
