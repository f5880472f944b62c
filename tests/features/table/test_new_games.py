"""Whose name a new game has, and what a Rematch takes from Options."""

from datetime import date

import pytest

from euchre3 import Rules
from euchre3.app import routes
from euchre3.app.commands import FirstGame, FollowAddress, NewDeal, PlayOut, Rematch
from euchre3.formats.links import position_link
from tests.app.games import YOUR_BID

LINK = "game=exchange&target=5&need_trump=on&level=beginner&name=Nana"
NANAS = Rules("exchange", target=5, need_trump=True)


def names(tab):
    return [player.name for player in tab.save.players]


def change(tab, **settings):
    tab.open(routes.Sheet("options"))
    tab.page.settings |= settings
    tab.browser.run(tab.router.settings_changed)
    tab.back()


def test_every_game_for_a_lone_person_has_their_saved_name(browser):
    barb = {"name0": " Barb "}
    puzzle = PlayOut("#" + position_link(YOUR_BID.hand.view(0), {}))
    daily = browser.tab(stack=(routes.Daily(),), **barb)
    daily.tap("Classic")
    assert daily.save.daily == date.today().isoformat()
    for tab in (
        browser.tab(LINK, **barb),
        browser.tab(f"embed=1&{LINK}", embed=(0, "embed-post"), pending=FollowAddress(), **barb),
        browser.tab(pending=FirstGame("classic"), **barb),
        browser.tab(pending=puzzle, **barb),
        daily,
    ):
        assert names(tab) == ["Barb", "Fox", "Owl"]


@pytest.mark.parametrize(
    ("form", "seated"),
    [
        ({}, ["You", "Fox", "Owl"]),
        ({"name0": "fox"}, ["fox", "Hare", "Owl"]),
        ({"seat0": "bot", "seat2": "person", "name2": "Ed"}, ["Ed", "Fox", "Owl"]),
        ({"name0": "Ann", "seat1": "person", "name1": "Bob"}, ["Ann", "Fox", "Owl"]),
    ],
)
def test_the_name_is_the_first_persons_and_a_bot_gives_way(browser, form, seated):
    assert names(browser.tab(LINK, **form)) == seated


def test_a_friend_with_no_name_does_not_get_anothers(browser):
    tab = browser.tab(pending=NewDeal(), seat1="person", name0="Ann")
    assert names(tab) == ["Ann", "Player 2", "Owl"]


@pytest.mark.parametrize(
    ("changes", "rules", "level"),
    [
        ([{"level": "strong"}], NANAS, "strong"),
        ([{"name0": "Barb"}], NANAS, "beginner"),
        ([{"game": "classic"}], Rules("classic"), "beginner"),
        ([{"game": "classic"}, {"level": "strong"}], Rules("classic"), "strong"),
    ],
)
def test_a_rematch_changes_only_what_was_changed_at_the_table(browser, changes, rules, level):
    tab = browser.tab(LINK)
    for settings in changes:
        change(tab, **settings)
    tab = tab.reload()
    tab.press(Rematch())
    assert (tab.save.game.rules, tab.save.players[1].level) == (rules, level)


def test_options_changed_in_another_tab_leave_this_tables_rematch_alone(browser):
    tab = browser.tab(LINK)
    tab.page.settings["game"] = "classic"
    browser.run(tab.router.settings_changed)
    tab.press(Rematch())
    assert tab.save.game.rules == NANAS


def test_a_change_noted_by_its_games_id_alone_takes_all_of_options(browser):
    tab = browser.tab(LINK)
    browser.disk.texts["options-changed-at"] = tab.save.id
    tab.press(Rematch())
    assert (tab.save.game.rules, tab.save.players[1].level) == (Rules("cutthroat"), "casual")


def test_a_link_with_only_bad_parameters_names_them_and_deals_nothing(browser):
    tab = browser.tab("game=whist&seed=x")
    assert (tab.routes, browser.disk.games) == ((), {})
    assert "game=whist" in tab.page.notices[0] and "seed=x" in tab.page.notices[0]
