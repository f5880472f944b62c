import gzip
import re

import pytest

from tests.browser import chromium
from tests.browser.scenes import scenes
from tests.browser.test_layout import FAULTS
from tests.browser.visitor import KEY, Visitor, viewport

QUICK = "embed=1&game=exchange&target=1&level=casual&pace=instant"
HAS_STORAGE = "() => { try { return localStorage.length > 0; } catch { return false; } }"


def post(host, *lines):
    """A page on another origin, with a search box that has the focus and room to scroll."""
    gap = '<p style="height:900px">'
    host.pages["/post"] = (
        f'<link rel="icon" href="data:,"><body style="margin:0"><input autofocus>{gap}{"".join(lines)}{gap}'
    )
    return host.origin.replace("127.0.0.1", "localhost") + "/post"


def frame_line(host, attributes=""):
    return f'<iframe src="{host.url}?{QUICK}" width="100%" height="640" style="border:0" {attributes}></iframe>'


def enter(visitor, number=0):
    visitor.page.locator("iframe").nth(number).scroll_into_view_if_needed()
    visitor.frame = visitor.page.locator("iframe").nth(number).element_handle().content_frame()
    return visitor


def test_the_line_that_the_app_writes_plays_in_a_post(visitor, host):
    host.broken = [".wasm"]  # The line needs no Python.
    visitor.page.goto(host.url)
    visitor.set(game="exchange", level="casual", **{"exchange.target": "5"})
    visitor.press("More", "Put the game in your blog")
    visitor.page.wait_for_function("() => history.state.trail.length === 2")
    visitor.page.reload()
    assert "target=5" in visitor("#embed-line").input_value()
    visitor("#embed-theme").select_option("light")
    line = visitor("#embed-line").input_value()
    assert "?embed=1&amp;game=exchange&amp;level=casual&amp;target=5&amp;theme=light" in line

    visitor.page.goto(post(host, line))
    host.broken, visitor.errors[:] = [], []
    assert visitor.page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "INPUT"]
    enter(visitor).press("Play")
    scrolled = visitor.page.evaluate("scrollY")
    assert visitor.ready().asked().text("#chip") == "Exchange to 5"
    assert visitor("html").get_attribute("data-theme") == "light"
    assert visitor.page.evaluate("scrollY") == scrolled
    # The whole Chromium gives a private window's frames no storage, and the headless shell does.
    saved = visitor.frame.evaluate(HAS_STORAGE)
    assert ("can’t be saved" in visitor.text("#notices")) != saved
    visitor.press("Menu", "Open the full page")
    assert "deals a new game" in visitor.text("#leaving")
    assert visitor("#leaving a").get_attribute("href").startswith(f"{host.url}?game=exchange")

    visitor.page.reload()
    enter(visitor).frame.wait_for_function("() => window.euchre3")
    assert visitor.text("#deal") == ("Continue" if saved else "Play")


def test_the_poster_tells_the_rules_in_force(visitor, host):
    visitor.page.goto(f"{host.url}?embed=1&game=classic&target=5&need_trump=YES&euchre_points=1")
    assert visitor.text("#poster-game") == "Classic to 5. 1 for a euchre · need a trump to call"
    visitor.page.goto(f"{host.url}?embed=1&game=classic&target=99&farmers_hand=maybe")
    assert visitor.text("#poster-game").startswith("Classic to 10. Regular three-handed")


@pytest.mark.parametrize(("width", "height"), [(320, 640), (700, 640), (320, 340), (640, 266)])
def test_the_poster_is_light_and_fits(visitor, host, site, width, height):
    visitor.page.set_viewport_size(viewport((width, 700)))
    line = frame_line(host).replace('height="640"', f'height="{height}"')
    visitor.page.goto(post(host, line), wait_until="networkidle")
    fetched = [re.sub(r".*/euchre/|\?.*", "", path) for path in host.requests if "/euchre/" in path]
    files = [(site / (name or "index.html")).read_bytes() for name in fetched]
    assert sum(len(gzip.compress(file)) for file in files) < 50_000
    assert enter(visitor).frame.evaluate(FAULTS) == []


def test_it_plays_in_a_sandbox_takes_no_focus_and_says_once_that_it_cannot_save(visitor, host):
    visitor.page.goto(post(host, frame_line(host, 'sandbox="allow-scripts"')))
    enter(visitor).press("Play")
    # Not a click: in the instant after a scroll, Chromium may send one to the frame that was there.
    visitor.page.locator("input").focus()
    visitor.ready().asked()
    assert visitor.page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "INPUT"]
    enter(visitor)
    assert visitor.text("#notices").count("can’t be saved") == 1
    visitor.press("OK")
    assert visitor.play_to_the_end() in (0, 1, 2)
    assert visitor.text("#notices") == ""


def test_it_plays_with_third_party_storage_blocked(playwright, host, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = '{"profile": {"default_content_setting_values": {"cookies": 2}}}'
    (tmp_path / "Default/Preferences").write_text(blocked)
    with playwright.chromium.launch_persistent_context(tmp_path, **chromium.whole()) as context:
        visitor = Visitor(context.new_page(), host.url)
        visitor.page.goto(post(host, frame_line(host)))
        enter(visitor).press("Play")
        assert visitor.ready().play_to_the_end() in (0, 1, 2)
        assert "can’t be saved" in visitor.text("#notices")
        visitor.check()


def test_on_another_site_it_keeps_a_game_of_its_own_in_partitioned_storage(playwright, host):
    # Playwright turns the partitioning off, and the last such flag wins.
    with playwright.chromium.launch(**chromium.whole("--disable-features=Translate")) as browser:
        visitor = Visitor(browser.new_page(), host.url)
        visitor.page.goto(host.url + "licences.txt")
        visitor.store("game:own", scenes()["follow"].to_text())
        visitor.page.goto(post(host, frame_line(host)))
        enter(visitor).press("Play")
        save = visitor.ready().asked().save()
        assert visitor.slots() == [save.id]
        visitor.page.goto(post(host, frame_line(host)) + "#another")  # The same line, posted again.
        visitor.page.reload()
        assert enter(visitor).press("Continue").ready().asked().save() == save
        visitor.play_to_the_end()
        visitor.press("Menu", "Your games")
        assert "From a post" in visitor.text("#games-past")
        assert visitor.text("#notices") == ""
        visitor.errors = [error for error in visitor.errors if "404" not in error]  # A favicon.
        visitor.check()


def test_the_example_posts_embeds_keep_out_of_each_others_way(visitor, host):
    own = scenes()["follow"].to_text()
    visitor.page.goto(host.url + "example-post.html")
    visitor.page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [KEY + "game:own", own]
    )
    # Twins are the hardest case.
    visitor.page.evaluate(
        "() => { const [a, b] = document.querySelectorAll('iframe'); b.src = a.src; }"
    )
    hands = []
    for number in (0, 1):
        enter(visitor, number).frame.wait_for_url(re.compile("cutthroat"))
        visitor.press("Play")
        hands.append(visitor.ready().asked().cards("#hand"))
    assert hands[0] != hands[1]
    assert enter(visitor, 0).cards("#hand") == hands[0]
    assert not visitor("#overtaken").is_visible()
    assert (len(visitor.slots()), visitor.stored("game:own")) == (3, own)


def test_the_policy_keeps_the_page_to_its_own_origin(visitor, host):
    visitor.page.goto(f"{host.url}?{QUICK}")
    other = post(host)
    assert (
        visitor.page.evaluate("url => fetch(url).then(() => 'sent', () => 'refused')", other)
        == "refused"
    )
    assert "/post" not in host.requests
    visitor.errors.clear()
