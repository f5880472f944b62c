"""Nothing scrolls, overlaps or is clipped, and everything can be tapped, at any size."""

import pytest

from euchre3.app import notices
from tests.browser.scenes import scenes
from tests.browser.stills import at_each_table
from tests.browser.visitor import viewport

SIZES = [
    *[(320, 480), (320, 568), (360, 640), (390, 844), (700, 640), (820, 1180), (1080, 1920)],
    *[(568, 320), (640, 280), (740, 360), (844, 390), (960, 540), (1280, 800), (1920, 1080)],
]
FAULTS = """() => {
  const faults = [], root = document.documentElement;
  const name = (e) => e.dataset.card ?? `${e.id || e.className || e.tagName} “${e.textContent.trim()}”`;
  for (const e of [root, ...document.querySelectorAll('main')])
    if (e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1) faults.push(`${e.id} scrolls`);
  const parts = [...document.querySelectorAll(`main button, main a, main label, #table .card:not(#column *), .plate, .said,
    .pile > *, #chip, #table:not(:has(#result > *)) #prompt > *, #tally > *, #scores > *, #stakes p, .note, #result > div > :not(.confetti), #start h1, #status`)]
    .map((e) => [e, e.getBoundingClientRect()]).filter(([, box]) => box.width > 1 && box.height > 1);
  parts.forEach(([e, a], index) => {
    if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1) faults.push(`${name(e)} is off screen`);
    if (e.matches('button, a, label') && Math.min(a.width, a.height) < 43.5) faults.push(`${name(e)} is small`);
    for (const [other, b] of parts.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2 && !e.contains(other)) faults.push(`${name(e)} overlaps ${name(other)}`);
    }
  });
  for (const e of document.querySelectorAll('main button:not(.card), .role, .name:not(:has(bdi)), #stakes p:not(:has(bdi)), #result .box, #result .heading'))
    if (e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 3) faults.push(`${name(e)} is clipped`);
  const room = document.getElementById('result').getBoundingClientRect();
  for (const [e, box] of parts)
    if (e.closest('#result') && (box.top < room.top - 1 || box.bottom > room.bottom + 1)) faults.push(`${name(e)} spills`);
  return faults;
}"""


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_screen_fits(player, size):
    player.page.emulate_media(reduced_motion="reduce")
    player.page.set_viewport_size(viewport(size))
    faults = {"start": player.page.evaluate(FAULTS), **at_each_table(player, FAULTS)}
    player.store("game:own", scenes()["follow"].to_text())
    faults["continue"] = player.do("GoHome").page.evaluate(FAULTS)
    assert {name: found for name, found in faults.items() if found} == {}


COVERED = """() => {
  const notice = document.getElementById('notices').getBoundingClientRect();
  return [...document.querySelectorAll('#hand .card, #actions button, #chip, #table [data-open=menu]')].filter((e) => {
    const box = e.getBoundingClientRect();
    return box.top < notice.bottom - 1 && box.bottom > notice.top + 1 && box.right > notice.left;
  }).map((e) => `${e.textContent} is covered`);
}"""


@pytest.mark.parametrize("size", [(740, 280), (568, 320), (740, 360), (320, 480)], ids=str)
def test_every_table_fits_under_a_notice(player, size):
    player.page.emulate_media(reduced_motion="reduce")
    player.page.set_viewport_size(viewport(size))
    player.page.evaluate("text => euchre3.notice(text)", notices.CANT_SAVE)
    faults = at_each_table(player, f"() => [...({FAULTS})(), ...({COVERED})()]")
    assert {name: found for name, found in faults.items() if found} == {}


def test_an_index_is_18_pixels_high_on_a_phone(player):
    player.sit(scenes()["follow"]).asked()
    heights = player("#table [data-card] text").evaluate_all(
        """all => all.map((text) => {
            const pen = document.createElement('canvas').getContext('2d'), style = getComputedStyle(text);
            pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
            const { actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = pen.measureText(text.textContent);
            return (up + down) * text.closest('.card').offsetWidth / 64;
        })"""
    )
    assert len(heights) == 6
    assert min(heights) >= 18


def test_the_cards_are_as_large_with_four_seats_or_two_as_with_three(player):
    player.page.set_viewport_size(viewport((320, 568)))
    widths = "() => ['#hand', '#felt'].map(e => document.querySelector(`${e} .card`).offsetWidth)"
    for names in (
        ("follow", "four: follow", "two: follow"),
        ("pick up", "four: bidding", "two: bidding"),
    ):
        three, *others = at_each_table(player, widths, names).values()
        assert all(hand >= three[0] and felt >= three[1] for hand, felt in others), names


def test_the_buttons_stay_where_they_are(player):
    bar = "() => JSON.stringify(document.getElementById('actions').getBoundingClientRect())"
    assert len(set(at_each_table(player, bar).values())) == 1
