"""Everything that release 1 wrote still opens whole."""

import json

import pytest

from euchre3 import Game
from euchre3.formats.links import read_link
from tests.support import FIXTURES, games_in

RELEASE = FIXTURES / "release-1"
RECORDS, LINKS, BROWSER = (
    json.loads((RELEASE / f"{name}.json").read_text("utf-8"))
    for name in ("records", "links", "browser")
)


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_opens_whole(name):
    text = (RELEASE / "records" / f"{name}.txt").read_text("utf-8")
    game = Game.from_text(text)
    assert RECORDS[name] == {
        "game": game.rules.variant,
        "rules": game.rules.changes(),
        "scores": list(game.scores),
        "winner": game.winner,
        "hands": len(game.hands),
        "moves": sum(len(hand.moves) for hand in game.hands),
    }
    assert game.to_text() == text


@pytest.mark.parametrize(
    ("kind", "name"), [(kind, name) for kind in ("hands", "games") for name in LINKS[kind]]
)
def test_a_link_to_a_hand_or_game_opens_whole(kind, name):
    case = LINKS[kind][name]
    shared = read_link(case["link"])
    assert (shared.seat, shared.game) == (case["seat"], Game.from_text(case["record"]))


@pytest.mark.parametrize("name", LINKS["positions"])
def test_a_link_to_a_position_holds_all_that_its_seat_knew(name):
    case = LINKS["positions"][name]
    assert read_link(case["link"]).view == Game.from_text(case["record"]).hand.view(case["seat"])


def test_the_export_holds_every_game_of_the_history():
    saves = games_in((RELEASE / "export.txt").read_text("utf-8"))
    assert {save.id: save.game.to_text() for save in saves} == {
        identity: json.loads(text)["record"]
        for identity, text in BROWSER["history"]["games"].items()
    }
