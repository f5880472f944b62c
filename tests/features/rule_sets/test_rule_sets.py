"""Saving, using, sharing, renaming and deleting a player's own sets of rules."""

import json

import pytest

from euchre3 import Rules
from euchre3.app import routes
from euchre3.app.blocks import Field
from euchre3.app.commands import NewDeal
from euchre3.features.rule_sets.panel import EditRuleSet, UseRuleSet
from euchre3.features.rule_sets.stored import KEY, NEWER
from euchre3.session.settings import chosen_rules
from tests.support import FIXTURES

STORED = (FIXTURES / "rule-sets-1.json").read_text("utf-8")
GRANDMAS, QUICK = json.loads(STORED)["sets"]
GRANDMAS_RULES = Rules("classic", target=7, euchre_points=1, farmers_hand=True)
NO_DUMMY = {"game": "cutthroat", "rules": {"dummy": "off"}}


def store(browser, *sets):
    browser.disk.texts[KEY] = json.dumps({"version": 1, "sets": sets})


def saved(browser):
    return json.loads(browser.disk.texts[KEY])["sets"]


def type_name(tab, name):
    """Type in the lowest field, which is Rename's while that is open."""
    tab.fill(tab.all(Field)[-1].id, name)


def answer(tab, yes):
    tab.browser.run(lambda: tab.page.answer.set_result(yes))


@pytest.fixture
def tab(browser):
    browser.disk.texts[KEY] = STORED
    return browser.tab(stack=(routes.RuleSets(),), **{"cutthroat.dummy": "off"})


def test_a_name_is_needed_and_stays_text(browser, tab):
    type_name(tab, " \n")
    tab.tap("Save")
    assert (tab.problem, saved(browser)) == ("Type a name for these rules.", [GRANDMAS, QUICK])
    type_name(tab, "\ufeff <b>Ours</b>\r\n")
    tab.tap("Save")
    assert saved(browser) == [{"name": "<b>Ours</b>", **NO_DUMMY}, GRANDMAS, QUICK]
    assert "<b>Ours" not in tab.page.markup["panel"]


def test_a_set_is_replaced_or_deleted_only_after_a_yes(browser, tab):
    type_name(tab, "  quick ")
    tab.tap("Save")
    assert saved(browser) == [GRANDMAS, QUICK]
    tab.tap("Yes, replace")
    tab.tap("Delete")
    tab.tap("No")
    assert saved(browser) == [GRANDMAS, {"name": "Quick", **NO_DUMMY}]
    tab.tap("Delete")
    tab.tap("Yes, delete")
    assert saved(browser) == [{"name": "Quick", **NO_DUMMY}]


def test_a_set_is_renamed_but_not_to_the_name_of_another(browser, tab):
    tab.tap("Rename")
    type_name(tab, "QUICK")
    tab.tap("Rename")
    assert tab.problem == "Another set has that name."
    type_name(tab, "GRANDMA’S")
    tab.tap("Rename")
    assert saved(browser) == [GRANDMAS | {"name": "GRANDMA’S"}, QUICK]


def test_using_a_set_chooses_its_rules_and_closes_the_panel(tab):
    tab.tap("Use")
    assert (chosen_rules(tab.page.form()), tab.routes) == (GRANDMAS_RULES, ())


def test_a_newer_releases_sets_are_left_alone(browser, tab):
    newer = browser.disk.texts[KEY] = STORED.replace('"version": 1', '"version": 2')
    type_name(tab, "Monday")
    tab.tap("Save")
    assert (tab.problem, browser.disk.texts[KEY]) == (NEWER, newer)


def test_a_damaged_or_unknown_set_costs_none_of_the_others(browser, tab):
    unknown = {"name": "Later", "game": "whist", "rules": {}}
    store(browser, 7, unknown, QUICK)
    tab.press(UseRuleSet("Later"))
    assert "doesn’t have all of these rules" in tab.problem
    type_name(tab, "Ours")
    tab.tap("Save")
    assert saved(browser) == [{"name": "Ours", **NO_DUMMY}, unknown, QUICK]


def test_a_sets_link_deals_its_game_and_overwrites_no_set(browser, tab):
    tab.press(EditRuleSet("Grandma’s", "Share"))
    query = tab.part("rule-set-link").text.partition("?")[2]
    theirs = QUICK | {"name": "GRANDMA’S"}
    store(browser, theirs)
    friend = browser.tab(query)
    assert (friend.save.game.rules, saved(browser)) == (GRANDMAS_RULES, [theirs])
    assert friend.page.question == (
        "You have other rules called “Grandma’s”. Save this link’s rules as “Grandma’s (2)”?"
    )
    answer(friend, yes=True)
    assert saved(browser) == [GRANDMAS | {"name": "Grandma’s (2)"}, theirs]
    assert chosen_rules(friend.page.form()) == GRANDMAS_RULES
    assert not friend.reload().page.question


def test_the_offer_outlasts_a_slow_download_and_a_reload_until_it_is_declined(browser):
    tab = browser.tab("game=exchange&name=Nana", fetched=False).reload(fetched=False)
    tab.finish_fetching()
    assert tab.page.question == "Save this link’s rules as “Nana”?"
    answer(tab, yes=False)
    assert (tab.page.parameters, KEY in browser.disk.texts) == ([], False)


def test_a_link_that_was_left_before_its_deal_offers_nothing(browser):
    tab = browser.tab("game=exchange&name=Nana", pending=NewDeal())
    assert (tab.save.game.rules.game, tab.page.question) == ("cutthroat", "")


def test_a_set_is_recognized_however_its_rules_are_written(browser):
    as_classic = {"stick_the_dealer": "on", "dummy": "off", "defend_alone": "off"}
    store(
        browser,
        {"name": "Mine", "game": "cutthroat", "rules": {"lone_march_points": "3"}},
        {"name": "Book", "game": "cutthroat", "rules": as_classic},
    )
    for query in ("game=cutthroat&name=Mine", "game=classic&name=Book"):
        assert not browser.tab(query).page.question
