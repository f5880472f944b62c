"""A player's own sets of rules."""

import json

from playwright.sync_api import expect

from euchre3 import Rules
from tests.support import FIXTURES

STORED = (FIXTURES / "rule-sets-1.json").read_text()
GRANDMAS, QUICK = json.loads(STORED)["sets"]


def kept(visitor):
    return json.loads(visitor.stored("rule-sets"))["sets"]


def press_on(player, name, button):
    player.page.get_by_role("region", name=name).get_by_role("button", name=button).click()


def test_a_stored_set_is_chosen_in_place_of_other_rules_and_dealt(player):
    player.store("rule-sets", STORED)
    player.set(**{"classic.need_trump": True})
    player.press("Change", "Grandma’s", "Close")
    said = "Grandma’s Casual bots, game to 7 Change 1 for a euchre · farmer’s hand"
    assert player.text(".line-up") == said
    rules = player.press("Deal").save().game.rules
    assert rules == Rules("classic", target=7, euchre_points=1, farmers_hand=True)


def test_a_set_is_kept_renamed_replaced_and_deleted_only_when_asked(player):
    player.store("rule-sets", STORED)
    player.set(**{"cutthroat.dummy": False})
    ours = {"game": "cutthroat", "rules": {"dummy": "off"}}
    name = player.press("More", "Your own rules").page.get_by_label("Name them")
    name.fill("  quick ")
    player.press("Keep")
    assert kept(player) == [GRANDMAS, QUICK]
    player.press("Yes, replace")
    name.fill("<b>Ours</b>")
    name.press("Enter")
    assert kept(player) == [{"name": "<b>Ours</b>", **ours}, GRANDMAS, {"name": "Quick", **ours}]
    assert not player("#rule-sets b").count()

    press_on(player, "Ours", "Rename")
    player.page.get_by_label("New name").fill("QUICK")
    press_on(player, "Ours", "Rename")
    assert player.text("#rule-sets .problem") == "Another set has that name."
    player.page.get_by_label("New name").fill("Sunday")
    press_on(player, "Ours", "Rename")
    press_on(player, "Quick", "Delete")
    assert len(kept(player)) == 3
    player.press("Yes, delete")
    assert kept(player) == [{"name": "Sunday", **ours}, GRANDMAS]

    newer = STORED.replace('"version": 1', '"version": 2')
    player.store("rule-sets", newer)
    name.fill("Monday")
    assert "newer version" in player.press("Keep").text("#rule-sets .problem")
    assert player.stored("rule-sets") == newer


def test_a_sets_link_deals_its_game_and_overwrites_no_set(visitor, host):
    visitor.page.goto(host.url)
    visitor.store("rule-sets", STORED)
    visitor.press("More", "Your own rules")
    press_on(visitor, "Grandma’s", "Send")
    link = visitor("#rule-set-link").input_value()
    assert "only on this computer" in visitor.text("#rule-sets")

    theirs = {**QUICK, "name": "GRANDMA’S"}
    visitor.store("rule-sets", json.dumps({"version": 1, "sets": [theirs]}))
    visitor.ready().page.goto(link)
    assert visitor.ready().asked().save().game.rules == Rules.from_words(
        "classic", GRANDMAS["rules"]
    )
    assert kept(visitor) == [theirs]
    visitor("#notices").get_by_role("button", name="Keep").click()
    assert kept(visitor) == [{**GRANDMAS, "name": "Grandma’s (2)"}, theirs]
    assert visitor.text("#notices") == ""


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


def test_a_set_is_recognized_however_its_rules_are_written(player):
    as_classic = {"stick_the_dealer": "on", "dummy": "off", "defend_alone": "off"}
    sets = [
        {"name": "Mine", "game": "cutthroat", "rules": {"lone_march_points": "3"}},
        {"name": "Book", "game": "cutthroat", "rules": as_classic},
    ]
    player.store("rule-sets", json.dumps({"version": 1, "sets": sets}))
    for name, game in (("Mine", "cutthroat"), ("Book", "classic"), ("Other", "exchange")):
        offered = json.dumps({"name": name, "game": game, "rules": {}})
        player.page.evaluate("set => euchre3.offerRuleSet(set)", offered)
    expect(player("#notices p")).to_have_text(["Keep this link’s rules as “Other”?"])
    player("#notices").get_by_role("button", name="No").click()
    assert kept(player) == sets
