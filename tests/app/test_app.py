"""Getting to the table and back, and the keys."""

import pytest

from euchre3 import Game, Rules
from euchre3.app import notices, routes
from euchre3.app.commands import DownloadRecord, FollowAddress, GoHome, NewDeal, Rematch
from euchre3.app.intents import read_intent
from euchre3.engine.moves import PASS
from euchre3.features.table import taps
from euchre3.features.table.ui_state import Waiting
from euchre3.storage.save import GameKind
from tests.app.games import ONE_HAND, YOUR_BID
from tests.support import CUTTHROAT, deal, game_of, saved

LINK = "game=exchange&level=casual&seed=7"
FOXS_BID = game_of(deal(CUTTHROAT, dealer=0))


def test_deal_follows_the_form_and_the_bots_play_up_to_the_person(browser):
    tab = browser.tab(game="exchange", seat2="beginner", **{"exchange.target": "7"})
    tab.press(NewDeal())
    assert tab.save.game.rules == Rules("exchange", target=7)
    assert [player.level for player in tab.save.players] == [None, "casual", "beginner"]
    assert (tab.routes, tab.session.waiting) == ((routes.Table(tab.save.id),), Waiting.PERSON)
    assert [*browser.saved_games.contents()] == [tab.save]
    tab.press(GoHome())
    assert (tab.routes, tab.page.scene) == ((), None)


def test_three_bots_can_be_watched_to_the_end(browser):
    tab = browser.tab(seat0="bot", **ONE_HAND)
    tab.press(NewDeal())
    tab.finish_game()
    assert [*browser.history.rows] == [tab.save.id]


def test_a_sheet_opened_during_a_slow_load_stays_open(browser):
    tab = browser.tab(stack=(routes.Sheet("rules"),), pending=NewDeal())
    assert tab.routes == (routes.Table(tab.save.id), routes.Sheet("rules"))


def test_the_table_waits_while_a_panel_covers_it(browser):
    browser.save_new(save := saved(FOXS_BID))
    tab = browser.tab(stack=(routes.Table(save.id), routes.Sheet("menu")))
    assert tab.save == save
    tab.back()
    assert tab.session.waiting is Waiting.PERSON


def test_a_strong_bot_waits_for_the_later_bundles(browser):
    tab = browser.at_table(saved(FOXS_BID, (None, "strong", "strong")), fetched=False)
    assert tab.save.game == FOXS_BID
    tab.finish_fetching()
    assert tab.session.waiting is Waiting.PERSON


def test_a_game_that_is_left_stands_still(browser):
    tab = browser.at_table(save := saved(FOXS_BID, (None, "strong", "strong")), fetched=False)
    tab.back()
    tab.finish_fetching()
    assert ([*browser.saved_games.contents()], tab.page.scene) == ([save], None)


def test_a_link_deals_once_and_then_continues(browser):
    tab = browser.tab(f"{LINK}&color=red")
    tab.move()
    assert (tab.save.kind, tab.save.game.seed, len(tab.page.notices)) == (GameKind.LINK, 7, 1)
    assert browser.tab(LINK).save == tab.save
    tab.back()
    again = tab.reload()
    assert (again.routes, again.page.notices, len(browser.saved_games.headers())) == ((), [], 1)


def test_two_posts_with_the_same_embed_line_have_a_game_each(browser):
    def played_in(post):
        tab = browser.tab(f"embed=1&{LINK}", embed=(0, f"embed-{post}"))
        assert tab.routes == ()
        tab.press(FollowAddress())
        assert tab.save.kind is GameKind.EMBED
        return tab.save.id

    assert played_in("first") == played_in("first") != played_in("second")


def test_an_embeds_game_opens_on_the_full_page_with_no_hidden_card_shown(browser):
    frame = browser.tab(f"embed=1&{LINK}", embed=(0, "embed-post"), pending=FollowAddress())
    frame.move()
    full = browser.tab(stack=frame.routes)
    assert (full.save, full.page.scene.controls) == (frame.save, frame.page.scene.controls)


