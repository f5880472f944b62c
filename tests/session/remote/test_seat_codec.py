from random import Random

import pytest
from hypothesis import given, settings

from euchre3 import Game, Hand, Rules
from euchre3.engine.cards import DECK
from euchre3.engine.hidden_cards import complete
from euchre3.engine.seating import Seating
from euchre3.session.remote.seat_codec import (
    read_sheet,
    read_view,
    upgrade_sheet,
    write_sheet,
    write_view,
)
from euchre3.session.seat_state import HandResult
from tests.support import CUTTHROAT, any_rules, random_game, sample, seeds


@given(any_rules(), seeds)
@settings(max_examples=sample(8, thorough=20))
def test_a_views_text_reads_back_and_is_the_same_however_the_unseen_cards_lie(rules, seed):
    rng, hand = Random(seed), Game.new(rules, seed).hand
    while hand.to_act is not None:
        hand = hand.play(rng.choice(hand.legal_moves()))
        for view in map(hand.view, rules.seats):
            assert write_view(complete(view, rng).view(view.seat)) == write_view(view)
            assert read_view(write_view(view), rules, view.seat) == view


@given(any_rules(), seeds)
@settings(max_examples=sample(8, thorough=20))
def test_a_score_sheet_reads_back(rules, seed):
    sheet = tuple(HandResult.of(hand.board) for hand in random_game(rules, seed).hands)
    assert read_sheet(write_sheet(sheet), rules) == sheet


def test_the_score_sheets_text_is_frozen():
    sheet = read_sheet("1H5a-0C2d2r29CTC9DTD9H", CUTTHROAT)
    assert [hand.points for hand in sheet] == [(0, 3, 0), (0, 0, 0), (0, 2, 2), (0, 0, 0)]
    assert sheet[2].contract.lone_defender == 2
    assert (sheet[3].redealer, sheet[3].shown) == (2, ("9C", "TC", "9D", "TD", "9H"))
    assert write_sheet(sheet) == "1H5a-0C2d2r29CTC9DTD9H"


def test_a_score_sheet_has_room_for_partners(monkeypatch):
    rules = Rules("cutthroat")
    monkeypatch.setitem(vars(rules), "seating", Seating((0, 1, 2, 3), ((0, 2), (1, 3))))
    sheet = read_sheet("3S3-0D1ad3", rules)
    assert [hand.points for hand in sheet] == [(0, 1, 0, 1), (0, 0, 0, 0), (0, 2, 0, 2)]
    assert write_sheet(sheet) == "3S3-0D1ad3"


def test_a_score_sheet_of_version_1_is_upgraded():
    assert upgrade_sheet("aabpqqqrxc") == "-0D42S5ad1r09CTC9DTD9Hr2TD9HTH9STS"


def test_a_farmers_hand_is_shown_to_every_seat_and_kept_on_the_sheet():
    rules = Rules("exchange", farmers_hand=True)
    deck = sorted(DECK, key=lambda card: card[0] not in "9T")
    hand = next(h for d in rules.seats if (h := Hand.deal(rules, d, deck)).to_act == 0).play(
        "redeal"
    )
    for view in map(hand.view, rules.seats):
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


@pytest.mark.parametrize(
    "text",
    [
        "1H",
        "3H3",
        "1H6",
        "1H3d1",
        "r19CTC",
        "1H3 ",
        "1H1H33",
        upgrade_sheet("zz"),
        upgrade_sheet("a"),
    ],
)
def test_a_damaged_sheet_is_refused(text):
    with pytest.raises(ValueError, match="score sheet"):
        read_sheet(text, CUTTHROAT)
