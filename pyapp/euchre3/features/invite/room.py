"""A device while it is at its table: stored after every change, and only then heard or shown."""

import asyncio
from collections.abc import Callable
from functools import partial

from euchre3.app.game_saver import GameSaver
from euchre3.app.page import Page
from euchre3.features.invite.lines import Lines, TableLine
from euchre3.features.invite.timers import Timers
from euchre3.features.table.screen import load_bots
from euchre3.session.remote.device import Device
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.relays import Connectivity
from euchre3.session.remote.storing import write_device
from euchre3.session.turns import take_turns
from euchre3.storage.saved_games import ChangedInAnotherTab

TICK_SECONDS = 5
"""Time is counted in ticks, so a spell in which the page slept is not taken for others' silence."""


class Room:
    def __init__(
        self,
        page: Page,
        lines: Lines,
        saver: GameSaver,
        device: Device,
        show: Callable[[], None],
        give_way: Callable[[], None],
    ) -> None:
        """`show` is called after news, and `give_way` once another tab has the table."""
        self._page, self._lines, self._saver = page, lines, saver
        self.device, self._show, self._give_way = device, show, give_way
        self._entry = saver.saved_games.table_entry(device.invite.table)
        self.is_open = True
        self._line: TableLine | None = None
        self._bots: asyncio.Task[None] | None = None
        self._timers, self._filed = Timers(), ""

    @property
    def has_relays(self) -> bool:
        """Tell whether `connect` has been called. Until then nothing is stored or sent."""
        return self._line is not None

    @property
    def reach(self) -> Connectivity:
        return self._line.reach if self._line else Connectivity.CONNECTING

    def connect(self) -> None:
        if self._line is None:
            self._line = self._lines.open(self.device, self._entry, self)
            self._timers.start("tick", TICK_SECONDS, self._tick)

    def changed(self) -> None:
        """Store the device after any change to it, tell the others, and let the bots answer."""
        if self._line is None or not self.is_open:
            return
        device, messages = self.device, self.device.post()
        self.keep()
        if self.is_open:
            self._line.send(messages)
            if isinstance(device, HostDevice) and device.next_turn():
                self._bots = self._bots or self._page.spawn(self._play_bots(device))

    def keep(self) -> None:
        """Store the device, and file its game if it has just been finished."""
        if not self.is_open:
            return
        try:
            self._saver.keep_text(self._entry, write_device(self.device))
        except ChangedInAnotherTab:
            self.storage_changed()
        finished = self.device.finished
        if finished and finished.id != self._filed:
            self._filed = finished.id
            if self._saver.saved_games.find(finished.id) is None:
                self._saver.save_new(finished)

    async def _play_bots(self, host: HostDevice) -> None:
        try:
            await take_turns(host.next_turn, partial(load_bots, self._page))
        finally:
            self._bots = None
        self.changed()
        await asyncio.sleep(0)  # The message leaves before the table is drawn.
        self._show()

    def _tick(self) -> None:
        self._timers.start("tick", TICK_SECONDS, self._tick)
        if not self.device.away:
            self.device.pass_time(TICK_SECONDS, listening=self.reach is Connectivity.UP)
            self.changed()
            self._show()

    def heard(self, sender: str, text: str) -> None:
        if self.device.receive(sender, text):
            self.changed()
            asyncio.get_event_loop().call_soon(self._show)  # The answer leaves first.

    def line_changed(self) -> None:
        self._show()

    def stepped_away(self, away: bool) -> None:
        self.device.away = away
        self.changed()

    def storage_changed(self) -> None:
        if self.is_open and self._entry.changed_in_another_tab:
            self._stop()
            self._give_way()

    def leave(self) -> None:
        if not self._entry.changed_in_another_tab:
            self.stepped_away(True)
        self._stop()

    def _stop(self) -> None:
        self.is_open = False
        self._timers.cancel_all()
        if self._bots:
            self._bots.cancel()
        self._lines.close_overtaken()
        if self._line:
            self._line.release()