def test_a_rematch_has_the_same_rules_and_people_and_new_deals(browser):
    old = saved(Game.new(Rules("exchange", target=1), 1), (None, None, "casual"), ("A", "B", ""))
    tab = browser.at_table(old)
    tab.finish_game()
    tab.tap("Rematch")
    assert [player[:2] for player in tab.save.players] == [player[:2] for player in old.players]
    assert tab.save.game.rules == old.game.rules and tab.save.game.seed != 1
    assert tab.routes == (routes.Table(tab.save.id),)


def test_a_new_game_from_the_menu_leaves_the_old_one_on_the_shelf(browser):
    tab = browser.at_table(old := saved(YOUR_BID))
    tab.press(Rematch())
    assert {*browser.saved_games.contents()} == {old, tab.save}


def test_a_game_that_is_gone_or_damaged_is_said_to_be(browser):
    gone = browser.tab(stack=(routes.Table("abc"), routes.Hint()))
    assert (gone.routes, gone.page.notices) == ((), [notices.GAME_GONE])
    save = saved(YOUR_BID)
    browser.disk.texts["game:own"] = text = save.to_text().replace("Euchre3 record", "Bridge")
    damaged = browser.tab(stack=(routes.Table(save.id),))
    assert (damaged.routes, len(damaged.page.notices)) == ((), 1)
    assert browser.disk.texts == {"game:own": text}


def test_the_record_can_be_taken_from_the_table(browser):
    tab = browser.at_table(saved(YOUR_BID))
    tab.press(DownloadRecord())
    ((_, text),) = tab.page.downloads
    assert Game.from_text(text) == YOUR_BID


def test_a_change_of_settings_reaches_the_table(browser):
    tab = browser.at_table(saved(YOUR_BID))
    tab.page.settings["pace"] = "slow"
    browser.run(tab.router.settings_changed)
    assert tab.page.scene.tempo > 1


def test_keys_do_only_what_is_on_offer(browser):
    tab = browser.at_table(saved(YOUR_BID))
    assert [*map(tab.router.key, "pHs")] == [taps.Play(PASS), routes.Hint(), routes.ScoresSoFar()]
    assert {*map(tab.router.key, ("n", "u", "l", "c", "1", "9", "x", "Enter"))} == {None}
    while not tab.page.scene.to_play:
        tab.move()
    assert [*map(tab.router.key, "12345")] == [face.intent for face in tab.page.scene.controls.hand]
    assert [*map(tab.router.key, "up")] == [taps.Undo(), None]


def test_keys_do_nothing_under_a_panel_or_when_turned_off(browser):
    assert browser.tab().router.key("s") is None
    assert browser.at_table(saved(YOUR_BID), shortcuts="off").router.key("s") is None
    tab = browser.at_table(saved(YOUR_BID), memory_aid="on")
    tab.press(tab.router.key("c"))
    assert (tab.routes[-1], tab.router.key("s")) == (routes.CardsSeen(), None)


def test_a_screen_reader_can_ask_for_the_whole_table_twice(browser):
    tab = browser.at_table(saved(YOUR_BID))
    tab.press(taps.DescribeTable())
    first = tab.page.scene
    tab.press(taps.DescribeTable())
    assert first.news == tab.page.scene.news != () and first.serial != tab.page.scene.serial


@pytest.mark.parametrize("text", ["7", "[]", '["Nope"]', '["Hint",1]', '[["Hint"]]', "{"])
def test_what_is_no_intent_is_refused(text):
    with pytest.raises(ValueError):
        read_intent(text)


def test_a_route_stack_from_another_release_is_read_as_far_as_it_can_be():
    assert routes.read_stack([["Ask"], ["Tournament"], ["Open"]]) == (routes.Ask(),)
    assert routes.read_stack([["Ask"], ["NewDeal"]]) == (routes.Ask(),)
