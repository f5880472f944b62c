"""Games are kept whatever fails, and the player is told the truth about it."""

import pytest

from euchre3 import make_bot
from euchre3.app import notices, routes
from euchre3.app.commands import NewDeal
from euchre3.app.routes import OVERTAKEN
from euchre3.engine.board import Phase
from euchre3.features.table import taps
from euchre3.features.table.html import picture
from euchre3.storage.save import Save
from euchre3.storage.statistics import GameSummary, counted
from tests.app.games import FINISHED, ONE_HAND, SECOND_HAND, YOUR_BID
from tests.browser.scenes import scenes
from tests.support import saved


def finish_a_game(browser, **more):
    tab = browser.tab(pending=NewDeal(), **ONE_HAND, **more)
    tab.finish_game()
    return tab


def test_a_finished_game_is_filed_without_the_later_bundles(browser):
    tab = finish_a_game(browser, fetched=False)
    assert ([*browser.history.rows], browser.disk.games, tab.page.notices) == (
        [tab.save.id],
        {},
        [],
    )


def test_a_finished_game_stays_on_the_shelf_until_the_history_has_it(browser):
    browser.history.blocked = True
    tab = finish_a_game(browser)
    first = tab.save
    tab.tap("Rematch")
    assert first in browser.saved_games.contents() and tab.page.notices == [notices.NOT_FILED]
    browser.history.blocked = False
    tab.finish_game()
    assert ({*browser.history.rows}, tab.page.notices) == ({first.id, tab.save.id}, [])
    assert browser.disk.games == {}


def test_a_tab_closed_between_filing_and_clearing_leaves_one_game(browser):
    browser.history.answering.clear()
    tab = finish_a_game(browser)
    assert (len(browser.history.rows), len(browser.disk.games)) == (1, 1)
    tab.close()
    browser.history.answering.set()
    browser.tab()
    assert (len(browser.history.rows), len(browser.disk.games)) == (1, 0)


def test_a_damaged_copy_in_the_history_does_not_cost_the_sound_one(browser):
    browser.history.put(save := saved(FINISHED))
    browser.history.rows[save.id] = browser.history.rows[save.id]._replace(save="{")
    browser.save_new(save)
    browser.tab()
    assert (len(browser.history.rows), browser.disk.texts) == (2, {})


def test_a_reload_on_the_final_result_stays_there(browser):
    tab = finish_a_game(browser)
    result = tab.page.scene.result
    assert tab.reload().page.scene.result == result


def test_a_game_that_storage_refuses_goes_on_and_is_saved_when_it_can_be(browser):
    browser.disk.full = True
    tab = browser.tab(pending=NewDeal())
    tab.move()
    stack, save = tab.routes, tab.save
    tab.back()
    tab.navigate(*stack)
    assert (tab.save, tab.page.notices) == (save, [notices.CANT_SAVE])
    browser.disk.full = False
    tab.move()
    assert ([*browser.saved_games.contents()], tab.page.notices) == ([tab.save], [])


def test_the_warning_goes_only_once_every_refused_game_is_safe(browser):
    browser.disk.full = True
    tab = browser.tab(pending=NewDeal())
    first, browser.disk.full = tab.save, False
    tab.press(NewDeal())
    assert ({*browser.saved_games.contents()}, tab.page.notices) == ({first, tab.save}, [])


def test_the_warning_goes_once_a_refused_game_is_in_the_history(browser):
    browser.disk.full = True
    tab = finish_a_game(browser)
    assert ([*browser.history.rows], tab.page.notices) == ([tab.save.id], [])


def test_the_warning_stands_while_another_game_is_only_in_this_tab(browser):
    browser.disk.full = True
    tab = browser.tab(pending=NewDeal(), **ONE_HAND)
    tab.press(NewDeal())
    tab.finish_game()
    assert ([*browser.history.rows], tab.page.notices) == ([tab.save.id], [notices.CANT_SAVE])


