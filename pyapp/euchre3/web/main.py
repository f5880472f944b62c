"""The page's entry point."""

import gc

from pyscript import document, window

from euchre3.app.intents import read_intent
from euchre3.app.router import Router
from euchre3.engine.named_games import GAMES
from euchre3.features.table.screen import STRONGER_BOTS
from euchre3.session.settings import chosen
from euchre3.web import later_bundles
from euchre3.web.browser_page import BrowserPage
from euchre3.web.dom import crash, listen, shell, spawn
from euchre3.web.forwarding import forward_events


async def _run() -> None:
    """Take the page over from its scripts, and then get the stronger bots ready."""
    await shell.toolsLoaded()
    pending = shell.passToPython()
    try:
        page = BrowserPage()
        router = Router(page)
        forward_events(router, page.drawing)
        router.start(read_intent(pending) if pending else None)
    except Exception as error:
        crash(error)
    document.dispatchEvent(window.Event.new("euchre3:running"))
    if not shell.embedded:
        _fetch_chosen_networks(page)
        listen(document, "euchre3:settings", lambda _: _fetch_chosen_networks(page))
    for module in STRONGER_BOTS:
        await later_bundles.load_when_idle(module)


def _fetch_chosen_networks(page: BrowserPage) -> None:
    later_bundles.fetch_networks(GAMES[chosen(page.form(), "game")].variant)


def main() -> None:
    gc.freeze()
    gc.enable()  # site/sitecustomize.py switched it off.
    spawn(_run())
