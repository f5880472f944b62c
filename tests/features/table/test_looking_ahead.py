"""The pictures that are drawn ahead, what Rematch deals, and the evening's tally."""

import json
import re
from datetime import datetime, timedelta

from euchre3 import Rules
from euchre3.app import routes
from euchre3.app.commands import NewDeal, Rematch
from euchre3.features.table import taps
from euchre3.features.table.pictures import CONTINUE, DEAL
from euchre3.storage.evening import KEY, evening_of, note_win
from euchre3.storage.save import GameKind, Save
from tests.app.fake_page import Disk, FakeStore
from tests.app.games import FINISHED, ONE_HAND, YOUR_BID
from tests.support import FIXTURES, saved


def stored(browser, key):
    return json.loads(browser.disk.texts[key])


def cards_in(picture):
    return set(re.findall(r'data-card="(\w\w)"', "".join(picture["regions"].values())))


def test_the_picture_for_continue_follows_the_game_and_shows_only_what_the_seat_sees(browser):
    tab = browser.at_table(saved(YOUR_BID))
    for _ in range(3):
        tab.idle()
        picture = stored(browser, CONTINUE)
        assert (picture["game"], picture["revision"]) == (tab.save.id, tab.save.revision)
        view = tab.save.game.hand.view(0)
        assert set(view.cards) <= cards_in(picture) <= view.seen()
        tab.move()


def test_among_friends_a_picture_shows_no_hand(browser):
    tab = browser.at_table(saved(YOUR_BID, (None, None, "casual")), seat0="person", seat1="person")
    tab.press(taps.ShowMyCards())
    tab.idle()
    assert cards_in(stored(browser, CONTINUE)) == {"9H"}
    assert len(cards_in(stored(browser, DEAL))) == 1


def test_the_next_deal_is_dealt_once_for_these_settings_and_is_not_on_the_shelf(browser):
    tab = browser.tab(game="exchange")
    tab.idle()
    first = stored(browser, DEAL)
    tab.idle()
    assert (stored(browser, DEAL), browser.saved_games.headers()) == (first, [])
    tab.page.settings["exchange.target"] = "7"
    tab.idle()
    assert Save.from_text(stored(browser, DEAL)["save"]).game.rules == Rules("exchange", target=7)
    tab.page.release = "second"
    tab.idle()
    assert stored(browser, DEAL)["release"] == "second"


def test_a_picture_gives_up_its_room_to_a_game(browser):
    tab = browser.at_table(saved(YOUR_BID))
    tab.idle()
    browser.disk.full = True
    tab.move()
    assert not {CONTINUE, DEAL} & browser.disk.texts.keys()


def test_rematch_says_and_deals_the_same_game_unless_options_were_changed_at_this_table(browser):
    tab = browser.at_table(saved(FINISHED), game="exchange")
    assert "Cutthroat to 3" in tab.page.scene.result.rematch
    tab.open(routes.Sheet("options"))
    tab.page.settings |= {"game": "classic", "classic.euchre_points": "3", "level": "beginner"}
    browser.run(tab.router.settings_changed)
    tab.back()
    said = tab.page.scene.result.rematch
    assert said == "Rematch deals Classic to 10 · 3 for a euchre, with beginner bots."
    tab = tab.reload()
    assert tab.page.scene.result.rematch == said
    tab.press(Rematch())
    assert tab.save.game.rules == Rules("classic", euchre_points=3)
    assert tab.save.players[1].level == "beginner"


def test_the_evenings_tally_counts_each_game_once_through_rematches_and_reloads(browser):
    tab, wins = browser.tab(game="exchange", **ONE_HAND), [0, 0, 0]
    tab.press(NewDeal())
    for _ in range(3):
        tab.finish_game()
        wins[tab.save.game.winner] += 1
        tab = tab.reload()
        assert re.findall(r"\d", str(tab.page.scene.result.figures[-1][1])) == [*map(str, wins)]
        tab.press(Rematch())


def test_the_tally_leaves_out_other_evenings_other_players_and_practice():
    store, now = FakeStore(Disk()), saved(FINISHED)
    yesterday = (datetime.now() - timedelta(days=1)).isoformat()
    note_win(store, saved(FINISHED)._replace(played=yesterday))
    note_win(store, saved(FINISHED, names=("Pat", "", "")))
    note_win(store, saved(FINISHED)._replace(kind=GameKind.PRACTICE))
    assert evening_of(store, now._replace(played=datetime.now().isoformat())).wins == (0, 0, 0)


def test_a_version_1_tally_is_read():
    store = FakeStore(Disk({KEY: (FIXTURES / "evening-1.json").read_text()}))
    assert evening_of(store, saved(FINISHED)._replace(played="2026-12-25T21:00")) == (
        (2, 0, 1),
        False,
    )
