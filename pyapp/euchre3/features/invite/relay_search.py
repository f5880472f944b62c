"""Finds working relays for a host's lobby, and looks again whenever the ones it has fail."""

import asyncio
from collections.abc import Callable

from euchre3.app.page import Page
from euchre3.features.invite.entrance import chosen_relays
from euchre3.features.invite.room import Room
from euchre3.features.invite.timers import Timers
from euchre3.features.invite.wire import Wire

_FIRST_WAIT, _LONGEST_WAIT = 15, 300
"""The seconds between searches double from the first to the longest, since each search writes."""


class RelaySearch:
    """It runs from when a host's lobby opens until the deal."""

    def __init__(self, page: Page, wire: Wire, room: Room, show: Callable[[], None]) -> None:
        self._page, self._wire, self._room, self._show = page, wire, room, show
        self._task: asyncio.Task[None] | None = None
        self._timers, self._wait, self._found_none = Timers(), _FIRST_WAIT, False
        self.moved = False
        """Whether the link has changed since the host could first have sent it."""
        self._check()

    @property
    def failed(self) -> bool:
        """Whether the table needs other relays, and the last search found none."""
        return self._found_none and self._is_needed

    @property
    def _is_needed(self) -> bool:
        """Whether the table has no relays, broken ones, or ones that the host no longer wants."""
        room, candidates = self._room, chosen_relays(self._page.store, self._wire)
        are_chosen = set(room.device.invite.relays.addresses) <= set(candidates)
        return room.reach.is_broken or not (room.has_relays and are_chosen)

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
        room = self._room
        relays = await self._wire.find_relays(chosen_relays(self._page.store, self._wire))
        if not room.is_open:
            return
        self._found_none = relays is None
        if relays and (asked or self._is_needed):
            self.moved |= room.has_relays and relays != room.device.invite.relays
            if not room.has_relays:
                room.device.relay_sets = []
            room.device.move_to(relays)
            room.connect()
            room.changed()
        self._timers.start("check", self._wait, self._check)
        self._wait = min(2 * self._wait, _LONGEST_WAIT)
        self._show()
