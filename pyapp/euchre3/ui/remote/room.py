"""A device while it is at its table: stored after every change, and only then heard or shown."""

import asyncio
from collections.abc import Callable
from time import monotonic

from euchre3.play.pacing import last_of
from euchre3.play.remote.device import Device
from euchre3.play.remote.hosting import HostDevice
from euchre3.play.remote.relays import MOST_RELAYS
from euchre3.play.remote.storing import write_device
from euchre3.play.shelf import Overtaken, Slot
from euchre3.ui.keeping import Keeper
from euchre3.ui.page import Page
from euchre3.ui.remote.scene import Reach
from euchre3.ui.remote.wire import Connection, Wire
from euchre3.ui.table.turns import THINKING_SECONDS

BOTS_HEAD_START = 0.08
"""Seconds that a person's card waits, so that the bots' answers can go in the same message.

A bid waits as long as they take, or slow bots would bring a hand to over twenty messages.
"""


class Room:
    def __init__(
        self,
        page: Page,
        wire: Wire,
        keeper: Keeper,
        device: Device,
        slot: Slot,
        show: Callable[[], None],
        give_way: Callable[[], None],
    ) -> None:
        """`show` is called after news, and `give_way` once another tab has the table."""
        self._page, self._wire, self._keeper = page, wire, keeper
        self.device, self._slot, self._show, self._give_way = device, slot, show, give_way
        self.reach = Reach.CONNECTING
        self._line: Connection | None = wire.connect(device.invite, device.keys, self)
        self._bots: asyncio.Task[None] | None = None
        self._filed = ""

    @property
    def is_open(self) -> bool:
        return self._line is not None

    def changed(self) -> None:
        """Call it after any change to the device."""
        device = self.device
        if isinstance(device, HostDevice) and device.bot_to_act and self.is_open:
            self._bots = self._bots or self._page.spawn(self._play_bots(device))
            self.keep()
        else:
            self._send()

    def keep(self) -> None:
        if not self.is_open:
            return
        try:
            self._keeper.keep_text(self._slot, write_device(self.device))
        except Overtaken:
            self.storage_changed()
        finished = self.device.finished
        if finished and finished.id != self._filed:
            self._filed = finished.id
            if self._keeper.shelf.slot_of(finished.id) is None:
                self._keeper.shelve(finished)

    def _send(self) -> None:
        messages = self.device.post()
        self.keep()
        if self._line:
            self._line.send(messages, self.device.peers)

    async def _play_bots(self, host: HostDevice) -> None:
        impatience = asyncio.get_running_loop().call_later(BOTS_HEAD_START, self._send)
        if host.is_bidding:
            impatience.cancel()
        try:
            while host.bot_to_act:
                revision = host.revision
                move = await last_of(host.think(), monotonic() + THINKING_SECONDS)
                host.play_for_bot(revision, move)
        finally:
            impatience.cancel()
            self._bots = None
        self._send()
        await asyncio.sleep(0)  # The message leaves before the table is drawn.
        self._show()

    def move_to(self, relays: tuple[str, ...]) -> None:
        """The invite changes with them."""
        device = self.device
        if self._line:
            self._line.close()
            device.invite = device.invite._replace(
                relays=device.invite.relays._replace(addresses=relays[:MOST_RELAYS])
            )
            device.post_all_again()
            self.reach = Reach.CONNECTING
            self._line = self._wire.connect(device.invite, device.keys, self)
            self.changed()

    def heard(self, sender: str, text: str) -> None:
        if self.device.receive(sender, text):
            self.changed()
            asyncio.get_event_loop().call_soon(self._show)  # As above.

    def reach_changed(self, reach: Reach) -> None:
        self.reach = reach
        self._show()

    def delivery_changed(self) -> None:
        self._show()

    def stepped_away(self, away: bool) -> None:
        self.device.away = away
        self._send()

    def storage_changed(self) -> None:
        if self.is_open and self._slot.overtaken:
            self._hang_up()
            self._give_way()

    def leave(self) -> None:
        self.device.away = True
        if not self._slot.overtaken:
            self._send()
        self._hang_up()

    def _hang_up(self) -> None:
        if self._bots:
            self._bots.cancel()
        if self._line:
            self._line.close()
        self._line = None
