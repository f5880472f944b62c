"""The start screen, before and after Python is up."""

import json
from datetime import date

from euchre3 import Rules
from euchre3.features.daily.deals import deal_daily
from tests.browser.scenes import scenes
from tests.browser.screens import backup_of, short_game
from tests.browser.visitor import KEY, viewport
from tests.support import FIXTURES


def test_it_works_while_python_loads_and_an_early_deal_is_honored(visitor, host):
    release = host.hold(".wasm")
    visitor.page.goto(host.url)
    visitor("#start").get_by_label("Exchange").check()
    visitor.press("Change")
    visitor("[name='exchange.target']").select_option("7")
    visitor.press("Close", "Learn", "Rules Of every", "Back", "Play", "Deal", "Rules")
    visitor.page.wait_for_function("() => document.getElementById('progress').value > 0")
    assert visitor("#progress").evaluate("bar => bar.value") < 50
    assert visitor("#shuffling progress").is_visible()
    assert "first visit" in visitor.text("#shuffling")
    release.set()
    visitor.ready().press("Close")  # The rules were opened after Deal, and are still there.
    save = visitor.asked().save()
    assert save.game.rules == Rules("exchange", target=7)

    visitor.page.goto(host.url + "index.html")
    assert visitor("[name=game]:checked").input_value() == "exchange"
    assert visitor.text("#continue-title") == "Exchange, hand 1"
    assert visitor("#first-visit").get_attribute("hidden") is not None
    visitor.press("Continue")
    assert visitor.ready().asked().save() == save


def test_a_sheets_text_that_fails_to_load_can_be_tried_again(visitor, host):
    visitor.open().page.route("**/fair.html", lambda route: route.fulfill(status=503), times=1)
    visitor.do("Sheet", "fair")("#fair [role=alert]").wait_for()
    visitor.press("Try again").filled_in()
    assert "That alone fixes every deal" in visitor.text("#fair")
    visitor.errors.clear()


def test_a_stored_target_that_the_menu_lacks_is_shown_and_dealt(player):
    for stored, target in (("99", 10), ("13", 13)):
        player.store("settings", json.dumps({"version": 1, "cutthroat.target": stored}))
        player.page.evaluate("dispatchEvent(new Event('storage'))")
        assert player.text("#line-up") == f"Strong bots, game to {target}"
    menu = player("[name='cutthroat.target'] option").all_text_contents()
    assert menu == ["5", "7", "10", "11", "13", "15", "21"]
    assert player.press("Deal").save().game.rules.target == 13


def test_a_new_deal_keeps_the_unfinished_game_until_it_is_removed(player):
    player.sit(scenes()["follow"]).press("Menu", "Start screen", "Deal")
    dealt = player.save().id
    assert set(player.slots()) == {"own", dealt}
    player.press("Menu", "Start screen", "Your games")
    player(".game-row", has_text="You 6").get_by_role("button", name="Remove").click()
    player.press("Yes, remove")
    assert player.slots() == [dealt]


def test_continue_is_the_game_just_left_even_with_no_move_made(player):
    player.press("Deal").asked().sit(scenes()["follow"]._replace(played="2020-01-01"))
    assert player.do("GoHome").text("#continue-score") == "You 6 · Fox 7 · Owl 4"


def test_the_options_never_allow_rules_that_would_be_refused(player):
    player.press("Change")
    player("[name='cutthroat.lone_march_points']").select_option("4")
    player("[name='cutthroat.march_points']").select_option("6")
    assert player("[name='cutthroat.lone_march_points']").input_value() == ""
    assert (
        player.page.evaluate("euchre3.store.read('settings')")["cutthroat.lone_march_points"] == ""
    )
    player("[name='cutthroat.lone_march_points']").select_option("8")
    player("[name='cutthroat.dummy']").uncheck()
    assert "dummy" not in player.text("#start .blurbs")
    player.press("Deal")
    assert player.save().game.rules == Rules("cutthroat", march_points=6, dummy=False)


def test_a_failed_load_says_why_and_a_retry_deals_by_version_1_settings(visitor, host):
    settings = (FIXTURES / "settings-1.json").read_text()
    visitor.page.add_init_script(
        f"localStorage.setItem('{KEY}settings', JSON.stringify({settings}))"
    )
    host.broken = [".wasm"]
    visitor.page.goto(host.url)
    for cause, next_broken in (("answered 503", ["core.js"]), ("connection", [])):
        visitor("#retry").wait_for()
        assert cause in visitor.text("#status")
        host.broken = next_broken
        with visitor.page.expect_navigation():
            visitor.press("Try again")
    visitor.errors.clear()
    visitor.ready().press("Deal")
    assert len(visitor.asked().cards("#hand")) == 5
    save = visitor.save()
    assert save.game.rules == Rules("cutthroat", target=7, stick_the_dealer=True, march_points=4)
    assert save.players[1].level == "casual"
    assert visitor("html").get_attribute("data-theme") == "light"


def test_an_old_browser_is_told_before_the_download(visitor, host):
    visitor.page.add_init_script("WebAssembly.validate = () => false")
    visitor.page.goto(host.url, wait_until="networkidle")
    visitor("#status", has_text="too old").wait_for()
    assert not visitor("#deal").is_visible()
    assert [path for path in host.requests if "runtime" in path] == []


