"""Each game is introduced by one card, the first time that it is dealt in a browser."""

import json

import pytest

from euchre3 import Game, Rules
from euchre3.app import routes
from euchre3.engine.named_games import GAMES
from euchre3.features.table import taps
from euchre3.features.table.primer import primer
from tests.app.games import SECOND_HAND, YOUR_BID
from tests.support import FIXTURES, PARTNERS, deal, game_of, saved


def dealt(browser, rules):
    return browser.at_table(saved(game_of(deal(rules, 0 if rules.game == "exchange" else None))))


@pytest.mark.parametrize("put_away", [lambda tab: tab.press(taps.GotIt()), lambda tab: tab.move()])
def test_each_game_is_introduced_once_and_a_screen_reader_hears_it(browser, put_away):
    for game in GAMES:
        tab = dealt(browser, Rules(game))
        scene = tab.page.scene
        assert len(scene.primer) == 3
        assert scene.news[:3] == scene.primer
        put_away(tab)
        assert not tab.page.scene.primer
        assert not dealt(browser, Rules(game, target=5)).page.scene.primer


def test_the_card_tells_the_house_rules_in_force():
    assert "Stick the dealer is off." in primer(PARTNERS)[1]
    assert "Stick the dealer is on." in primer(Rules("partners", stick_the_dealer=True))[1]
    assert "dummy" not in " ".join(primer(Rules("cutthroat", dummy=False)))
    assert primer(Rules("classic", march_points=5))[2] == "A sweep scores 5, a euchre 2 each."


def test_a_saved_game_past_its_first_hand_shows_that_the_game_is_known(browser):
    browser.save_new(saved(SECOND_HAND))
    assert not browser.at_table(saved(YOUR_BID)).page.scene.primer
    assert dealt(browser, PARTNERS).page.scene.primer


def test_the_card_stays_when_the_table_defends_for_the_player(browser):
    hand = deal(Rules("cutthroat"), 1, upcard="QH", moves="call H; discard QH; alone; together")
    assert browser.at_table(saved(game_of(hand))).page.scene.primer


def test_a_link_shows_the_card_and_a_lesson_does_not(browser):
    assert not browser.tab(stack=(routes.Lesson("tricks"),)).page.scene.primer
    assert browser.tab("game=two-handed").page.scene.primer


def test_the_picture_of_the_next_deal_has_the_card_until_it_is_put_away(browser):
    tab = browser.at_table(saved(Game.new(Rules("cutthroat"), 1)))
    for has_card in (True, False):
        tab.idle()
        assert (
            "Got it" in json.loads(browser.disk.texts["picture:deal"])["regions"]["tip"]
        ) == has_card
        tab.press(taps.GotIt())


def test_the_first_version_of_the_list_is_read(browser):
    browser.disk.texts["known-games"] = (FIXTURES / "known-games-1.json").read_text()
    new = [game for game in GAMES if dealt(browser, Rules(game)).page.scene.primer]
    assert new == ["classic", "exchange", "two-handed"]
