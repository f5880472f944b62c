"""Finds working relays for a host's lobby, and looks again whenever the ones it has fail."""

import asyncio
from collections.abc import Callable

from euchre3.app.page import Page
from euchre3.features.invite.devices import chosen_relays
from euchre3.features.invite.open_table import OpenTable
from euchre3.features.invite.timers import Timers

_FIRST_WAIT, _LONGEST_WAIT = 15, 300
"""The seconds between searches double from the first to the longest, since each search writes."""


class RelaySearch:
    """It runs from when a host's lobby opens until the deal."""

    def __init__(self, page: Page, table: OpenTable, show: Callable[[], None]) -> None:
        self._page, self._table, self._show = page, table, show
        self._task: asyncio.Task[None] | None = None
        self._timers, self._wait, self._found_none = Timers(), _FIRST_WAIT, False
        self.moved = False
        """This says whether the link has changed since the host could first have sent it."""
        self._check()

    @property
    def failed(self) -> bool:
        """Return whether the table needs other relays, and the last search found none."""
        return self._found_none and self._is_needed

    @property
    def _is_needed(self) -> bool:
        """Return whether the table's relays are missing, broken or no longer wanted."""
        table, candidates = self._table, chosen_relays(self._page)
        are_chosen = set(table.device.invite.relays.addresses) <= set(candidates)
        return table.connectivity.is_broken or not (table.is_connected and are_chosen)

    def start(self) -> None:
        """Search now, as the host has asked."""
        self.stop()
        self._found_none = False
        self._task = self._page.spawn(self._search(asked=True))

    def stop(self) -> None:
        self._timers.cancel_all()
        if self._task:
            self._task.cancel()

    def _check(self) -> None:
        """Search if the table needs other relays, or else look again later."""
        if self._is_needed:
            self._task = self._page.spawn(self._search(asked=False))
        else:
            self._wait = _FIRST_WAIT
            self._timers.start("check", self._wait, self._check)

    async def _search(self, *, asked: bool) -> None:
        """Try the candidates, and move the table to the best of them."""
        table = self._table
        relays = await self._page.wire().find_relays(chosen_relays(self._page))
        if not table.is_on_screen:
            return
        self._found_none = relays is None
        if relays and (asked or self._is_needed):
            self.moved |= table.is_connected and relays != table.device.invite.relays
            if not table.is_connected:
                table.device.relay_sets = []
            table.device.move_to(relays)
            table.connect()
            table.store_and_send()
        self._timers.start("check", self._wait, self._check)
        self._wait = min(2 * self._wait, _LONGEST_WAIT)
        self._show()
