from datetime import date

import pytest

from euchre3.formats.save import GameKind
from euchre3.play.daily import deal_daily
from euchre3.ui import places
from euchre3.ui.panels.daily import DealDaily
from euchre3.ui.panels.your_games import Export
from euchre3.ui.words.results import daily_result
from tests.support import saved
from tests.ui.fake_page import HOME
from tests.ui.games import FINISHED

PLAYED = saved(FINISHED)._replace(kind=GameKind.DAILY, daily="2027-01-01")


@pytest.fixture(autouse=True)
def new_years_day(monkeypatch):
    class Calendar(date):
        @classmethod
        def today(cls):
            return date(2027, 1, 1)

    monkeypatch.setattr("euchre3.ui.panels.directory.date", Calendar)


def test_the_daily_game_is_dealt_once_even_from_two_tabs(browser):
    first, second = (browser.tab(trail=(places.Daily(),)) for _ in range(2))
    first.tap("Exchange")
    first.move()
    second.tap("Exchange")
    assert second.save == first.save
    assert first.save.game.seed == deal_daily("2027-01-01", "exchange").game.seed


@pytest.mark.parametrize("blocked", [False, True])
def test_a_finished_daily_game_leads_to_its_result(browser, blocked):
    browser.shelve(PLAYED, saved(FINISHED)._replace(kind=GameKind.DAILY, daily="2026-12-31"))
    browser.history.blocked = blocked
    tab = browser.tab()
    tab.open(places.Daily())
    assert tab.offered(DealDaily) == [DealDaily("classic"), DealDaily("exchange")]
    tab.tap("Cutthroat")
    tab.tap("Your result")
    assert tab.part("daily-text").text == daily_result(PLAYED, HOME)


def test_a_daily_game_is_known_as_played_after_export_and_import(browser):
    browser.history.put(PLAYED)
    tab = browser.tab(trail=(places.YourGames(),))
    tab.press(Export())
    browser.history.rows.clear()
    tab.choose_file(tab.page.downloads[0][1])
    tab.go(places.Daily())
    assert tab.offered(places.Table) == [places.Table(PLAYED.id)]


def test_a_past_daily_game_is_marked_and_has_its_result(browser):
    browser.history.put(PLAYED)
    tab = browser.tab(trail=(places.YourGames(),))
    assert "Daily game" in tab.page.markup["panel"]
    tab.press(*tab.offered(places.Review))
    tab.tap("Your result")
    assert tab.part("daily-text").text == daily_result(PLAYED, HOME)
