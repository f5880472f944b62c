"""Play across devices, in separate browser contexts, through two real relays."""

import json

import pytest

from euchre3.site.export import export
from euchre3.storage.save import Save
from tests.browser.friends import TWO_HANDS_AT_LEAST, Friend, deal, play
from tests.browser.hosting import Host
from tests.browser.test_everyone import AXE_IN_EVERY_THEME
from tests.browser.visitor import viewport
from tests.support import ROOT

SPILLS = """() => [...document.querySelectorAll('#lobby *, dialog[open] *')].flatMap((e) => {
  const box = e.getBoundingClientRect(), name = `${e.id || e.className} “${e.textContent.slice(0, 20)}”`;
  if (!box.width || e.closest('.unseen, svg')) return [];
  if (box.left < -1 || box.right > innerWidth + 1) return [`${name} is off screen`];
  return e.matches('button') && Math.min(box.width, box.height) < 43.5 ? [`${name} is small`] : [];
})"""
A_DAY_FAST = "{ const real = Date.now; Date.now = () => real() + 864e5; }"


@pytest.fixture
def friend(browser, host, relays):
    made = []

    def make(name, **settings):
        made.append(Friend(browser, host.url, name, **settings))
        return made[-1]

    yield make
    for each in made:
        each.close()
    for each in made:
        each.check()


def filed(friend):
    friend.page.wait_for_function("() => !euchre3.store.names('game:').length")
    return Save.from_text(friend.page.evaluate("euchre3.tools.history.saves('null')"))


def test_three_devices_play_a_game_while_relays_die_and_pages_reload(friend, relays):
    pat, sam, kim = friends = [friend(name) for name in ("Patricia", "<i>Samuel", "Kimberley")]
    pat.settings |= TWO_HANDS_AT_LEAST
    kim.page.add_init_script(A_DAY_FAST)
    invite = pat.host()
    sam.follow(invite)("#your-name").fill(sam.name)
    assert not [url for url in sam.requests if url.startswith("ws")]
    sam("[data-move=join]").click()
    sam.sees("You have a seat")
    deal(pat, kim.join(invite))
    play(friends, moves=4)

    relays[0].kill()
    play(friends, until=sam.has_a_move)
    assert (sam.page.title(), kim.page.title()) == (
        f"Your turn · {pat.page.title()}",
        pat.page.title(),
    )
    kim.sees("Waiting for", "#prompt")
    cards = sam.cards("#hand")
    assert sam.reload().asked().cards("#hand") == cards

    pat.page.goto("about:blank")
    sam.sees("Patricia is away", "#prompt")
    assert sam.step() == "moved"
    pat.open()("#continue").click()
    play(friends, moves=3)

    relays[1].kill()
    kim.sees("Your moves are saved")
    relays[0].start().listening()
    play(friends)

    for guest in (sam, kim):
        guest.sees("Deals checked")
    saves = [filed(each) for each in friends]
    assert [(save.game, save.seat) for save in saves] == [(saves[0].game, n) for n in range(3)]
    for each in friends:
        assert each.scores() == saves[0].game.scores
        assert each("[data-winner]").get_attribute("data-winner") == str(saves[0].game.winner)
        assert not each("#table i:has-text('Samuel'), #notices :has-text('Your moves')").count()
        heard_by_relays = json.dumps(each.frames)
        assert '"EVENT"' in heard_by_relays
        assert not [
            word
            for word in ("Patricia", "Samuel", "cutthroat", "sequence")
            if word in heard_by_relays
        ]
    kim.press("Review")("#review-count").wait_for()


def assert_nothing_is_fetched_until_it_is_asked_for(person, host):
    person.open()("html[data-offline-ready]").wait_for(state="attached")
    assert not [path for path in host.requests if "remote" in path]
    assert not [url for url in person.requests if url.startswith("ws")]
    person.page.goto(f"{host.url}#t1-abcdefghijklmnop")
    person("#lobby", has_text="damaged or cut short").wait_for()
    assert len({path for path in host.requests if "remote" in path}) == 3


def test_the_lobby_its_panels_and_the_connection_check_come_on_request(friend, host, relays):
    pat, sam = friend("Pat"), friend("W" * 16)
    assert_nothing_is_fetched_until_it_is_asked_for(pat, host)
    pat.page.evaluate("navigator.serviceWorker.ready")
    faults = {}

    def look(name, person):
        page = person.page
        if not page.evaluate("'axe' in window"):
            page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
        for size in ((1280, 800), (640, 280), (320, 480)):
            page.set_viewport_size(viewport(size))
            faults[name, size] = page.evaluate(SPILLS)
        faults[name] = page.evaluate(AXE_IN_EVERY_THEME)

    invite = pat.host()
    look("invited", sam.follow(invite))
    sam("#your-name").fill(sam.name)
    sam.page.keyboard.press("Enter")
    look("seated", sam.sees("You have a seat"))
    look("lobby", pat.press("QR code").sees("Ready"))
    relays[1].kill()
    pat.press("Relays", "Check the connection").sees("Works").sees("Can’t be reached")
    look("relays", pat)
    pat.press("Close", "Back").sees("before the deal", "#continue-row")("#continue").click()
    deal(pat, sam)
    look("seats", pat.press("Menu", "Seats"))
    look("phrases", pat.press("Close", "Say"))
    pat.press("Nice one")
    sam.sees("Nice one", "#table")
    look("table", sam)
    pat.press("Menu", "Seats", "Let a bot play", "Close")
    sam.press("Ask for it back")
    look("offer", pat.sees("is back", "#tip"))
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_a_site_without_relays_offers_none_and_may_open_no_socket(visitor, site, tmp_path):
    export(site, tmp_path, relays=())
    bare = Host(tmp_path)
    visitor.page.goto(f"{bare.url}#t1-abcdefghijklmnop")
    visitor("#notices", has_text="doesn’t offer play across devices").wait_for()
    bare.stop()
    assert visitor("[data-host]").is_hidden()
    policy = visitor("meta[http-equiv]").get_attribute("content")
    assert "ws" not in policy.replace("wasm", "")
