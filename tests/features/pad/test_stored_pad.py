import json

import pytest

from euchre3 import Rules
from euchre3.features.pad.model import REDEALT, THROWN_IN, HandForm, Pad, PadGame, PadHand
from euchre3.features.pad.stored_format import read_game, read_pad, write_game, write_pad
from tests.support import FIXTURES

TEXT, SECOND, GAME = (
    (FIXTURES / f"score-pad-{name}.json").read_text("utf-8") for name in ("1", "2", "game-2")
)


def test_version_1_opens_whole():
    rules = Rules("cutthroat", target=15, lone_march_points=4, euchre_points=3, farmers_hand=True)
    hands = (PadHand(0, 3), PadHand(2, 2), THROWN_IN, PadHand(1, 5, alone=True), REDEALT)
    pad, later = read_pad(TEXT), (PadHand(2, 4), PadHand(0, 0, lone_defender=2))
    game = PadGame(
        pad.game.id, rules, ("Pat", "Sam", "José"), "", hands + later, 1, None, (1, 0, 2)
    )
    assert pad == Pad(game, HandForm(PadHand(2, 1)), (game._replace(hands=hands[:1]),))
    assert pad.begun and read_pad(write_pad(pad)) == pad


def test_version_1_may_have_blank_or_repeated_names_or_not_be_begun():
    unnamed = TEXT.replace('"Sam", "Jos\\u00e9"', '"pat", ""')
    assert read_pad(unnamed).game.names == ("Pat", "pat (2)", "Player 3")
    waiting = read_pad(unnamed.replace('"begun": true', '"begun": false'))
    assert (waiting.begun, waiting.game.names) == (False, ("Pat", "pat", ""))


def test_version_2_is_read_and_written():
    pad = read_pad(SECOND)
    assert (pad.game.rules.game, pad.game.names[4], pad.game.next_dealer) == ("partners", "Ed", 0)
    assert pad.game.hands[2:4] == (PadHand(3, penalty=2), PadHand(1, 2, dealer=1))
    assert read_game(GAME) == pad.game
    assert json.loads(write_pad(pad)) == json.loads(SECOND)
    assert json.loads(write_game(pad.game)) == json.loads(GAME)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 3', "newer release"),
        ("]}]}", "", "cut short"),
        ('"Pat", ', "", "“names”"),
        ('"cutthroat"', '"whist"', "whist"),
        ('"15"', "15", "“target”"),
        ('"first_dealer": 1', '"first_dealer": 3', "“first_dealer”"),
        ("[1, 0, 2]", "[1, 0, -2]", "“earlier_wins”"),
        ('"hands": [', '"hands": [7, ', "“hands”"),
        ('"tricks": 3', '"tricks": 6', "“tricks”"),
        ('"tricks": 3', '"tricks": null', "“tricks”"),
        ('"maker": 0', '"maker": false', "“maker”"),
        ('"lone_defender": 2', '"lone_defender": 0', "can’t happen"),
        ('"farmers_hand": "on"', '"farmers_hand": "off"', "can’t happen"),
        ('"correcting": null', '"correcting": 7', "“correcting”"),
    ],
)
def test_damage_is_named(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        read_pad(TEXT.replace(old, new, 1))
