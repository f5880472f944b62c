"""Finds working relays for a host's lobby, and looks again whenever the ones it has fail."""

import asyncio

from euchre3.app.page import Page
from euchre3.features.invite.devices import chosen_relays
from euchre3.features.invite.open_table import OpenTable
from euchre3.features.invite.timers import Timer
from euchre3.session.remote.host_device import HostDevice

_FIRST_WAIT, _LONGEST_WAIT = 15, 300
"""The seconds between searches double from the first to the longest, since each search writes."""


class RelaySearch:
    """It runs from when a host's lobby opens until the first deal, and at no other table."""

    def __init__(self, page: Page, table: OpenTable) -> None:
        self._page, self._table = page, table
        self._task: asyncio.Task[None] | None = None
        self._timer, self._wait, self._found_none = Timer(), _FIRST_WAIT, False
        self.moved = False
        """This says whether the link has changed since the host could first have sent it."""
        self._check()

    @property
    def is_running(self) -> bool:
        device = self._table.device
        is_undealt = isinstance(device, HostDevice) and not device.update.game
        return is_undealt and device.is_open and self._table.is_on_screen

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
        """Search now, as the host has asked, in place of any search that is due or under way."""
        self._timer.cancel()
        if self._task:
            self._task.cancel()
        self._found_none = False
        self._task = self._page.spawn(self._search(asked=True))

    def _check(self) -> None:
        """Search if the table needs other relays, or else look again later."""
        if self.is_running and self._is_needed:
            self._task = self._page.spawn(self._search(asked=False))
        elif self.is_running:
            self._wait = _FIRST_WAIT
            self._timer.start(self._wait, self._check)

    async def _search(self, *, asked: bool) -> None:
        """Try the candidates, and move the table to the best of them."""
        table = self._table
        relays = await self._page.wire().find_relays(chosen_relays(self._page))
        if not self.is_running:
            return
        self._found_none = relays is None
        if relays and (asked or self._is_needed):
            self.moved |= table.is_connected and relays != table.device.invite.relays
            table.device.move_to(relays)
            table.connect()
            table.store_and_send()
        self._timer.start(self._wait, self._check)
        self._wait = min(2 * self._wait, _LONGEST_WAIT)
        table.redraw()
