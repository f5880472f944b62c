"""The stored pictures that stand in for the table while Python starts."""

import json
import threading
from datetime import datetime, timedelta

from tests.browser.conftest import NO_OFFLINE_COPY
from tests.browser.scenes import scenes
from tests.browser.visitor import KEY, Visitor


def come_back(visitor, host):
    """A return visit, on which Python doesn't start until the event that is returned is set."""
    python = threading.Event()
    host.gate = lambda path: path.endswith(".wasm") and python.wait(60)
    visitor.page.goto("about:blank")
    visitor.page.goto(f"{host.url}?pace=instant")
    return python


def take_over_storage(visitor, host, player, *pictures):
    """Give the visitor what the shared page has stored, once it has drawn these pictures."""
    player.page.wait_for_function(
        """names => names.every((name) => euchre3.store.read(`picture:${name}`))
            && euchre3.store.read('picture:deal').settings.level === 'casual'""",
        arg=pictures,
    )
    host.pages["/blank"] = '<link rel="icon" href="data:,">'
    visitor.page.goto(f"{host.origin}/blank")
    stored = player.page.evaluate("({ ...localStorage })")
    visitor.page.evaluate("stored => void Object.assign(localStorage, stored)", stored)


def test_continue_and_deal_show_their_cards_before_python_and_keep_the_first_tap(visitor, host):
    save = scenes()["follow"]
    cards = visitor.open("?pace=instant").sit(save).asked().cards()
    python = come_back(visitor, host)
    visitor.press("Continue")
    assert sorted(visitor.cards()) == sorted(cards)
    visitor.tap("#hand [data-card='9H']")
    visitor.tap("#hand [data-card='JD']")
    assert visitor("html").get_attribute("data-ready") is None
    python.set()
    moves = visitor.ready().asked().save().game.hand.moves
    assert str(moves[len(save.game.hand.moves)]) == "9H"

    python = come_back(visitor, host)
    visitor.press("Deal")
    dealt = visitor.cards("#hand")
    assert len(visitor.slots()) == 2
    python.set()
    assert set(dealt) == set(visitor.ready().save().game.hand.holdings[0].dealt)


def test_of_two_loading_tabs_one_gets_the_stored_deal_and_continue_offers_it(player, visitor, host):
    ahead = scenes()["follow"]._replace(played=(datetime.now() + timedelta(hours=1)).isoformat())
    take_over_storage(visitor, host, player, "deal")
    visitor.store("game:own", ahead.to_text())
    python = come_back(visitor, host)
    page = visitor.page.context.new_page()
    page.add_init_script(NO_OFFLINE_COPY)
    other = Visitor(page, host.url)
    page.goto(f"{host.url}?pace=instant")
    key, picture = KEY + "picture:deal", other.stored("picture:deal")
    visitor.page.wait_for_function(
        "([key, text]) => localStorage.getItem(key) === text", arg=[key, picture]
    )

    # A tab that hasn't yet heard of the other's Deal finds the picture just as it is now.
    assert (visitor.press("Deal").routes()[0][0], visitor.cards()) == ("Shuffling", [])
    (table,) = other.press("Deal").routes()
    assert table == ["Table", json.loads(picture)["game"]]
    page.go_back()
    other("#deal").wait_for()
    assert json.loads(other("#continue").get_attribute("data-go")) == table
    python.set()


def test_a_picture_of_another_release_other_settings_or_an_overtaken_game_is_not_shown(
    player, visitor, host
):
    save = scenes()["follow"]
    take_over_storage(visitor, host, player.sit(save).asked(), "deal", "continue")
    python = come_back(visitor, host)
    picture = visitor.stored("picture:continue")

    def shows_cards(button):
        shown = bool(visitor.press(button).cards())
        assert visitor("#shuffling").is_visible() != shown
        visitor.page.go_back()
        visitor("#deal").wait_for()
        return shown

    assert shows_cards("Continue")
    visitor.store("picture:continue", json.dumps(json.loads(picture) | {"release": "other"}))
    assert not shows_cards("Continue")
    visitor.store("picture:continue", picture)
    visitor.store("game:own", save.revised(save.game.play("9H")).to_text())
    assert not shows_cards("Continue")
    visitor.store("game:own", save.to_text())
    visitor.set(level="beginner")
    assert (shows_cards("Continue"), shows_cards("Deal")) == (True, False)
    visitor.set(confirm=True)
    assert not shows_cards("Continue")
    python.set()
    assert visitor.ready().slots() == ["own"]
