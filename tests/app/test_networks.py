"""What each screen does while a game's networks haven't been downloaded."""

import pytest

from euchre3.app import notices, routes
from euchre3.features.practice.drills import Drill
from euchre3.features.review.drawings import ChanceChart
from euchre3.features.table import taps
from euchre3.features.table.ui_state import Waiting
from euchre3.formats.links import game_link
from tests.features.test_partners_and_two_handed import LONER
from tests.support import PARTNERS, deal, game_of, saved

AWHILE = {"turns": 100}
"""An offline page never runs out of things to do, because it keeps trying."""


@pytest.fixture
def tab(browser, monkeypatch):
    """A page that has only the default game's networks, and has lost its connection."""
    monkeypatch.setattr("euchre3.app.networks.PATIENCE_SECONDS", 0)
    opened = browser.tab()
    opened.page.networks.add("cutthroat")
    browser.online = False
    return opened


def sit(tab, level, dealer):
    save = saved(game_of(deal(PARTNERS, dealer=dealer)), (None, level, level, level))
    tab.browser.save_new(save)
    tab.open(routes.Table(save.id), **AWHILE)


def reconnect(tab):
    tab.browser.online = True
    tab.browser.run()


def test_a_strong_bot_waits_says_why_and_plays_once_the_connection_is_back(tab):
    sit(tab, "strong", dealer=0)
    assert (tab.page.notices, tab.save.game.hand.moves) == ([notices.no_networks(PARTNERS)], ())
    reconnect(tab)
    assert tab.save.game.hand.moves and not tab.page.notices


def test_leaving_the_table_takes_the_notice_away(tab):
    sit(tab, "strong", dealer=0)
    tab.back()
    assert notices.no_networks(PARTNERS) not in tab.page.notices


def test_casual_bots_need_no_networks(tab):
    sit(tab, "casual", dealer=0)
    assert tab.session.waiting is Waiting.PERSON and not tab.page.notices


def test_a_hint_says_why_it_waits_and_counts_as_help_only_once_it_comes(tab):
    sit(tab, "casual", dealer=3)
    tab.open(routes.Hint(), **AWHILE)
    assert (tab.problem, tab.save.assists) == (notices.no_networks(PARTNERS), frozenset())
    reconnect(tab)
    assert tab.offered(taps.Play) and tab.save.assists and not tab.problem


def test_a_review_of_another_game_can_be_stepped_through_and_is_graded_later(tab):
    tab.open(routes.Review(routes.Pasted(game_link(LONER, 0))), **AWHILE)
    tab.tap("Next", **AWHILE)
    assert tab.routes[-1].step and tab.problem == notices.no_networks(PARTNERS)
    reconnect(tab)
    assert tab.all(ChanceChart) and not tab.problem


def test_practice_passes_over_the_games_that_it_cannot_grade(tab):
    tab.page.choose_game("exchange")
    tab.open(routes.Solve(), turns=5000)
    assert Drill(tab.routes[-1].position, "").view().board.rules.variant == "cutthroat"
    assert not tab.problem
