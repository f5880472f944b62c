"""Runs a table that is on screen. Each change is stored first, and only then sent or shown."""

import asyncio
from collections.abc import Callable
from functools import partial

from euchre3.app.context import Context
from euchre3.features.invite import words
from euchre3.features.invite.table_connection import TableConnection
from euchre3.features.invite.timers import Timer
from euchre3.features.table.screen import load_bots
from euchre3.session.remote.device import Device
from euchre3.session.remote.guest_device import GuestDevice
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.relays import Connectivity
from euchre3.session.remote.shuffle import DealCheck
from euchre3.session.remote.storing import write_device
from euchre3.session.turns import take_turns
from euchre3.storage.saved_games import ChangedInAnotherTab

TICK_SECONDS = 5
"""Time is counted in ticks, so that the page's own sleep is not taken for others' silence."""


class OpenTable(TableConnection):
    """It listens to the other devices, keeps up the heartbeat, and on the host plays the bots."""

    def __init__(self, context: Context, device: Device, redraw: Callable[[], None]) -> None:
        """`redraw` is called after each change that the screen didn't make itself."""
        super().__init__(context.app, device)
        self._context, self.redraw, self.is_on_screen = context, redraw, True
        self._bots: asyncio.Task[None] | None = None
        self._ticker, self._last_saved_game = Timer(), ""

    @property
    def is_stored(self) -> bool:
        """Return whether the table has been connected, on this visit or an earlier one."""
        return bool(self.entry.text)

    def connect(self) -> None:
        """Connect once a host has relays or a guest has joined. Until then nothing is stored."""
        if not self.is_connected:
            super().connect()
            self._ticker.start(TICK_SECONDS, self._tick)

    def store_and_send(self) -> None:
        """Store the device after any change to it, tell the others, and let the bots answer."""
        if not (self.is_connected and self.is_on_screen):
            return
        device, messages = self.device, self.device.take_changed_messages()
        self._store()
        if self.is_on_screen:  # It isn't if storing found that another tab has the table.
            self.send(messages)
            if isinstance(device, HostDevice) and device.next_turn():
                self._bots = self._bots or self._page.spawn(self._play_bots(device))

    def _store(self) -> None:
        """Store the device, and save its game if that has just been finished."""
        saver, finished = self._context.app.saver, self.device.finished
        try:
            saver.keep_text(self.entry, write_device(self.device))
        except ChangedInAnotherTab:
            self.stop_if_another_tab_has_it()
        if finished and finished.id != self._last_saved_game:
            self._last_saved_game = finished.id
            if saver.saved_games.find(finished.id) is None:
                saver.save_new(finished)

    async def _play_bots(self, host: HostDevice) -> None:
        """Play the bots' moves with no pause. Each screen shows them at its own pace."""
        try:
            await take_turns(host.next_turn, partial(load_bots, self._context, host.rules))
        finally:
            self._bots = None
        self.store_and_send()
        await asyncio.sleep(0)  # The message leaves before the table is drawn.
        self.redraw()

    def _tick(self) -> None:
        self._ticker.start(TICK_SECONDS, self._tick)
        if not self.device.away:
            self.device.pass_time(TICK_SECONDS, listening=self.connectivity is Connectivity.UP)
            self.store_and_send()
            self.redraw()

    def heard(self, sender: str, text: str) -> None:
        if self.is_on_screen and self.device.receive(sender, text):
            self.store_and_send()
            asyncio.get_event_loop().call_soon(self.redraw)  # The answer leaves first.

    def connectivity_changed(self, connectivity: Connectivity) -> None:
        super().connectivity_changed(connectivity)
        self.redraw()

    def stepped_away(self, away: bool) -> None:
        self.device.away = away
        self.store_and_send()

    def alert_player(self) -> None:
        """Say what belongs outside the table: in the tab's title, and at the top of the page."""
        device = self.device
        self._page.wire().call_to_play(device.is_to_play)
        if device.outdated:
            self._page.notice(words.OUTDATED)
        if isinstance(device, GuestDevice) and DealCheck.WRONG in device.verdicts.values():
            self._page.notice(words.VERDICTS[DealCheck.WRONG])

    def stop_if_another_tab_has_it(self) -> None:
        if self.is_on_screen and self.entry.changed_in_another_tab:
            self.leave()
            self._context.show_overtaken()

    def leave(self) -> None:
        """Tell the others that this device is away, and stay connected until they can know."""
        if self.entry.changed_in_another_tab:
            self.disconnect()
        self.stepped_away(True)
        self.is_on_screen = False
        self._ticker.cancel()
        if self._bots:
            self._bots.cancel()
        self.delivery_changed()
        self._warn()
