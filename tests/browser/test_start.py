"""The start screen, before and after Python is up."""

import threading

import pytest

from euchre3 import Rules
from tests.browser.scenes import scenes
from tests.browser.visitor import KEY
from tests.support import FIXTURES


def test_it_works_while_python_loads_and_an_early_deal_is_honoured(visitor, host):
    release = threading.Event()
    host.gate = lambda path: path.endswith(".wasm") and release.wait(60)
    visitor.page.goto(host.url)
    visitor.page.get_by_text("Exchange", exact=True).first.click()
    visitor.press("Options")
    visitor("[name='exchange.target']").select_option("7")
    visitor.press("Close", "Deal", "Rules")
    visitor.page.wait_for_function("() => document.getElementById('progress').value > 0")
    assert visitor("#progress").evaluate("bar => bar.value") < 50
    assert "as soon as it has loaded" in visitor.text("#status")
    release.set()
    visitor.ready().press("Close")  # The rules were opened after Deal, and are still there.
    save = visitor.asked().save()
    assert save.game.rules == Rules("exchange", target=7)

    visitor.page.goto(host.url + "index.html")
    assert visitor("[name=game]:checked").input_value() == "exchange"
    assert visitor.text("#continue-title") == "Exchange, hand 1"
    visitor.press("Continue")
    assert visitor.ready().asked().save() == save


def test_version_1_settings_are_read(visitor):
    settings = (FIXTURES / "settings-1.json").read_text()
    visitor.page.add_init_script(
        f"localStorage.setItem('{KEY}settings', JSON.stringify({settings}))"
    )
    visitor.open().press("Deal")
    save = visitor.save()
    assert save.game.rules == Rules("cutthroat", target=7, stick_the_dealer=True, march_points=4)
    assert save.players[1].level == "casual"
    assert visitor("html").get_attribute("data-theme") == "light"


def test_a_new_deal_keeps_the_unfinished_game_until_it_is_removed(player):
    player.sit(scenes()["follow"]).press("Menu", "Start screen", "Deal")
    dealt = player.save().id
    assert set(player.slots()) == {"own", dealt}
    player.press("Menu", "Start screen", "Your games")
    player(".game-row", has_text="You 6").get_by_role("button", name="Remove").click()
    player.press("Yes, remove")
    assert player.slots() == [dealt]


def test_the_options_never_allow_rules_that_would_be_refused(player):
    player.press("Options")
    player("[name='cutthroat.lone_march_points']").select_option("4")
    player("[name='cutthroat.march_points']").select_option("6")
    assert player("[name='cutthroat.lone_march_points']").input_value() == ""
    assert (
        player.page.evaluate("euchre3.store.read('settings')")["cutthroat.lone_march_points"] == ""
    )
    player("[name='cutthroat.lone_march_points']").select_option("8")
    player("[name='cutthroat.dummy']").uncheck()
    player.press("Close", "Deal")
    assert player.save().game.rules == Rules("cutthroat", march_points=6, dummy=False)


@pytest.mark.parametrize(("part", "cause"), [(".wasm", "answered 503"), ("core.js", "connection")])
def test_a_failed_load_says_why_and_can_be_retried(visitor, host, part, cause):
    host.broken.append(part)
    visitor.page.goto(host.url)
    visitor("#retry").wait_for()
    assert cause in visitor.text("#status")
    host.broken.clear()
    with visitor.page.expect_navigation():
        visitor.press("Try again")
    visitor.errors.clear()
    visitor.ready().press("Deal")
    assert len(visitor.asked().cards("#hand")) == 5


def test_an_old_browser_is_told_before_the_download(visitor, host):
    visitor.page.add_init_script("WebAssembly.validate = () => false")
    visitor.page.goto(host.url, wait_until="networkidle")
    assert "too old" in visitor.text("#status")
    assert not visitor("#deal").is_visible()
    assert [path for path in host.requests if "runtime" in path] == []


def test_bad_parameters_are_named_as_text_and_the_players_own_game_is_safe(visitor):
    own = scenes()["follow"].to_text()
    visitor.page.add_init_script(f"localStorage.setItem('{KEY}game:own', {own!r})")
    visitor.open("?game=exchange&target=<img src=x>&level=god").asked()
    assert "“target=<img src=x>”" in visitor.text("#notices")
    assert "“level=god”" in visitor.text("#notices")
    assert visitor.text("#chip") == "Exchange"
    visitor.page.go_back()
    visitor.press("Your games", "Cutthroat, hand 1")
    assert (visitor.stored("game:own"), visitor.scores()) == (own, (6, 7, 4))
    visitor.press("Menu", "Start screen").page.wait_for_function("() => !location.search")
