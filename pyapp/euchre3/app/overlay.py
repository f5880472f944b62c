"""A place that is open over the screen: its panel, and the panel's one task."""

import asyncio
from collections.abc import Coroutine
from typing import Any, Protocol

from euchre3.app.commands import GoBack
from euchre3.app.intents import Intent
from euchre3.app.page import Page
from euchre3.app.panel import Panel
from euchre3.app.routes import Route, Trail, Within
from euchre3.features.table.scene import Scene
from euchre3.session.settings import Settings
from euchre3.storage.save import Save


class OverlayOwner(Protocol):
    trail: Trail

    def visit(self, place: Route) -> None: ...

    def press(self, intent: Intent) -> None: ...

    def restate(self, depth: int, place: Route) -> None: ...

    def play(self, save: Save) -> None: ...

    def lend_table(self) -> None: ...


class Overlay:
    """It is the panel's Context."""

    def __init__(self, page: Page, owner: OverlayOwner, depth: int) -> None:
        self._page, self._owner, self.depth = page, owner, depth
        self.panel: Panel | None = None
        self.felt: Scene | None = None
        self.opening: asyncio.Task[None] | None = None
        self._work: asyncio.Task[None] | None = None
        self.on_top = asyncio.Event()

    @property
    def settings(self) -> Settings:
        return Settings.from_form(self._page.form())

    def close(self) -> None:
        self.stop()
        self.panel = None
        if self.opening:
            self.opening.cancel()

    def redraw(self) -> None:
        if self.panel:
            scene = self.panel.scene()
            self.felt = scene.felt
            self._page.draw_panel(self.depth, scene)
            self._owner.lend_table()

    def arrive(self) -> None:
        if self.panel:
            self.panel.arrive()
        self.redraw()

    @property
    def within(self) -> bool:
        return self._owner.trail[self.depth + 1 :][:1] == (Within(),)

    def storage_changed(self) -> None:
        if self.panel and self.panel.storage_changed():
            self.redraw()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.stop()
        self._work = self._page.spawn(work)

    def stop(self) -> None:
        if self._work:
            self._work.cancel()

    async def uncovered(self) -> None:
        await self.on_top.wait()

    def push(self, place: Route) -> None:
        self._owner.visit(place)

    def back(self) -> None:
        self._owner.press(GoBack())

    def replace(self, place: Route) -> None:
        self._owner.restate(self.depth, place)

    def play(self, save: Save) -> None:
        self._owner.play(save)

    def download(self, name: str, text: str) -> None:
        self._page.download(name, text)
