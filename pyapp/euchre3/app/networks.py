"""Waits for a game's networks, which the stronger bots and the coach can't think without."""

import asyncio
from collections.abc import Callable

from euchre3.app import notices
from euchre3.app.page import Page
from euchre3.engine.rules import Rules

PATIENCE_SECONDS = 3
"""A download is mentioned after this long, and a failed one is tried again after as long."""


async def load_networks(page: Page, rules: Rules, say: Callable[[str], None] | None = None) -> None:
    """Return once this game's networks can be used, however many tries that takes.

    A slow or failed download is explained across the top of the page, or through `say` if that is
    given. A screen calls `Context.load_networks`, which chooses between those.
    """
    reason = notices.no_networks(rules)
    try:
        while not (download := page.fetch_networks(rules)).done():
            await asyncio.wait([download], timeout=PATIENCE_SECONDS)
            if download.done() and download.result():
                return
            (say or page.notice)(reason)
            if download.done():
                await asyncio.sleep(PATIENCE_SECONDS)
    finally:
        page.withdraw(reason)
