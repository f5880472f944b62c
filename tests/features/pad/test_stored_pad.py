import json

import pytest

from euchre3 import Rules
from euchre3.features.pad.stored import REDEALT, THROWN_IN, HandForm, Pad, PadGame, PadHand
from tests.support import FIXTURES

TEXT = (FIXTURES / "score-pad-1.json").read_text("utf-8")


def test_version_1_is_read_and_written():
    rules = Rules("cutthroat", target=15, lone_march_points=4, euchre_points=3, farmers_hand=True)
    hands = (PadHand(0, 3), PadHand(2, 2), THROWN_IN, PadHand(1, 5, alone=True), REDEALT)
    game = PadGame(rules, 1, (*hands, PadHand(2, 4), PadHand(0, 0, lone_defender=2)), (1, 0, 2))
    before = (game._replace(hands=hands[:1]),)
    pad = Pad(game, ("Pat", "Sam", "José"), True, HandForm(PadHand(2, 1)), before)
    assert Pad.from_text(TEXT) == pad
    assert json.loads(pad.to_text()) == json.loads(TEXT)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "newer release"),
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
        Pad.from_text(TEXT.replace(old, new, 1))
