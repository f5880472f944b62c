import json
from datetime import date

import pytest

from euchre3.app import routes
from euchre3.app.controls import Button
from euchre3.features.daily.deals import STORE, deal_and_note_daily, deal_daily, was_seen
from euchre3.features.daily.result import daily_result
from euchre3.features.games.panel import Export
from euchre3.storage.save import SEED, GameKind
from euchre3.storage.statistics import GameSummary
from tests.app.fake_page import HOME, Disk, FakeStore
from tests.app.games import FINISHED
from tests.support import saved

PLAYED = saved(FINISHED)._replace(kind=GameKind.DAILY, daily="2027-01-01")


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    class Calendar(date):
        now = date(2027, 1, 1)

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr("euchre3.features.daily.panel.date", Calendar)
    return Calendar


def states(tab):
    return {str(button.label): str(button.detail) for button in tab.all(Button)}


@pytest.mark.parametrize("finished", [False, True])
def test_a_daily_game_that_is_removed_and_dealt_again_counts_as_seen_before(browser, finished):
    tab = browser.tab(stack=(routes.Daily(),))
    tab.tap("Cutthroat")
    assert not tab.save.assists
    if finished:
        browser.saved_games.find(tab.save.id).write_text(tab.save._replace(game=FINISHED).to_text())
    tab = tab.reload()
    browser.saved_games.remove(tab.save.id)
    browser.history.rows.clear()
    tab.navigate(routes.Daily())
    assert states(tab)["Cutthroat"].startswith("Seen before")
    tab.tap("Cutthroat")
    again = tab.save._replace(game=FINISHED)
    assert GameSummary.of(again).assisted
    assert daily_result(again, HOME).splitlines()[1].endswith(", on deals seen before")
    tab.back()
    tab.tap("Classic")
    assert not tab.save.assists


def test_the_list_of_games_seen_stays_short_and_a_newer_one_is_left_alone():
    store = FakeStore(Disk({STORE.key: "{damaged"}))
    for day in range(1, 32):
        deal_and_note_daily(store, f"2027-01-{day:02}", "classic")
    seen = [f"2027-01-{day:02} classic" for day in range(2, 32)]
    assert json.loads(store.get(STORE.key)) == {"version": 1, "seen": seen}
    assert deal_and_note_daily(store, "2027-01-31", "classic").assists == {SEED}
    store.set(STORE.key, newer := '{"version": 2}')
    deal_and_note_daily(store, "2027-02-01", "classic")
    assert (store.get(STORE.key), was_seen(store, "2027-02-01", "classic")) == (newer, False)


@pytest.mark.parametrize("game", ["Cutthroat", "Classic", "Exchange"])
def test_past_midnight_a_finished_begun_or_unplayed_game_is_the_new_days(browser, calendar, game):
    browser.save_new(PLAYED, deal_daily("2027-01-01", "classic"))
    tab = browser.tab(stack=(routes.Daily(),))
    calendar.now = date(2027, 1, 2)
    tab.tap(game)
    assert tab.save.daily == "2027-01-02"
    assert tab.save.game.seed == deal_daily("2027-01-02", game.lower()).game.seed


def test_the_daily_game_is_dealt_once_even_from_two_tabs(browser):
    first, second = (browser.tab(stack=(routes.Daily(),)) for _ in range(2))
    first.tap("Exchange")
    first.move()
    second.tap("Exchange")
    assert second.save == first.save
    assert first.save.game.seed == deal_daily("2027-01-01", "exchange").game.seed


@pytest.mark.parametrize("blocked", [False, True])
def test_a_finished_daily_game_leads_to_its_result(browser, blocked):
    browser.save_new(PLAYED, saved(FINISHED)._replace(kind=GameKind.DAILY, daily="2026-12-31"))
    browser.history.blocked = blocked
    tab = browser.tab()
    tab.open(routes.Daily())
    assert states(tab)["Classic"] == states(tab)["Exchange"] == "Not played yet"
    tab.tap("Cutthroat")
    tab.tap("Your result")
    assert tab.part("daily-text").text == daily_result(PLAYED, HOME)


def test_a_daily_game_is_known_as_played_after_export_and_import(browser):
    browser.history.put(PLAYED)
    tab = browser.tab(stack=(routes.YourGames(),))
    tab.press(Export())
    browser.history.rows.clear()
    tab.choose_file(tab.page.downloads[0][1])
    tab.navigate(routes.Daily())
    tab.tap("Cutthroat")
    assert tab.routes[-1] == routes.Table(PLAYED.id)


def test_a_past_daily_game_is_marked_and_has_its_result(browser):
    browser.history.put(PLAYED)
    tab = browser.tab(stack=(routes.YourGames(),))
    assert "Daily game" in tab.page.markup["panel"]
    tab.press(*tab.offered(routes.Review))
    tab.tap("Your result")
    assert tab.part("daily-text").text == daily_result(PLAYED, HOME)
