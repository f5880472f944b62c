"""The score pad: what only a browser can show."""

from playwright.sync_api import expect

from euchre3.features.pad.model import BLANK
from euchre3.features.pad.stored_format import write_pad
from tests.browser.screens import pad_screens
from tests.browser.visitor import viewport

# A headless browser has no screen to keep on.
WAKE_LOCK = """window.locks = [];
  Object.defineProperty(navigator, 'wakeLock', { value: { async request() {
    locks.push({ released: false, async release() { this.released = true; } });
    return locks.at(-1);
  } } });"""
OUT_OF_SIGHT = """() => [...document.querySelectorAll(
    '#score-pad :is(thead, tfoot, #pad-turn, .pad-foot, header button, .pad-box :is(button, input))')]
  .filter((part) => {
    const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
    const seen = [top + 3, bottom - 3].every((y) => part.contains(document.elementFromPoint((left + right) / 2, y)));
    return !seen || (part.matches('button, input') && Math.min(width, height) < 43.5);
  }).map((part) => part.outerHTML.slice(0, 80))"""


def held(visitor, *released):
    visitor.page.wait_for_function(
        "wanted => `${locks.map((lock) => lock.released)}` === `${wanted}`", arg=released
    )


def test_it_keeps_the_screen_awake_and_survives_a_reload_with_no_connection(offline_visitor):
    visitor = offline_visitor
    visitor.page.add_init_script(WAKE_LOCK)
    visitor.open().press("Score pad")
    for seat, name in enumerate(("Pat", "Sam", "Kim")):
        visitor.page.get_by_label(f"Player {seat + 1}").first.fill(name)
    visitor.press("Start scoring").page.get_by_role("radio", name="Kim").check()
    visitor.press("2")
    held(visitor, False)
    visitor.page.evaluate(
        "() => { locks[0].release(); document.dispatchEvent(new Event('visibilitychange')); }"
    )
    held(visitor, True, False)

    visitor("html[data-offline-ready]").wait_for(state="attached")
    visitor.page.context.set_offline(True)
    visitor.reload().filled_in().button("Euchred: 2 each to Pat and Sam").dblclick()
    assert visitor("#score-pad tfoot td").all_inner_texts() == ["2", "2", "0"]
    held(visitor, False)
    visitor.press("Back")
    held(visitor, True)


def test_the_totals_and_the_form_stay_in_sight_at_any_size(player):
    player.page.emulate_media(reduced_motion="reduce")
    for name in pad_screens(player):
        if player.routes()[-1] != ["PadPlayers"]:
            for size in ((320, 480), (360, 640), (568, 320), (640, 280), (740, 360), (1280, 800)):
                player.page.set_viewport_size(viewport(size))
                assert player.page.evaluate(OUT_OF_SIGHT) == [], (name, size)


def test_options_opened_from_the_pad_change_its_rules_and_offer_no_deal(player):
    player.store("pad", write_pad(BLANK))
    player.press("Score pad", "Options")
    assert not player("#options").get_by_role("button", name="Deal").count()
    player.page.select_option("[name='cutthroat.target']", "7")
    player.press("Close", "Start scoring")
    assert player.text(".pad-sheet > button") == "Cutthroat to 7 Players and rules"


def test_the_focus_goes_on_to_the_next_hand_when_one_is_scored(player):
    player.store("pad", write_pad(BLANK))
    player.press("Score pad", "Start scoring")
    player.page.get_by_role("radio", name="Player 2").check()
    player.press("3").button("Made it").press("Enter")
    expect(player.page.get_by_role("radio", name="Player 1")).to_be_focused()


def test_a_seat_takes_a_long_name_whole(player):
    field = player.press("Pass and play")("[name=name0]")
    field.press_sequentially("Margaret Vanderberg")
    expect(field).to_have_value("Margaret Vanderberg")
