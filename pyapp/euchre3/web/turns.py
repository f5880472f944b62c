"""The one task that owns the turn. Input, bots and pauses all go through it."""

import asyncio
from time import monotonic

from euchre3.ai import LEVELS
from euchre3.table.save import Save
from euchre3.table.settings import Settings
from euchre3.table.sitting import Waiting
from euchre3.table.slots import Overtaken, Slot
from euchre3.table.table import Table
from euchre3.web import later
from euchre3.web.drawing import Drawing
from euchre3.web.pacing import last_of
from euchre3.web.shell import js_shell, spawn

THINKING_SECONDS = 0.95
"""On a slow device a bot gives its best answer so far, after this or the pace's pause."""
AT_BOOT = ("beginner", "casual")
CANT_SAVE = "This game can’t be saved here, so keep the page open to finish it."


async def _keep(save: Save) -> None:
    await later.ready()
    from euchre3.web import history

    await history.keep(save)


class Turns:
    def __init__(self, table: Table, slot: Slot, drawing: Drawing, *, saved: bool) -> None:
        self.table, self.slot, self.drawing = table, slot, drawing
        self.overtaken = False
        self._saved: Save | None = table.save if saved else None
        self._task: asyncio.Task[None] | None = None

    def press(self, intent: str) -> None:
        before = (self.table.position, self.table.skipping)
        self.table.press(intent)
        self.show()
        if (self.table.position, self.table.skipping) != before:
            self.resume()

    def configure(self, settings: Settings) -> None:
        self.table.settings = settings
        self.show()
        self.resume()

    def show(self) -> None:
        """Save, then draw: what the player has seen is never lost."""
        save = self.table.save
        if save is not self._saved:
            try:
                if not self.slot.write(save):
                    js_shell.notice(CANT_SAVE)
            except Overtaken:
                self.give_way()
                return
            self._saved = save
            if save.game.winner is not None and not js_shell.embedded:
                spawn(_keep(save))
        self.drawing.draw(self.table)

    def give_way(self) -> None:
        """Another tab has this game: stop, and say so."""
        self.overtaken = True
        self.stop()
        js_shell.openPanel("overtaken")

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def resume(self) -> None:
        """Let the table move on by itself. It waits while a panel covers it."""
        self.stop()
        if not self.overtaken and not js_shell.topPanel():
            self._task = spawn(self._run())

    async def _run(self) -> None:
        table = self.table
        while table.waiting in (Waiting.GATHER, Waiting.BOT, Waiting.FORCED):
            position, due = table.position, monotonic() + table.pause
            await asyncio.sleep(0)  # The move just made is painted before the next is thought of.
            move = None
            if table.waiting is not Waiting.GATHER:
                level = table.save.players[table.hand.to_act or 0].level
                if level in LEVELS and level not in AT_BOOT:
                    await later.ready()
                move = await last_of(table.think(), max(due, monotonic() + THINKING_SECONDS))
            await asyncio.sleep(max(0, due - monotonic()))
            if table.position != position:
                continue
            if move is None:
                table.gather()
            else:
                table.play(move)
            self.show()
