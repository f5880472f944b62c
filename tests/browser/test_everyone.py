"""Friends on one device, newcomers, and players who use a keyboard or a screen reader."""

import pytest

from euchre3.app.card_names import card_name
from euchre3.engine.cards import DECK
from tests.browser.scenes import LONG_NAMES, scenes
from tests.browser.screens import screens
from tests.browser.stills import at_each_table, unlike
from tests.browser.test_layout import FAULTS
from tests.browser.visitor import DESKTOP, LANDSCAPE, viewport
from tests.support import ROOT

AXE = """async (rules) => {
  rules ??= ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const { violations } = await axe.run(within, { runOnly: rules, resultTypes: ['violations'], preload: false });
  // A button that has scrolled half under a panel's foot is not a small one.
  const scrolled = (node) => node.any.some(({ data }) => data?.messageKey === 'partiallyObscured');
  return violations.flatMap(({ id, nodes }) => nodes.filter((node) => !scrolled(node)).map((node) => `${id}: ${node.html.slice(0, 120)}`));
}"""
# Whether any text is drawn in a color, on backgrounds, that no earlier screen has shown.
NEW_COLORS = """() => {
  const seen = (window.colors ??= new Set()), { size } = seen;
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    let part = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !part.checkVisibility()) continue;
    const { color, fontSize } = getComputedStyle(part);
    const layers = new Set([`${color} ${parseFloat(fontSize) > 18} ${part.matches('a')} ${!part.closest(':disabled')}`]);
    for (; part; part = part.parentElement) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(part);
      layers.add(`${backgroundColor} ${backgroundImage} ${opacity}`);
    }
    seen.add([...layers].join());
  }
  return seen.size > size;
}"""
# A theme changes nothing but colors, so in the others only the rules about color can fail.
AXE_IN_EVERY_THEME = """async () => {
  const root = document.documentElement, found = await (AXE)();
  for (const theme of ['light', 'contrast']) {
    root.dataset.theme = theme;
    if (!(NEW_COLORS)()) continue;
    found.push(...(await (AXE)(['color-contrast', 'link-in-text-block'])).map((fault) => `${theme}, ${fault}`));
  }
  root.dataset.theme = 'dark';
  return found;
}""".replace("AXE", AXE).replace("NEW_COLORS", NEW_COLORS)
SIDEWAYS = """() => [...document.querySelectorAll('dialog[open] .body, #puzzle')]
  .filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => `scrolls ${part.scrollWidth - part.clientWidth} px sideways at ${innerWidth}`)"""
SMALL, FLAT = (320, 568), (640, 280)


@pytest.fixture
def inspector(player):
    player.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    player.page.emulate_media(reduced_motion="reduce")
    player.page.set_viewport_size(viewport(SMALL))
    return player


def assert_no_faults(found):
    faults = [f"{name}: {fault}" for name, faults in found.items() for fault in faults]
    assert not faults, "\n".join(faults)


def test_axe_finds_no_violation_at_any_table(inspector):
    assert_no_faults(at_each_table(inspector, AXE_IN_EVERY_THEME, unlike()))
    inspector.set(large_cards=True)
    inspector.page.set_viewport_size(viewport(DESKTOP))
    assert_no_faults(at_each_table(inspector, AXE_IN_EVERY_THEME, ("follow", "game over")))


def test_axe_finds_no_violation_on_any_other_screen(inspector):
    page = inspector.page
    found = {"start": page.evaluate(AXE_IN_EVERY_THEME)}
    for name in screens(inspector):
        found[name] = page.evaluate(AXE_IN_EVERY_THEME)
        for size in (FLAT, LANDSCAPE, SMALL):
            page.set_viewport_size(viewport(size))
            found[name] += page.evaluate(SIDEWAYS)
    assert_no_faults(found)


def test_friends_see_nothing_of_each_others_cards(player):
    player.press("Pass and play")
    player.page.get_by_label("Three people").check()
    for seat, name in enumerate(LONG_NAMES):
        player.page.fill(f"[name=name{seat}]", name)
    player.set(**{"cutthroat.target": "1", "memory_aid": True})
    player.press("Deal")
    assert tuple(each.name for each in player.asked().save().players) == LONG_NAMES
    passes = []

    def look():
        if player.asked()("[data-do*=ShowMyCards]").count():
            board = player.save().game.hand.board
            public = {board.upcard, *(card for seat in range(3) for card in board.played_by(seat))}
            html = player("#table").inner_html()
            assert {c for c in DECK if f'"{c}"' in html or card_name(c) in html} <= public
            assert player.button("Undo").is_disabled()
            assert not player("#table b b").count()
            passes.append(board)

    player.play_to_the_end(look)
    assert len(passes) > 5
    player.press("Menu", "Start screen")
    assert player.text("#deal") == "Deal Three friends"


def test_a_lesson_fits_shows_on_learn_as_done_and_leads_to_a_game(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.page.set_viewport_size(viewport((320, 568)))
    player.press("Learn", "All lessons", "Cutthroat: the dummy")
    steps = (
        "Go on",
        "Pass",
        "Order it up",
        "Take the dummy",
        "Suggest",
        "Keep these",
        "Go on",
        *("right bower", "left bower", "ace of hearts", "king of hearts"),
    )
    for name in steps:
        player.button(name).wait_for()
        assert player("#tip").evaluate("tip => tip.scrollHeight <= tip.clientHeight")
        assert player.page.evaluate(FAULTS) == [], name
        player.press(name)
    assert player.slots() == []
    player.press("Deal a real game").asked()
    assert (player.save().players[1].level, player.text("#tip")) == ("beginner", "")
    player.do("GoHome").press("Learn")
    player("#course-words", has_text="1 of 9 done. Next is “What wins a trick”.").wait_for()


def test_the_memory_aid_shows_what_became_of_each_card(player):
    player.set(memory_aid=True)
    player.sit(scenes()["lead"]).asked().press("Cards seen")
    player("#cards-seen figure").first.wait_for()
    fates = player("#cards-seen figure").evaluate_all(
        "all => Object.fromEntries(all.map(f => [f.firstChild.dataset.card, f.lastChild.textContent]))"
    )
    known = {card for card, fate in fates.items() if fate}
    view = scenes()["lead"].game.hand.view(0)
    assert known == {*view.holding.dealt, "QH", *view.board.trick.cards}


def test_shortcuts_work_and_can_be_switched_off(player):
    keys = player.sit(scenes()["follow"]).asked().page.keyboard
    keys.press("t")
    assert (
        "You hold: jack of diamonds, left bower; nine of hearts" in player("#news").text_content()
    )
    for key, panel in (
        ("s", "scores-so-far"),
        ("l", "last-trick"),
        ("H", "hint"),
        ("m", "menu"),
        ("?", "keys"),
    ):
        keys.press(key)
        player(f"#{panel}[open]").wait_for()
        keys.press("Escape")
        player.page.wait_for_function(
            "() => !euchre3.covered() && document.activeElement.closest('#table')"
        )
    before = player.save().game.hand.moves
    keys.press("2")
    assert str(player.asked().save().game.hand.moves[len(before)]) == "9H"
    keys.press("u")
    assert player.asked().save().game.hand.moves == before
    player.set(shortcuts=False)
    keys.press("2")
    assert player.save().game.hand.moves == before


def test_larger_cards_have_a_larger_index(player):
    index = player.sit(scenes()["follow"]).asked()("#hand .index").first
    before = index.bounding_box()["height"]
    player.set(large_cards=True)
    assert index.bounding_box()["height"] > 1.4 * before
