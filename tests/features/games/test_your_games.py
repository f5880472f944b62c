import pytest

from euchre3.app import routes
from euchre3.app.blocks import Details, Progress
from euchre3.app.controls import Button
from euchre3.features.games.charts import Bar
from euchre3.features.games.panel import PAGE, AskToRemove, DownloadUnreadable, Remove
from euchre3.session.reviewing import practice
from euchre3.storage.evening import evening_of, note_win
from tests.app.fake_page import FakeStore
from tests.app.games import FINISHED, SECOND_HAND, exported
from tests.support import CUTTHROAT, deal, game_of, games_in, saved


def your_games(browser):
    return browser.tab(stack=(routes.YourGames(),))


def test_puzzles_played_out_can_be_told_apart_and_removed(browser):
    games = [game_of(deal(CUTTHROAT, hands=(card, "", ""))) for card in ("AS", "AH", "AD", "KS")]
    browser.save_new(*(practice(game, saved(game).players) for game in games))
    tab = your_games(browser)
    rows = [button for button in tab.all(Button) if isinstance(button.intent, routes.Table)]
    assert len({(row.label, row.detail) for row in rows}) == 4
    tab.tap("Remove")
    tab.tap("Keep")
    assert len(browser.disk.texts) == 4 and not tab.offered(Remove)
    tab.tap("Remove")
    tab.tap("Yes, remove")
    assert tab.offered(routes.Table) == [row.intent for row in rows[1:]]
    assert {save.id for save in browser.saved_games.contents()} == {
        row.intent.game for row in rows[1:]
    }


def test_remove_spares_a_game_that_was_finished_since_it_was_listed(browser):
    browser.history.full = True
    playing, tab = browser.at_table(saved(SECOND_HAND)), your_games(browser)
    playing.finish_game()
    tab.tap("Remove")
    tab.tap("Yes, remove")
    assert [*browser.saved_games.contents()] == [playing.save]


def test_a_save_that_cannot_be_opened_can_be_downloaded_and_removed(browser):
    browser.disk.texts["game:own"] = '{"version": 9}'
    tab = your_games(browser)
    tab.press(*tab.offered(DownloadUnreadable))
    assert tab.page.downloads[0][1] == '{"version": 9}'
    tab.press(*tab.offered(AskToRemove))
    tab.press(*tab.offered(Remove))
    assert browser.disk.texts == {} and not tab.offered(DownloadUnreadable)


def test_past_games_are_listed_latest_first_a_page_at_a_time(browser):
    names = ("<u>Zoë</u>", "", "")
    friends = (None, None, "casual")
    saves = [saved(FINISHED, friends, names)._replace(started=f"2026-01-0{n}") for n in range(1, 8)]
    browser.history.put(*saves)
    tab = your_games(browser)
    assert len(tab.offered(routes.Review)) == PAGE
    tab.tap("Show more")
    assert [each.source.game for each in tab.offered(routes.Review)] == [s.id for s in saves[::-1]]
    assert "&lt;u&gt;Zoë" in tab.page.markup["panel"] and "<u>" not in tab.page.markup["panel"]


def test_the_statistics_open_on_what_there_is(browser):
    browser.history.put(saved(FINISHED).revised(FINISHED, "hint"))
    tab = your_games(browser)
    assert tab.part("games-counted").chosen == "assisted" and tab.all(Bar)
    tab.fill("games-counted", "unaided")
    assert not tab.all(Bar)


def test_an_export_has_each_game_once_wherever_it_is(browser):
    filed, both, waiting = (saved(FINISHED) for _ in range(3))
    browser.history.put(filed, both)
    browser.history.full = True
    browser.save_new(both, waiting, unfinished := saved(SECOND_HAND))
    tab = your_games(browser)
    tab.tap("Export")
    assert games_in(tab.page.downloads[0][1]) == [unfinished, filed, both, waiting]


@pytest.mark.parametrize("waiting", [0, 1])
def test_an_export_that_cannot_reach_the_history_says_so(browser, waiting):
    browser.history.put(saved(FINISHED))
    tab = your_games(browser)
    browser.history.blocked = True
    browser.save_new(*[saved(FINISHED)] * waiting)
    tab.tap("Export")
    assert "not in the file" in tab.problem and len(games_in(tab.page.downloads[0][1])) == waiting


def test_with_the_history_blocked_a_waiting_game_is_listed_and_opens(browser):
    browser.history.blocked = True
    browser.spare_time.set()
    browser.save_new(saved(FINISHED))
    tab = your_games(browser)
    assert tab.problem
    tab.press(*tab.offered(routes.Review))
    assert tab.part("review-summary").prose


