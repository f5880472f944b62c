"""Continue offers the game that was played last, whatever the clock has done."""

from datetime import datetime, timedelta

import pytest

from euchre3.app.commands import NewDeal


@pytest.fixture
def clock(monkeypatch):
    class Clock(datetime):
        reading = datetime(2027, 3, 1, 12)

        @classmethod
        def now(cls):
            cls.reading += timedelta(seconds=1)
            return cls.reading

    for module in ("storage.save", "storage.saved_games", "formats.fields"):
        monkeypatch.setattr(f"euchre3.{module}.datetime", Clock)
    return Clock


def latest_first(browser):
    return [header.id for header, _ in browser.saved_games.headers()]


def play_another(tab):
    tab.press(NewDeal())
    tab.move()
    return tab.save.id


@pytest.mark.parametrize("hours", [0, 1, 8])
def test_games_keep_their_order_when_the_clock_goes_back(browser, clock, hours):
    tab, played = browser.tab(), []
    for _ in range(3):
        played.insert(0, play_another(tab))
        assert latest_first(browser) == played
        clock.reading -= timedelta(hours=hours)
    browser.saved_games.remove(played[0])
    assert latest_first(browser) == played[1:]


def test_a_move_in_an_older_tab_comes_last_after_the_clock_goes_back(browser, clock):
    first, second = browser.tab(), browser.tab()
    played = [play_another(first), play_another(second)]
    clock.reading -= timedelta(hours=1)
    first.move()
    assert latest_first(browser) == played


def test_a_date_that_was_wrong_by_years_neither_comes_first_nor_spreads(browser, clock):
    tab, today = browser.tab(), clock.reading
    clock.reading = datetime(2099, 1, 1)
    wrong = play_another(tab)
    clock.reading = today
    right = play_another(tab)
    assert latest_first(browser) == [right, wrong]
    assert browser.saved_games.find(right).read().played.startswith("2027-03-01")