def test_storage_that_may_not_last_is_mentioned_once_on_the_start_screen(browser):
    browser.lasting = False
    assert browser.tab(pending=NewDeal()).page.notices == []
    for told in ([notices.NOT_LASTING], []):
        tab = finish_a_game(browser)
        assert tab.page.notices == []
        tab.navigate()
        assert tab.page.notices == told
        tab.press(NewDeal())
        assert tab.page.notices == []


def test_storage_that_is_nearly_full_is_mentioned_but_not_in_a_post(browser):
    browser.nearly_full = True
    assert finish_a_game(browser).page.notices == [notices.NEARLY_FULL]
    assert finish_a_game(browser, embed=(0, "embed-post")).page.notices == []


@pytest.mark.parametrize("finding_out", ["hear_of_storage", "move"])
def test_a_tab_that_is_overtaken_stops_and_then_catches_up(browser, finding_out):
    ahead = browser.at_table(saved(YOUR_BID))
    behind = browser.tab(stack=ahead.routes)
    ahead.move()
    getattr(behind, finding_out)()
    assert (behind.routes[-1], [*browser.saved_games.contents()]) == (OVERTAKEN, [ahead.save])
    behind.back()
    assert behind.save == ahead.save


@pytest.mark.parametrize("finding_out", ["hear_of_storage", "move"])
def test_a_game_that_is_removed_in_one_tab_is_gone_in_both(browser, finding_out):
    tab = browser.at_table(save := saved(YOUR_BID))
    browser.saved_games.remove(save.id)
    getattr(tab, finding_out)()
    assert (tab.routes, tab.page.notices, browser.disk.games) == ((), [notices.GAME_REMOVED], {})


@pytest.mark.parametrize("finding_out", ["hear_of_storage", "move"])
def test_a_tab_hears_that_its_game_was_finished_in_another(browser, finding_out):
    ahead = browser.at_table(saved(SECOND_HAND))
    behind = browser.tab(stack=ahead.routes)
    ahead.finish_game()
    getattr(behind, finding_out)()
    assert (behind.routes[-1], browser.disk.games) == (OVERTAKEN, {})
    behind.back()
    assert behind.page.scene.result == ahead.page.scene.result


def test_a_second_ending_is_kept_and_neither_hides_the_first_nor_counts(browser):
    ahead = browser.at_table(saved(SECOND_HAND))
    behind = browser.tab(stack=ahead.routes)
    browser.disk.full = True  # So this tab's moves are its own, and the other can't overtake them.
    view = behind.session.state.view
    made = make_bot("casual").choose(view)
    behind.press(taps.Play(next(move for move in view.legal_moves() if move != made)))
    browser.disk.full = False
    ahead.finish_game()
    first = ahead.save
    ahead.navigate(routes.Review(routes.Kept(first.id)))
    assert "Download the record" in ahead.labels
    behind.finish_game()
    rows = browser.history.rows.values()
    assert [Save.from_text(row.save).game for row in rows] == [first.game, behind.save.game]
    assert len(counted([GameSummary.from_text(row.summary) for row in rows])) == 1


def test_a_page_back_from_the_browsers_cache_shows_the_stored_game(browser):
    cached = browser.at_table(saved(YOUR_BID))
    other = browser.tab(stack=cached.routes)
    other.move()
    cached.hear_of_storage(restored=True)
    assert (cached.routes, cached.save) == ((routes.Table(other.save.id),), other.save)


def test_another_game_in_another_tab_disturbs_nothing(browser):
    tab = browser.at_table(saved(YOUR_BID))
    finish_a_game(browser)
    tab.hear_of_storage()
    assert OVERTAKEN not in tab.routes


def test_every_phase_comes_back_after_the_page_is_killed(browser):
    phases = set()
    for save in scenes().values():
        tab = browser.at_table(save)
        phases.add(tab.session.state.board.phase)
        shown = picture(tab.page.scene)
        tab = tab.reload()
        assert picture(tab.page.scene) == shown
        tab.close()
    assert phases == set(Phase)
