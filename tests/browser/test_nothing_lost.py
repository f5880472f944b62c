import re
from random import Random

import pytest

from euchre3 import Game
from tests.browser import chromium
from tests.browser.scenes import scenes
from tests.browser.test_your_games import exported
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE, Visitor, viewport
from tests.support import EXCHANGE, FIXTURES, saved

FILL_STORAGE = """() => { for (const name of euchre3.store.names('picture:')) euchre3.store.remove(`picture:${name}`);
  for (let size = 1 << 22, n = 0; size; size >>= 1)
  try { for (;;) localStorage.setItem(`filler ${n++}`, 'x'.repeat(size)); } catch {} }"""


def test_a_reload_on_a_bots_turn_in_mid_trick(player):
    player.sit(saved(Game.new(EXCHANGE, 5)))
    while not player.asked()("#hand [data-move]").count() or len(player.cards("#felt")) > 1:
        player.move()
    before = player.save().game.hand
    instant = player.stored("settings")
    player.set(pace="slow")
    player("#hand [data-move]").first.evaluate(
        "(card, text) => { card.click(); euchre3.store.set('settings', text); location.reload(); }",
        instant,
    )
    player.page.wait_for_function(
        "() => document.querySelector('[name=pace]:checked')?.value === 'instant'"
    )
    after = player.ready().asked().save().game.hand
    assert after.moves[: len(before.moves)] == before.moves
    assert len(after.board.tricks) == len(before.board.tricks) + 1
    assert player.save().revision == sum(len(h.moves) + 1 for h in player.save().game.hands) - 1


def test_a_second_tab_takes_over_and_the_first_can_take_back(player, visitor):
    player.sit(scenes()["follow"]).asked()
    second = visitor
    second.url = player.url  # At the same address, it shares the first tab's storage.
    second.open().press("Continue")
    second.move()
    latest = second.asked().save()
    player("#overtaken[open]").wait_for()
    player.press("Continue here")
    player.page.wait_for_function("() => document.querySelectorAll('#hand .card').length === 3")
    assert (player.cards(), player.save()) == (second.cards(), latest)


def test_a_move_is_not_written_over_a_newer_save(player):
    player.sit(scenes()["follow"]).asked()
    player.store("game:own", scenes()["bury"].to_text())
    player.move()
    assert player("#overtaken").is_visible()
    assert player.stored("game:own") == scenes()["bury"].to_text()


def test_with_storage_full_play_goes_on_with_one_notice(visitor):
    visitor.open("?pace=instant").page.evaluate(FILL_STORAGE)
    visitor.set(**{"cutthroat.target": "1"})
    visitor.press("Deal")
    assert visitor.asked().text("#notices").count("can’t be saved") == 1
    assert visitor.play_to_the_end() in (0, 1, 2)


def test_a_game_finished_with_no_network_is_kept_and_the_warning_goes_when_it_returns(
    visitor, host
):
    host.broken = ["/later-"]
    visitor.open("?game=exchange&seed=4&pace=instant&target=1&level=casual")
    visitor.page.context.set_offline(True)
    visitor.play_to_the_end()
    finished = visitor.save()
    visitor.press("Rematch")
    visitor("#notices", has_text="Check your connection").wait_for()
    assert "full" not in visitor.text("#notices")

    visitor.asked().do("Hint")
    visitor("#hint", has_text="still loading").wait_for()
    visitor.page.keyboard.press("Escape")
    visitor.move()
    host.broken = []
    visitor.page.context.set_offline(False)
    visitor.press("Menu", "Start screen", "Your games")
    assert "connection" not in visitor.text("#notices")
    assert exported(visitor) == {finished}
    visitor("dialog .tabs").get_by_text("Play").click()
    visitor.press("Continue")
    assert visitor.save().assists == set()
    visitor.errors = [e for e in visitor.errors if not re.search("503|ERR_", e)]


