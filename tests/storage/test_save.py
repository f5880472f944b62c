import json

import pytest

from euchre3 import Game
from euchre3.engine.players import Player
from euchre3.formats.fields import NewerFormat
from euchre3.storage.save import VERSION, GameKind, Save, SaveHeader
from tests.support import CUTTHROAT, EXCHANGE, FIXTURES, deal, game_of, random_game, saved

FIRST, SECOND = ((FIXTURES / f"save-{version}.json").read_text("utf-8") for version in (1, 2))


def changed(text=SECOND, **fields):
    return json.dumps(json.loads(text) | fields)


def test_a_version_1_save_opens_whole():
    save, before = Save.from_text(FIRST, "own"), json.loads(FIRST)
    after = json.loads(save.to_text())
    assert after["summary"] == before.pop("summary") | {"game": "Exchange", "hand": 2}
    assert after["players"] == [player | {"ruthless": False} for player in before.pop("players")]
    assert after.items() >= (before | {"version": VERSION}).items()
    assert [player.level for player in save.players] == [None, "casual", "casual"]
    assert (save.assists, save.game.winner, len(save.game.hands)) == ({"undo"}, None, 2)
    assert (save.kind, save.origin, save.played) == (GameKind.OWN, "own", save.started)


def test_a_version_2_save_opens_whole():
    save = Save.from_text(SECOND)
    assert save == Save(
        "5e1f0c2ab7d94e63",
        41,
        "2026-12-25T09:00:00.000",
        "2026-12-26T10:30:00.500",
        (
            Player("Zoë 李", ruthless=True),
            Player("Fox", "casual", 1, ruthless=True),
            Player("Owl", "expert", 2, ruthless=True),
        ),
        frozenset({"hint", "seed"}),
        random_game(EXCHANGE, 2, moves=40),
        GameKind.LINK,
        "link-6c826a22132e",
        "",
    )
    assert save.to_text() == SECOND.strip()
    assert SaveHeader.from_text(SECOND) == (
        save.id,
        41,
        save.played,
        save.kind,
        save.origin,
        "",
        False,
    )


@pytest.mark.parametrize(
    ("key_name", "fields", "kind"),
    [
        ("", {}, "own"),
        ("link-184c6013caff", {}, "link"),
        ("embed-0-link-29e6512a6f25", {}, "embed"),
        ("side-replay", {}, "practice"),
        ("embed-0-side-replay", {}, "practice"),
        ("", {"daily": "2026-12-25"}, "daily"),
        ("", {"record": game_of(deal(CUTTHROAT)).to_text()}, "practice"),
        ("", {"players": [*reversed(json.loads(FIRST)["players"])]}, "practice"),
    ],
    ids=range(8),
)
def test_a_version_1_save_has_its_kind_from_its_key_or_itself(key_name, fields, kind):
    assert Save.from_text(changed(FIRST, **fields), key_name).kind == kind


@pytest.mark.parametrize("text", [FIRST, SECOND], ids=[1, 2])
@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"version": 0}, "“version”"),
        ({"players": []}, "a player for each seat"),
        ({"players": [{"name": "A", "level": [], "seed": 1}] * 3}, "“level”"),
        ({"players": [7] * 3}, "“players”"),
        ({"started": "soon"}, "“started”"),
        ({"daily": "soon"}, "“daily”"),
        ({"assists": [{}]}, "assists"),
        ({"id": "<b>"}, "“id”"),
        ({"revision": "1"}, "“revision”"),
        ({"record": "hello"}, "Line 1: not a record"),
    ],
    ids=range(10),
)
def test_a_damaged_field_is_named(text, fields, cause):
    with pytest.raises(ValueError, match=cause):
        Save.from_text(changed(text, **fields))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FIRST[:200], "cut short"),
        ("[]", "“version” is missing"),
        ("[" * 100_000, "garbled"),
        (" " * 1_000_001, "too long"),
        (changed(kind="bridge"), "“kind”"),
    ],
    ids=range(5),
)
def test_what_is_no_save_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Save.from_text(text)


def test_a_newer_save_is_not_called_damaged():
    with pytest.raises(NewerFormat):
        Save.from_text(changed(version=VERSION + 1))


def test_a_revision_keeps_every_assist():
    game = Game.new(CUTTHROAT, 1)
    save = saved(game).revised(game, "hint").revised(game.play("pass"), "undo")
    assert (save.revision, save.assists) == (2, {"hint", "undo"})
