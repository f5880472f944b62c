"""A Euchre night: what only a browser can show."""

from tests.support import FIXTURES

ON_PAPER = """() => [...document.querySelectorAll('body *')]
  .filter((part) => part.checkVisibility() && !part.children.length && part.textContent.trim())
  .map((part) => `${Boolean(part.closest('.paper'))} ${getComputedStyle(part).color}`)"""


def test_print_shows_only_the_paper_in_black_and_the_csv_keeps_its_accents(player):
    page = player.page
    player.store("night:a1", (FIXTURES / "night-1.json").read_text("utf-8"))
    player.press("Euchre night", "Continue", "Print")
    page.get_by_label("Tally cards").check()
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    assert player.press("Print").page.evaluate("window.printed")
    page.emulate_media(media="print")
    try:
        assert {*page.evaluate(ON_PAPER)} == {"true rgb(0, 0, 0)"}
    finally:
        page.emulate_media(media="screen")

    player.panel("NightShare", "a1").page.get_by_label("Spreadsheet").check()
    with page.expect_download() as download:
        player.press("Save the file")
    text = download.value.path().read_text("utf-8")
    assert text.startswith("\ufeffPlace,Name") and ",José," in text