def test_a_page_back_from_the_browsers_cache_shows_the_stored_game(player):
    save = scenes()["follow"]
    player.sit(save).asked()
    player.store("game:own", save.revised(save.game.play("9H")).to_text())
    player.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    player("#hand [data-card='9H']").wait_for(state="detached")
    assert not player("dialog[open]").count()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:300], "cut short"),
        (lambda text: text.replace(": 1,", ": 9,", 1), "newer"),
    ],
)
def test_an_unreadable_save_is_kept_for_download(player, spoil, cause):
    spoiled = spoil((FIXTURES / "save-1.json").read_text())
    player.store("game:own", spoiled)
    player.press("Deal")
    player.asked().press("Menu", "Start screen", "Your games")
    assert cause in player.text("#games-unfinished")
    with player.page.expect_download() as download:
        player.press("Download a save")
    assert download.value.path().read_text() == spoiled


def test_an_unexpected_exception_offers_the_record(player):
    player.sit(saved(Game.new(EXCHANGE, 1))).asked()
    player.page.evaluate(
        """() => { window.unspoiled = euchre3.guardTable;
            euchre3.guardTable = () => { throw Error('planted'); }; }"""
    )
    player.page.evaluate("() => document.querySelector('[data-move]').click()")
    assert "Something went wrong" in player.text("#crash[open]")
    with player.page.expect_download() as download:
        player.press("Download the record")
    assert Game.from_text(download.value.path().read_text()).seed == 1
    player.page.evaluate("() => { euchre3.guardTable = unspoiled; }")
    assert player.errors and all("planted" in error for error in player.errors)
    player.errors.clear()


def test_a_monkey_finds_no_error_or_stall(visitor):
    # No relay runs in this test, so the ways to play across devices lead nowhere.
    visitor.page.add_init_script(
        """addEventListener('click', (e) => e.target.closest('[data-go*=Lobby], [data-go*=Relays]')
            && e.stopImmediatePropagation(), true)"""
    )
    rng, page = Random(2026), visitor.open("?game=cutthroat&seed=9&pace=fast&level=casual").page
    keys = ["Tab", "Enter", "Space", "Escape", "ArrowLeft", "ArrowRight", *"123uhlsmpn?"]
    targets = """() => [...(document.querySelector('dialog[open]:last-of-type:modal, dialog:modal') ?? document)
        .querySelectorAll('button:enabled:not([data-reload], [data-copy]), label, summary')]
        .map((e) => e.getBoundingClientRect()).filter((box) => box.width && box.bottom < innerHeight)
        .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
    page.evaluate(
        "() => addEventListener('click', (e) => e.target.closest('a') && e.preventDefault())"
    )
    for step in range(1, 126):
        size, roll = page.viewport_size, rng.random()
        anywhere = [rng.randrange(size["width"]), rng.randrange(size["height"])]
        spot = rng.choice([anywhere, *page.evaluate(targets)])
        if step == 75:
            visitor.reload()
        elif roll < 0.55:
            page.mouse.click(*spot, delay=rng.randrange(120))
        elif roll < 0.65:
            page.mouse.dblclick(*spot)
        elif roll < 0.95:
            page.keyboard.press(rng.choice(keys), delay=rng.randrange(120))
        else:
            page.set_viewport_size(viewport(rng.choice([PHONE, LANDSCAPE, DESKTOP])))
        assert not visitor("#crash[open]").count()
        if step % 25 == 0:  # Whatever state it is in, the game must still come round to a person.
            while page.evaluate("euchre3.covered()"):
                visitor.do("GoBack")
            if visitor("#table").is_visible():
                visitor.move()
            else:
                visitor.do("GoHome")("#deal").click()


def test_with_storage_blocked_a_game_can_still_be_left_and_continued(visitor):
    visitor.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    visitor.open("?pace=instant").press("Deal")
    cards = visitor.asked().cards()
    visitor.press("Menu", "Start screen", "Continue")
    assert visitor.asked().cards() == cards


def test_the_tab_survives_chromes_sampling_of_its_memory(playwright, host):
    always = "stable-probability/1/nonstable-probability/1/renderer-prob-pct/100"
    flag = f"--enable-features=HeapProfilerReporting:{always}/renderer-sampling-rate-bytes/2000"
    with playwright.chromium.launch(**chromium.whole(flag)) as browser:
        visitor = Visitor(browser.new_page(), host.url)
        visitor.open("?game=exchange&seed=4&pace=instant&target=2").play_to_the_end()
        assert max(visitor.scores()) >= 2
        visitor.check()
