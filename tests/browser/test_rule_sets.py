"""A player's own sets of rules."""

import json

from playwright.sync_api import expect

from euchre3 import Rules
from tests.support import FIXTURES

STORED = (FIXTURES / "rule-sets-1.json").read_text()
GRANDMAS, _ = json.loads(STORED)["sets"]


def saved_sets(visitor):
    return json.loads(visitor.stored("rule-sets"))["sets"]


def test_a_stored_set_is_chosen_in_place_of_other_rules_and_dealt(player):
    player.store("rule-sets", STORED)
    player.set(**{"classic.need_trump": True})
    player.press("Change", "Grandma’s", "Close")
    said = "Grandma’s Casual bots, game to 7 Change 1 for a euchre · farmer’s hand"
    assert player.text(".line-up") == said
    rules = player.press("Deal").save().game.rules
    assert rules == Rules("classic", target=7, euchre_points=1, farmers_hand=True)


def test_a_set_is_saved_from_the_keyboard_and_used(player):
    player.set(**{"cutthroat.dummy": False})
    name = player.press("More", "Your own rules").page.get_by_label("Name them")
    name.fill("<b>Ours</b>")
    name.press("Enter")
    assert saved_sets(player) == [
        {"name": "<b>Ours</b>", "game": "cutthroat", "rules": {"dummy": "off"}}
    ]
    assert (name.input_value(), player("#rule-sets b").count()) == ("", 0)
    expect(player.press("Rename").page.get_by_label("New name")).to_be_focused()
    player.press("Cancel").set(game="classic", **{"cutthroat.dummy": True})
    assert player.press("Use", "Play").text("#rule-set-name") == "<b>Ours</b>"
    assert player.press("Deal").save().game.rules == Rules("cutthroat", dummy=False)


def test_the_start_screen_follows_an_import_and_its_undoing(player):
    stored = "document.dispatchEvent(new Event('euchre3:stored'))"
    before = player.stored("settings")
    imported = {"game": "classic", "name0": "Barb"} | {
        f"classic.{keyword}": word for keyword, word in GRANDMAS["rules"].items()
    }
    player.store("settings", json.dumps(json.loads(before) | imported))
    player.store("rule-sets", STORED)
    player.page.evaluate(stored)
    expect(player("#rule-set-name")).to_have_text("Grandma’s")
    expect(player("[name=name0]")).to_have_value("Barb")

    player.store("settings", before)
    player.page.evaluate(f"euchre3.store.remove('rule-sets'); {stored}")
    expect(player("#rule-set-choices button")).to_have_count(0)
    expect(player("[name=name0]")).to_have_value("")
    assert player.press("Deal").save().game.rules == Rules("cutthroat")
