"""The router keeps a screen open for each of the page's routes, and passes on what the player does.

It knows features only by the names in `routes`. Nothing that it calls ever calls it back: a screen
changes the page's stack of routes, and the page then calls `routes_changed`.
"""

import asyncio
from collections.abc import Awaitable
from typing import Any

from euchre3.app import routes
from euchre3.app.app import App
from euchre3.app.blocks import PanelScene, Text
from euchre3.app.commands import GoBack, GoHome
from euchre3.app.context import Context
from euchre3.app.controls import card_shortcut
from euchre3.app.intents import Intent
from euchre3.app.page import Page
from euchre3.app.panel import FixedPanel, Panel
from euchre3.app.routes import Bundle, Route, module_of, resolve, without_panels
from euchre3.app.screen import Responder, Screen
from euchre3.storage.history import HistoryUnavailable


class Router:
    """The one dispatcher of routes, taps, keys and news of the page."""

    def __init__(self, page: Page) -> None:
        self._page, self.app = page, App(page)
        self._services: list[Responder] = []
        self._open: list[Context] = []
        """The last full screen in the stack, if there is one, and every route after it."""

    @property
    def screens(self) -> list[Screen]:
        """List the open screens, from the top down."""
        return [*self._open[-1].screens()] if self._open else []

    @property
    def _top(self) -> Context | None:
        return next((c for c in reversed(self._open) if c.route != routes.Within()), None)

    def start(self, pending: Intent | None) -> None:
        """Open the page's routes, and answer what was asked for while Python loaded."""
        self._services = [self.app.shared(resolve(name)) for name in routes.SERVICES]
        stack = self._page.routes
        self.app.saver.mention_storage(at_home=not stack)
        self.routes_changed()
        if pending:
            self.press(pending)
            only_sheets = all(isinstance(route, routes.Sheet) for route in stack)
            if only_sheets and self._page.routes != stack:  # They were opened after the tap.
                self._page.navigate((*self._page.routes, *stack))
        self._page.spawn(self.app.saver.archive_finished())

    # What the player does

    def press(self, intent: Intent) -> None:
        """Give an intent to the first that answers it: the screens from the top, then services."""
        page = self._page
        if any(each.handle(intent) for each in (*self.screens, *self._services)):
            if self._top:
                self._top.redraw()
        elif isinstance(intent, Route):
            page.navigate((*page.routes, intent))
        elif isinstance(intent, GoBack | GoHome):
            page.navigate(page.routes[:-1] if intent == GoBack() else ())
        self.routes_changed()  # At once, so that the tap's first paint shows its result.

    def key(self, key: str) -> Intent | None:
        """Return the intent that a single key stands for on the top screen, if any."""
        screen = self._open[-1].screen if self._open else None
        if screen is None or (len(key) == 1 and not self.app.settings.shortcuts):
            return None
        intent = (screen.inner or screen).key(key)
        if intent is None and isinstance(screen, Panel) and key.isdigit():
            felt = screen.scene().felt
            return card_shortcut(key, felt.controls.hand) if felt else None
        return intent

    # What happens to the page

    def settings_changed(self) -> None:
        for each in (*self._services, *self.screens):
            each.settings_changed()

    def storage_changed(self, *, restored: bool = False) -> None:
        """Catch up with another tab's changes. `restored` means that this page slept meanwhile."""
        for each in (*self.screens, *self._services):
            (each.page_restored if restored else each.storage_changed)()
        for context in self._open:
            context.redraw()

    def page_hidden(self) -> None:
        for service in self._services:
            service.page_hidden()

    # Opening and closing screens

    def routes_changed(self) -> None:
        """Close the screens whose routes have left the page's stack, and open the new ones."""
        stack = self._page.routes
        wanted = range(max(0, len(without_panels(stack)) - 1), len(stack))
        kept = 0
        for context, depth in zip(self._open, wanted, strict=False):
            must_reopen = context.is_overtaken and routes.OVERTAKEN not in context.routes_after
            if context.depth != depth or not context.is_open or must_reopen:
                break
            kept += 1
        if not kept == len(wanted) == len(self._open):
            self._open_routes(wanted, kept)

    def _open_routes(self, wanted: range, kept: int) -> None:
        """Open the routes at the `wanted` depths. The first `kept` of them stay as they are."""
        self._page.close_panels(self._open[kept - 1].depth + 1 if kept else 0)
        while len(self._open) > kept:
            self._open.pop().close()
        for depth in wanted[kept:]:
            self._open.append(Context(self.app, depth, self._open[-1] if self._open else None))
        top = self._top
        for context in self._open:
            if context.screen:
                (context.screen.inner or context.screen).set_covered(context is not top)
        if top:
            self._came_to_top(top)
        self.app.saver.mention_storage(at_home=not wanted)
        self._page.keep_awake(any(context.route.keeps_awake for context in self._open))
        for context in self._open[kept:]:
            if context.route.screen:
                self._open_screen(context)

    def _open_screen(self, context: Context) -> None:
        """Open a full screen of the first bundle at once if it can be, and any other in a task."""
        route, opened = context.route, None
        if route.section and route.bundle is Bundle.FIRST:
            opened = resolve(route.screen)(context, route)
        if isinstance(opened, Screen):
            context.screen = opened
        else:
            context.opening = self._page.spawn(self._open_when_ready(context, opened))

    async def _open_when_ready(self, context: Context, opened: Any) -> None:
        """Wait for the screen's code and data, and show it or the reason why it can't be shown."""
        route, bottom = context.route, self._open[0]
        if bottom is not context and bottom.opening:  # A panel may be about the screen under it.
            await asyncio.wait([bottom.opening])
        try:
            await self._page.load(route.bundle, module_of(route.screen))
            opened = opened or resolve(route.screen)(context, route)
            opened = await opened if isinstance(opened, Awaitable) else opened
        except (ValueError, HistoryUnavailable) as error:
            if route.section:
                context.leave(str(error))
                return
            opened = PanelScene("That can’t be shown", (Text(str(error), "problem"),))
        context.screen = FixedPanel(opened) if isinstance(opened, PanelScene) else opened
        self._came_to_top(context)

    def _came_to_top(self, context: Context) -> None:
        if isinstance(context.screen, Panel):
            context.screen.came_to_top()
            context.redraw()
