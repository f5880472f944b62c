"""Redraws the icons, the link preview and the README's screenshots: make pictures"""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from euchre3.site.locate import built_site
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.scenes import scenes
from tests.browser.visitor import DESKTOP, PHONE, Visitor, viewport
from tests.support import CUTTHROAT, ROOT, first_game_where, saved

ICONS = ROOT / "static/icons"


def photograph(page, size, html, path):
    page.set_viewport_size(viewport(size))
    page.set_content(f'<body style="margin:0;display:flex;gap:12px">{html}')
    page.screenshot(path=path, omit_background=True)


def evening_game():
    """Well into a close game, with two cards on the table and yours to play."""

    def telling(game):
        board = game.hand.board
        late = len(game.hands) > 6 and min(game.scores) > 4 and len(board.tricks) == 2
        return late and board.to_act == 0 and len(board.trick.cards) == 2

    return saved(first_game_where(CUTTHROAT, telling), (None, "strong", "strong"))


def main():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.executable())
        blank = browser.new_page()
        for size in (180, 192, 512):
            photograph(
                blank, (size, size), (ICONS / "icon.svg").read_text(), ICONS / f"icon-{size}.png"
            )

        page = browser.new_page(viewport=viewport(PHONE))
        visitor = Visitor(page, Host(built_site()).url).open("?pace=instant")
        visitor.store("told-storage", "1")
        phones = []
        for name in ("start", "follow", "euchred"):
            visitor.sit(evening_game() if name == "start" else scenes()[name]).asked()
            if name == "start":
                visitor.do("GoHome")
            shot = b64encode(page.screenshot(animations="disabled")).decode()
            phones.append(f'<img style="border-radius:14px" src="data:image/png;base64,{shot}">')
        photograph(blank, (3 * 360 + 24, 640), "".join(phones), ROOT / "docs/screenshot.png")
        page.set_viewport_size(viewport(DESKTOP))
        visitor.sit(evening_game()).asked()
        page.screenshot(path=ROOT / "docs/screenshot-wide.png", animations="disabled")
        page.set_viewport_size(viewport((1100, 576)))
        page.screenshot(path=ICONS / "preview.png", animations="disabled")


if __name__ == "__main__":
    main()