def test_an_import_adds_only_what_is_new(browser):
    known, new = saved(FINISHED), saved(FINISHED)
    browser.history.put(known)
    tab = your_games(browser)
    tab.choose_file(exported(known, new))
    assert tab.part("games-status").prose == "Added 1 finished game. Already here: 1 finished game."
    assert len(tab.offered(routes.Review)) == 2


@pytest.mark.parametrize("leaving", [False, True], ids=["to a past game", "altogether"])
def test_an_import_carries_on_when_the_player_goes_elsewhere(browser, monkeypatch, leaving):
    browser.history.put(saved(FINISHED))
    tab = your_games(browser)
    with monkeypatch.context() as patched:
        patched.setattr("euchre3.session.pacing.SLICE", 0)
        tab.choose_file(exported(*(saved(FINISHED) for _ in range(20))), turns=30)
    assert 0 < tab.all(Progress)[-1].share < 1
    tab.navigate(*(() if leaving else (*tab.routes, *tab.offered(routes.Review))))
    assert (len(browser.history.rows), len(tab.page.notices)) == (21, leaving)


@pytest.mark.parametrize(
    ("content", "full", "cause"),
    [
        ("", False, "empty"),
        (exported(saved(FINISHED), saved(FINISHED))[:-9], False, "Line 3"),
        (exported(saved(FINISHED)), True, "full or blocked"),
    ],
    ids=range(3),
)
def test_an_import_that_fails_says_why_and_adds_nothing(browser, content, full, cause):
    browser.history.full = full
    tab = your_games(browser)
    tab.choose_file(content)
    assert cause in tab.problem and browser.history.rows == {}


def test_deals_that_were_never_begun_are_folded_away_but_for_the_last_one_seen(browser):
    fresh = [saved(game_of(deal(CUTTHROAT)))._replace(played=f"2026-01-0{n}") for n in (2, 3, 4)]
    begun = saved(SECOND_HAND, names=("Pat", "", ""))._replace(played="2026-01-01")
    browser.save_new(begun, *fresh)
    browser.tab(stack=(routes.Table(fresh[0].id),), fetched=False).close()
    tab = your_games(browser)
    (folded,) = tab.all(Details)
    assert (folded.summary, len(folded.blocks)) == ("2 more deals, not begun", 2)
    assert [place.game for place in tab.offered(routes.Table)][:2] == [fresh[0].id, begun.id]
    row = next(button for button in tab.all(Button) if button.intent == routes.Table(begun.id))
    assert str(row.label).startswith("Continue ") and str(row.detail).startswith("Pat")


@pytest.mark.parametrize("people", [1, 3])
def test_games_dealt_in_the_same_second_have_rows_that_differ(browser, people):
    for card, upcard in (("AS", "9H"), ("AH", "9C")):
        save = saved(game_of(deal(CUTTHROAT, hands=(card, "", ""), upcard=upcard)))
        friends = tuple(player._replace(level=None) for player in save.players)
        players = friends if people == 3 else save.players
        browser.save_new(save._replace(started="2026-01-01T19:00:00", players=players))
    rows = [row for row in your_games(browser).all(Button) if isinstance(row.intent, routes.Table)]
    assert len({str(row.detail) for row in rows}) == 2
    assert all(("You hold" in str(row.detail)) == (people == 1) for row in rows)


def test_a_finished_game_is_removed_after_a_question_and_leaves_the_tally(browser):
    store, (first, second, next_one) = FakeStore(browser.disk), (saved(FINISHED) for _ in range(3))
    browser.history.put(first._replace(started="2026-01-01"), second)
    for save in (first, second):
        note_win(store, save)
    tab = your_games(browser)
    tab.tap("Remove")
    tab.tap("Keep")
    assert len(browser.history.rows) == sum(evening_of(store, next_one).wins) == 2
    tab.tap("Remove")
    tab.tap("Yes, remove")
    assert [*browser.history.rows] == [first.id] and sum(evening_of(store, next_one).wins) == 1
    assert [review.source.game for review in tab.offered(routes.Review)] == [first.id]


def test_remove_all_takes_every_finished_game_and_no_unfinished_one(browser):
    browser.history.put(*(saved(FINISHED) for _ in range(PAGE + 1)))
    browser.history.full = True
    browser.save_new(saved(FINISHED), unfinished := saved(SECOND_HAND))
    tab = your_games(browser)
    tab.tap("Remove all")
    assert len(browser.history.rows) == PAGE + 1
    tab.tap("Yes, remove all")
    assert (browser.history.rows, [*browser.saved_games.contents()]) == ({}, [unfinished])
    assert not tab.all(Bar) and not tab.offered(routes.Review)


def test_a_removal_that_the_history_refuses_says_so(browser):
    browser.history.put(saved(FINISHED))
    tab = your_games(browser)
    tab.tap("Remove")
    browser.history.blocked = True
    tab.tap("Yes, remove")
    assert "Nothing was removed" in tab.problem and len(browser.history.rows) == 1