def test_bad_parameters_are_named_as_text_and_the_players_own_game_is_safe(visitor):
    own = scenes()["follow"].to_text()
    visitor.page.add_init_script(f"localStorage.setItem('{KEY}game:own', {own!r})")
    visitor.open("?game=exchange&target=<img src=x>&level=god").asked()
    assert "“target=<img src=x>”" in visitor.text("#notices")
    assert "“level=god”" in visitor.text("#notices")
    assert visitor.text("#chip") == "Exchange to 10"
    visitor.page.go_back()
    visitor.press("Your games", "Cutthroat, hand 1")
    assert (visitor.stored("game:own"), visitor.scores()) == (own, (6, 7, 4))
    visitor.press("Menu", "Start screen").page.wait_for_function("() => !location.search")


def test_tabs_take_one_step_of_history_and_back_goes_up_one(player):
    def back_to(stack):
        player.page.go_back()
        player.page.wait_for_function("to => euchre3.routes() === JSON.stringify(to)", arg=stack)

    player.press("Learn", "Your games", "More", "Your games", "Learn", "Rules Of every")
    back_to([["Sheet", "learn"]])
    assert player.text("dialog[open] [aria-current]") == "Learn"
    back_to([])
    assert not player("dialog[open]").count()


def test_options_and_the_start_screen_choose_the_same_game(player):
    player.press("Change")("#options").get_by_label("Classic").check()
    player.press("Close")
    assert player("#start [name=game]:checked").input_value() == "classic"
    player("#start").get_by_label("Exchange").check()
    assert player.press("Change")("#options").get_by_label("Exchange").is_checked()
    assert player.press("Deal").save().game.rules == Rules("exchange")


def test_friends_pick_faces_and_one_tap_goes_back_to_one_player(player):
    def faces():
        return player("#line-up-faces > *").evaluate_all(
            "all => all.map((face) => face.querySelector('use')?.href.baseVal ?? face.textContent)"
        )

    player.press("Pass and play", "Close")("#just-me").wait_for(state="hidden")
    assert player.press("Pass and play").page.get_by_label("Two people").is_checked()
    player.page.fill("[name=name0]", "sam")
    player("[name=face1][value=Cat]").check()
    assert not player("[name=face2]").first.is_visible()
    player.press("Close")
    assert faces() == ["S", "#face-Cat", "#face-Owl"]
    assert json.loads(player.page.evaluate("euchre3.settings()"))["face1"] == "Cat"
    player.press("Just me")
    assert faces() == ["#face-Fox", "#face-Owl"]
    assert player.press("Deal").save().people == (0,)


def test_the_daily_tile_tells_how_far_todays_game_has_got(player):
    def says(words):
        player.do("GoHome")("#daily-state", has_text=words).wait_for()

    today = date.today().isoformat()
    player.store("game:old", deal_daily("2020-01-01", "classic").to_text())
    says("Not played yet")
    player.press("Today’s game", "Classic")
    says("In progress")
    for slot in player.slots():
        player.page.evaluate("slot => euchre3.store.remove('game:' + slot)", slot)
    says("Seen before")
    finished = deal_daily(today, "exchange")._replace(game=short_game().game)
    player.panel("YourGames").upload(backup_of([finished]))
    player("#games-status", has_text="Added").wait_for()
    says("Exchange finished")


def test_deal_stays_in_sight_beside_a_game_to_continue_and_every_house_rule(player):
    numbers = {"target": "15", "march_points": "4", "lone_march_points": "5", "euchre_points": "3"}
    switches = dict.fromkeys(("stick_the_dealer", "need_trump", "farmers_hand"), True)
    rules = {**numbers, **switches, "defend_alone": False}
    player.sit(scenes()["follow"]).do("GoHome")
    player.set(seat1="person", **{f"cutthroat.{key}": word for key, word in rules.items()})
    assert player.text("#more-rules").count("·") == len(rules) - 2
    for size in ((320, 480), (320, 568), (640, 280), (740, 360)):
        player.page.set_viewport_size(viewport(size))
        deal, fold = player("#deal").bounding_box(), player("#loading").bounding_box()["y"]
        assert deal["y"] + deal["height"] <= fold, size


def test_the_number_of_players_picks_the_game_and_two_people_pick_their_sides(player):
    def players(count):
        player(f"[name=players-start][value='{count}']").check()

    player.set(game="exchange", level="strong", ruthless=True)
    players(4)
    assert player.text(".only-game") == "Partners You and Hare against Fox and Owl"
    assert player.text(".line-up") == "Strong bots, game to 10 Change Ruthless"
    assert "game=partners&amp;level=strong" in player("#embed-line").input_value()
    player.press("Deal").do("GoHome")
    assert player.text("#continue-score") == "Us 0 · Them 0"

    player.press("Pass and play").page.fill("[name=name2]", "Fox")
    player.page.keyboard.press("Tab")
    assert player("#seats h3").first.inner_text() == "Player 1 and Fox are partners"
    player.page.get_by_label("As opponents").check()
    assert player.press("Close").text("#sides") == "Player 1 and Hare against Fox and Owl"
    assert [each.level for each in player.press("Deal").save().players] == [None, None] + [
        "strong"
    ] * 2

    player.do("GoHome").press("Just me")
    players(2)
    assert player.text("#sides") == "You against Fox"
    assert json.loads(player.stored("settings"))["game_for_three"] == "exchange"
    players(3)
    assert player("[name=game]:checked").input_value() == "exchange"
    assert player.text(".line-up") == "Strong bots, game to 10 Change Ruthless"
