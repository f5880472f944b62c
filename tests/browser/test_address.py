"""What the address asks for outlasts a slow or failed download, a reload and an early tap."""

from playwright.sync_api import expect

from euchre3 import Rules
from euchre3.formats.links import game_link
from tests.browser.scenes import scenes
from tests.browser.screens import puzzle, short_game

NANAS = Rules("exchange", target=5, need_trump=True)


def fail_then_hold(visitor, host, address, title):
    """Open it with the download failing, try again with it held, and reload."""
    host.broken = [".wasm"]
    visitor.page.goto(host.url + address)
    expect(visitor("#shuffling #status")).to_contain_text("answered 503")
    assert visitor.text("#awaited") == title
    download = host.hold(".wasm")
    host.broken = []
    with visitor.page.expect_navigation():
        visitor.press("Try again")
    visitor.page.reload()
    expect(visitor("#awaited")).to_have_text(title)
    assert not visitor("#deal").is_visible()
    visitor.errors.clear()
    return download


def test_a_links_game_is_named_dealt_and_kept(visitor, host):
    address = "?game=exchange&target=5&need_trump=on&name=Nana&level=god"
    download = fail_then_hold(visitor, host, address, "Exchange to 5")
    assert visitor.text("#awaited-rules") == "Need a trump to call"
    visitor.press("Rules", "Close")
    download.set()
    first = visitor.ready().asked().save()
    assert first.game.rules == NANAS
    assert "“level=god”" in visitor.text("#notices")

    assert visitor.reload().asked().save().id == first.id
    visitor("#notices").get_by_role("button", name="Save").click()
    assert "level=god" not in visitor.text("#notices")
    visitor.do("Sheet", "options").set(level="beginner")
    rematch = visitor.press("Close").do("Rematch").save()
    assert (rematch.game.rules, rematch.players[1].level) == (NANAS, "beginner")
    assert "Nana" in visitor.do("GoHome").text(".line-up")
    assert visitor.press("Deal").save().game.rules == NANAS


def test_a_link_to_a_game_opens_its_review_and_keeps_the_game_in_progress(visitor, host):
    game = short_game().game
    visitor.page.goto(host.url + "example-post.html")
    visitor.store("game:own", scenes()["follow"].to_text())
    fail_then_hold(visitor, host, f"#{game_link(game, 1)}", "A game to look back on").set()
    assert visitor("#review .address").text_content() == str(game.seed)
    assert visitor("#review-seat").input_value() == "1"
    visitor.press("Close").page.wait_for_function("() => !location.hash")
    visitor.page.go_back()
    assert visitor("#review .address").text_content() == str(game.seed)
    visitor.press("Close", "Continue")
    assert visitor.asked().save() == scenes()["follow"]


def test_whatever_starts_like_an_invite_is_waited_for(visitor, host):
    download = fail_then_hold(visitor, host, "#t1-cut", "Your friend’s table")
    assert visitor.routes() == [["Invited", "#t1-cut"]]
    for start in ("t1", "t1%2Dabc", "%20t1-abc", "t1%E2%80%8B-abc"):
        visitor.page.goto("about:blank")
        visitor.page.goto(f"{host.url}#{start}")
        assert visitor.routes() == [["Invited", f"#{start}"]]
    download.set()


def test_a_puzzle_that_did_not_load_is_tried_again(visitor, host):
    def refuse(route):
        shell_is_up = visitor.page.evaluate("'euchre3' in window")
        route.abort() if shell_is_up else route.continue_()

    visitor.page.route("**/*.js", refuse)
    visitor.page.goto(host.url + puzzle("follow"))
    expect(visitor("#puzzle")).to_contain_text("couldn’t load")
    visitor.page.unroute("**/*.js")
    visitor.errors.clear()
    visitor.button("Try again").click()
    expect(visitor("#question")).to_have_text("What would you do?")


def test_each_parameter_that_starts_a_game_waits_for_it(visitor, host):
    download = host.hold(".wasm")
    for query, title in {
        "seed=7": "Cutthroat to 10",
        "Level=casual": "Cutthroat to 10",
        "ruthless=on": "Cutthroat to 10",
        "target=07": "Cutthroat to 7",
        "game=classic&dummy=on": "Cutthroat to 10",
        "pace=fast&fbclid=1": "",
    }.items():
        visitor.page.goto(f"{host.url}?{query}")
        expect(visitor("#awaited")).to_have_text(title)
        assert visitor("#deal").is_visible() != bool(title)
    download.set()
