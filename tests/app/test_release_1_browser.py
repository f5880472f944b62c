"""A browser that release 1 left games in."""

import json

import pytest

from euchre3.app import routes
from euchre3.app.commands import FollowAddress, NewDeal, PlayOut
from euchre3.features.games.panel import DownloadUnreadable
from euchre3.storage.history import HistoryRow
from euchre3.storage.statistics import GameSummary
from tests.support import games_in
from tests.test_release_1 import BROWSER, LINKS

STORED = {key.split(":", 2)[2]: text for key, text in BROWSER["localStorage"].items()}
GAMES, SUMMARIES = BROWSER["history"]["games"], BROWSER["history"]["summaries"]
UNFINISHED = {
    "own": "own",
    "link-184c6013caff": "link",
    "daily-2026-12-25-cutthroat": "daily",
    "side-replay": "practice",
    "side-d1c7212387f9": "practice",
    "embed-0-link-29e6512a6f25": "embed",
}


def stored(slot):
    return json.loads(STORED[f"game:{slot}"])


@pytest.fixture(autouse=True)
def left_behind(browser):
    browser.disk.texts |= STORED
    browser.history.rows |= {key: HistoryRow(key, SUMMARIES[key], GAMES[key]) for key in GAMES}


def test_every_game_is_listed_once_and_exported(browser):
    tab = browser.tab(stack=(routes.YourGames(),))
    tab.tap("Show more")
    unfinished = sorted(stored(slot)["id"] for slot in UNFINISHED)
    assert sorted(table.game for table in tab.offered(routes.Table)) == unfinished
    assert sorted(review.source.game for review in tab.offered(routes.Review)) == sorted(GAMES)
    assert tab.offered(DownloadUnreadable) == [DownloadUnreadable("aside:f3aa195cfbc0")]
    assert STORED.keys() - browser.disk.texts.keys() == {"game:daily-2026-12-25-exchange"}
    tab.tap("Export")
    assert {save.id for save in games_in(tab.page.downloads[0][1])} == {*GAMES, *unfinished}


def test_old_summaries_keep_their_counts_and_learn_of_the_daily_game(browser):
    browser.tab(stack=(routes.YourGames(),))
    now = {key: GameSummary.from_text(row.summary) for key, row in browser.history.rows.items()}
    for key, text in SUMMARIES.items():
        assert now[key].kind and now[key][:7] == GameSummary.from_text(text)[:7]
    assert {key for key in now if now[key].daily} == {"9ba247ba698ecb32"}


@pytest.mark.parametrize(("slot", "kind"), UNFINISHED.items())
def test_an_unfinished_game_goes_on_in_its_own_slot(browser, slot, kind):
    old = stored(slot)
    tab = browser.tab(stack=(routes.Table(old["id"]), routes.Sheet("menu")))
    assert (tab.save.kind, tab.save.game.to_text()) == (kind, old["record"])
    tab.back()
    tab.move()
    tab.move()
    assert browser.disk.texts[f"game:{slot}"] == tab.save.to_text()
    assert tab.save.revision > old["revision"] and browser.disk.texts.keys() <= {
        *STORED,
        "opened",
        "known-games",
        f"grades:{tab.save.id}",
    }


def test_a_link_an_embed_and_a_puzzle_continue_their_games(browser):
    link = browser.tab("game=cutthroat&level=casual&seed=7&march_points=4")
    query, puzzle = "embed=1&game=exchange&level=casual", LINKS["positions"]["exchange bid"]["link"]
    embed = browser.tab(query, embed=(0, "embed-post"), pending=FollowAddress())
    played_out = browser.tab(pending=PlayOut(f"#{puzzle}"))
    slots = ("link-184c6013caff", "embed-0-link-29e6512a6f25", "side-d1c7212387f9")
    assert [tab.save.id for tab in (link, embed, played_out)] == [stored(s)["id"] for s in slots]


def test_the_settings_still_deal_the_same_game(browser):
    tab = browser.tab(**json.loads(STORED["settings"]))
    tab.press(NewDeal())
    assert [player.name for player in tab.save.players] == ["Zoë", "李 <b>", "Owl"]
    assert tab.save.game.rules.stick_the_dealer and tab.session.ui.settings.memory_aid
