"""Offline play, and updates between two real builds."""

import json
import re
import shutil
import zlib

import pytest

from euchre3.site.build import build
from tests.browser import chromium
from tests.browser.hosting import PATH, Host
from tests.browser.visitor import Visitor
from tests.support import ROOT

GAME = "?game=exchange&seed=4&pace=instant&level=casual"


@pytest.fixture(scope="module")
def next_site(site, tmp_path_factory):
    """A release whose page, styles, Python and networks all differ from this one's."""
    root = tmp_path_factory.mktemp("next")
    for name in ("pyapp", "static"):
        shutil.copytree(ROOT / name, root / name)
    for name in ("index.html", "package-lock.json", "LICENSE"):
        shutil.copy(ROOT / name, root)
    (root / "node_modules").symlink_to(ROOT / "node_modules")
    for name, old, new in [
        ("static/pages/table.html", ">Menu<", ">Menu 2<"),
        ("static/css/tokens.css", "--gold: #f5c75d", "--gold: #f5c75e"),
        ("pyapp/euchre3/features/table/middle.py", '"Kitty"', '"Kitty 2"'),
    ]:
        (root / name).write_text((root / name).read_text().replace(old, new))
    for weights in root.glob("pyapp/euchre3/ai/data/*.weights"):  # The same, in other bytes.
        weights.write_bytes(zlib.compress(zlib.decompress(weights.read_bytes()), 1))
    build(root, root / "site")
    return root / "site"


@pytest.fixture
def visitor(offline_visitor):
    return offline_visitor


def release_of(site):
    return re.search(r'"id": "(\w+)"', (site / "sw.js").read_text())[1]


def wait_until_kept(visitor, site):
    visitor(f"html[data-offline-ready='{release_of(site)}']").wait_for(state="attached")


def networks_asked_for(host):
    return set(re.findall(r"networks-([\w-]+)-", " ".join(host.requests)))


def newness(visitor):
    """Whether the page, the styles and the Python are each the next release's."""
    gold = visitor.page.evaluate("getComputedStyle(document.body).getPropertyValue('--gold')")
    return (
        "Menu 2" in visitor.text("#table header"),
        gold == "#f5c75e",
        "Kitty 2" in visitor.text("#kitty"),
    )


def update_attempt(visitor):
    """Look for a new release, and return what became of its worker."""
    return visitor.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.register('sw.js');
            const worker = registration.installing ?? (await registration.update()).installing;
            while (!['redundant', 'activated'].includes(worker.state))
                await new Promise((resolve) => (worker.onstatechange = resolve));
            return worker.state;
        }"""
    )


def test_after_one_visit_it_all_works_with_no_server_and_a_restarted_browser(
    playwright, site, tmp_path
):
    def launched():
        return playwright.chromium.launch_persistent_context(tmp_path, **chromium.whole())

    host = Host(site)
    with launched() as context:
        visitor = Visitor(context.new_page(), host.url).open()
        visitor.set(game="exchange")
        wait_until_kept(visitor, site)
        assert visitor.text("#status") == "Ready to play offline."
        devtools = context.new_cdp_session(visitor.page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        icons = json.loads(devtools.send("Page.getAppManifest")["data"])["icons"]
        assert all((site / icon["src"]).exists() for icon in icons)
    host.stop()
    assert networks_asked_for(host) == {"cutthroat", "exchange"}

    with launched() as context:
        visitor = Visitor(context.new_page(), host.url)
        # The expert needs all that the other levels do.
        visitor.open("index.html?game=exchange&seed=4&pace=instant&level=expert&target=1#anything")
        assert visitor.play_to_the_end() in (0, 1, 2)
        assert visitor.save().players[1].level == "expert"
        visitor.do("GoHome").set(game="classic", level="strong")
        assert visitor.do("NewDeal").asked().panel("Hint")("#hint [data-do*=Play]").inner_text()

        visitor.do("GoHome").set(game="partners", **{"partners.target": "1"})
        visitor.do("NewDeal")
        if visitor.save().game.hand.to_act == 0:
            visitor.move()
        visitor("#notices", has_text="bots for Partners haven’t downloaded yet").wait_for()
        back_online = Host(site, host.server_port)
        assert visitor.play_to_the_end() in (0, 1)
        assert "downloaded" not in visitor.text("#notices")
        back_online.stop()

        visitor.page.goto(host.url + "example-post.html")
        visitor.page.frame_locator("iframe >> nth=0").get_by_role("button", name="Play").wait_for()
        assert "Apache License" in visitor.page.goto(host.url + "licences.txt").text()
        visitor.errors = [
            error for error in visitor.errors if "ERR_" not in error
        ]  # Favicon, update.
        visitor.check()


def test_a_download_or_an_update_is_whole_waits_its_turn_and_keeps_the_game(
    visitor, host, site, next_site
):
    host.broken = ["licences.txt"]  # The first download is cut short.
    visitor.open(GAME)
    assert update_attempt(visitor) == "redundant"
    assert visitor("html").get_attribute("data-offline-ready") is None
    assert visitor.move()
    host.broken = []
    wait_until_kept(visitor.reload(), site)

    host.site, host.broken, host.requests = next_site, ["/app-"], []  # And so is the update.
    assert update_attempt(visitor) == "redundant"
    assert newness(visitor.reload().asked()) == (False, False, False)
    assert update_attempt(visitor) == "redundant"
    host.broken = []
    visitor.page.evaluate("navigator.serviceWorker.ready.then((kept) => void kept.update())")
    wait_until_kept(visitor, next_site)
    assert any("/app-" in path for path in host.requests)
    assert [path for path in host.requests if "runtime" in path or "stdlib" in path] == []
    assert networks_asked_for(host) == {"cutthroat", "exchange"}

    visitor.move()
    save, cards = visitor.asked().save(), visitor.cards()
    assert newness(visitor) == (False, False, False)
    host.broken = ["/assets/"]
    assert newness(visitor.reload().asked()) == (True, True, True)
    assert (visitor.save(), visitor.cards()) == (save, cards)
    assert visitor.panel("Hint")("#hint [data-do*=Play]").inner_text()


def test_a_release_that_had_exchanges_networks_built_in_hands_exchange_on(visitor, host):
    host.pages[PATH + "blank"] = '<link rel="icon" href="data:,">'
    visitor.page.goto(host.url + "blank")
    visitor.page.evaluate(
        """async (path) => (await caches.open(`euchre3:${path}:old`))
            .put('index.html', new Response(''))""",
        PATH,
    )
    assert update_attempt(visitor) == "activated"
    assert networks_asked_for(host) == {"cutthroat", "exchange"}
