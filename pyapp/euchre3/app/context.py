"""The Context through which a screen acts on the page."""

import asyncio
from collections.abc import Coroutine, Iterator
from typing import Any

from euchre3.app.app import App
from euchre3.app.blocks import Text
from euchre3.app.networks import load_networks
from euchre3.app.panel import Panel
from euchre3.app.routes import OVERTAKEN, Route, RouteStack, Within
from euchre3.app.screen import Screen
from euchre3.engine.rules import Rules
from euchre3.session.settings import Settings
from euchre3.storage.save import Save


class Context:
    """One open route, and all that its screen may do.

    It moves the player by changing the page's stack of routes. The router hears of that from the
    page, just as it hears of Back.
    """

    def __init__(self, app: App, depth: int, below: "Context | None") -> None:
        """`depth` is the route's index in the stack, and `below` is the open route under it."""
        self.app, self.page, self.depth, self._below = app, app.page, depth, below
        self.route = app.page.routes[depth]
        self.screen: Screen | None = None
        self.opening: asyncio.Task[None] | None = None
        """The task that is making the screen, if that had to wait for code or data."""
        self.is_overtaken = False
        self._work: asyncio.Task[None] | None = None
        self._delay = ""
        """This says why the panel's work is held up, above the panel's own blocks."""

    @property
    def settings(self) -> Settings:
        return self.app.settings

    @property
    def routes_before(self) -> RouteStack:
        """Return the routes that led to this one."""
        return self.page.routes[: self.depth]

    @property
    def routes_after(self) -> RouteStack:
        """Return the routes that are open over this one."""
        return self.page.routes[self.depth + 1 :]

    @property
    def is_open(self) -> bool:
        """Tell whether the route is still in the page's stack."""
        return self.page.routes[self.depth : self.depth + 1] == (self.route,)

    @property
    def within(self) -> bool:
        """Tell whether the panel has pushed `Within`, and the player hasn't gone back from it."""
        return self.routes_after[:1] == (Within(),)

    def set_within(self, within: bool) -> None:
        """Take or leave a step inside the panel, such as a correction, that Back would cancel."""
        if within and not self.within:
            self.push(Within())
        elif self.within and not within:
            self.back()

    def screens(self) -> Iterator[Screen]:
        """Yield this route's screen and each screen under it, from the top down."""
        if self.screen:
            yield from filter(None, (self.screen, self.screen.inner))
        if self._below:
            yield from self._below.screens()

    def redraw(self) -> None:
        """Draw the panel again, after work of its own."""
        if isinstance(self.screen, Panel) and self.is_open:
            scene = self.screen.scene()
            if self._delay:
                delay = Text(self._delay, "problem", "no-networks")
                scene = scene._replace(blocks=(delay, *scene.blocks))
            self.page.draw_panel(self.depth, scene)

    async def load_networks(self, rules: Rules) -> None:
        """Return once the stronger bots and the coach can think about this game.

        If the download is slow or fails, the screen says so until it has come.
        """
        is_panel = not self.route.section  # A panel covers the page's notices.
        try:
            await load_networks(self.page, rules, self._show_delay if is_panel else None)
        finally:
            self._show_delay("")

    def _show_delay(self, reason: str) -> None:
        if reason != self._delay:
            self._delay = reason
            self.redraw()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Run the work in place of the screen's earlier work, until the screen closes."""
        self.stop()
        self._work = self.page.spawn(work)

    def stop(self) -> None:
        if self._work:
            self._work.cancel()

    def push(self, route: Route) -> None:
        self.page.navigate((*self.page.routes, route))

    def back(self) -> None:
        self.page.navigate(self.page.routes[:-1])

    def replace(self, route: Route) -> None:
        """Record the point that the screen has reached, for a reload to come back to."""
        if self.is_open and route != self.route:
            self.route = route
            self.page.navigate((*self.routes_before, route, *self.routes_after))

    def close_panels(self) -> None:
        """Close everything that is open over this screen."""
        self.page.navigate(self.page.routes[: self.depth + 1])

    def leave(self, reason: str) -> None:
        """Go back from this screen, and say why across the top of the page."""
        self.page.notice(reason)
        self.page.navigate(self.routes_before)

    def show_overtaken(self) -> None:
        """Say that another tab has this screen's game. Closing that sheet reopens the screen."""
        self.is_overtaken = True
        if self.is_open and OVERTAKEN not in self.routes_after:
            self.page.navigate((*self.routes_before, self.route, OVERTAKEN))

    def play(self, save: Save) -> None:
        """Store a new game, and open its table."""
        self.app.play(save, after=self.page.routes)

    def close(self) -> None:
        """End the screen and its work. Only the router calls this."""
        screen, self.screen = self.screen, None
        if screen:
            screen.close()
        self.stop()
        if self.opening:
            self.opening.cancel()
