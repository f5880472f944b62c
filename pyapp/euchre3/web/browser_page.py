"""The real Page, which does its work through static/js/shell.js."""

import asyncio
import json
from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from euchre3.app import notices
from euchre3.app.blocks import PanelScene
from euchre3.app.html import art
from euchre3.app.html.panel import column
from euchre3.app.intents import to_data
from euchre3.app.routes import Bundle, RouteStack, read_stack
from euchre3.engine.phrase import Phrase
from euchre3.engine.rules import Rules
from euchre3.features.table.scene import Scene
from euchre3.web import dom, later_bundles
from euchre3.web.dom import shell
from euchre3.web.storage import Database, LocalStore
from euchre3.web.table_drawing import TableDrawing

IDLE_SECONDS = 0.4


class BrowserPage:
    """The browser as the app sees it. `app.page.Page` says what each method is for."""

    def __init__(self) -> None:
        self.store, self.history, self.drawing = LocalStore(), Database(), TableDrawing()
        self._idling: asyncio.Task[None] | None = None
        self._game: Scene | None = None
        self._felts: dict[int, Scene] = {}
        """The position that each open panel shows, by the panel's depth."""
        self._borrower: int | None = None
        """The depth of the panel that has the page's table element."""
        self._written_routes = ""
        self._routes: RouteStack = ()
        self.first_look = bool(shell.firstLook)
        self.home: str = shell.home
        self.release: str = shell.release.id
        self.parameters: Sequence[tuple[str, str]] = json.loads(shell.parameters)
        self.embed = (
            (int(shell.embedNumber()), str(shell.embedOrigin())) if shell.embedded else None
        )

    def form(self) -> dict[str, str]:
        values: dict[str, str] = json.loads(shell.settings())
        return values

    def choose_game(self, game: str, level: str = "") -> None:
        shell.chooseGame(game, level)

    def announce_stored(self) -> None:
        shell.announceStored()

    def choose_rules(self, rules: Rules) -> None:
        shell.chooseRules(json.dumps({"game": rules.game, "rules": rules.differences()}))

    def forget_link(self) -> None:
        shell.forgetLink()

    async def ask(self, question: Phrase, yes: str) -> bool:
        return bool(await shell.ask(art.words(question), yes))

    @property
    def routes(self) -> RouteStack:
        written = shell.routes()
        if written != self._written_routes:
            data = json.loads(written)
            self._written_routes, self._routes = written, read_stack(data)
            if len(self._routes) < len(data):  # Another release wrote routes that this one lacks.
                self.navigate(self._routes)
        return self._routes

    def navigate(self, stack: RouteStack) -> None:
        shell.navigate(json.dumps([to_data(route) for route in stack]))

    def draw_table(self, scene: Scene | None) -> None:
        self._game = scene
        if self._borrower is not None:
            return
        if scene is None:
            self.drawing.clear()
        else:
            self.drawing.draw(scene)

    def draw_panel(self, depth: int, scene: PanelScene) -> None:
        shell.drawPanel(depth, art.words(scene.title), column(scene.blocks), scene.look)
        self._felts.pop(depth, None)
        if scene.felt:
            self._felts[depth] = scene.felt
        self._move_table()

    def close_panels(self, depth: int) -> None:
        self._felts = {below: felt for below, felt in self._felts.items() if below < depth}
        self._move_table()

    def _move_table(self) -> None:
        """Move the page's one table into the top panel that shows a position, or to the game."""
        before, self._borrower = self._borrower, max(self._felts, default=None)
        shell.lendTable(-1 if self._borrower is None else self._borrower)
        if self._borrower != before:
            self.drawing.clear()
        if self._borrower is not None:
            if self._felts[self._borrower] != self.drawing.drawn:
                self.drawing.draw(self._felts[self._borrower])
        elif before is not None and self._game:
            # What last happened in the game isn't moved, said or sounded a second time.
            self.draw_table(self._game._replace(motion=None, news=(), sounds=()))

    def notice(self, text: str) -> None:
        shell.notice(text)

    def withdraw(self, text: str) -> None:
        shell.withdraw(text)

    def keep_awake(self, awake: bool) -> None:
        shell.tools.keepAwake(awake)

    def download(self, name: str, text: str) -> None:
        shell.download(name, text)

    def iframe_line(self, url: str, title: str) -> str:
        return str(shell.iframeLine(url, title))

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        return dom.spawn(work)

    async def painted(self) -> None:
        await shell.tools.painted()

    def when_idle(self, chore: Callable[[], None]) -> None:
        async def later() -> None:
            await asyncio.sleep(IDLE_SECONDS)
            chore()

        if self._idling:
            self._idling.cancel()
        self._idling = dom.spawn(later())

    async def idle(self) -> None:
        await shell.tools.idle()

    async def load_when_idle(self, module: str) -> None:
        await later_bundles.load_when_idle(module)

    async def load(self, bundle: Bundle, module: str) -> None:
        if bundle is Bundle.REMOTE:
            if self.embed or not shell.hasRelays:
                raise ValueError(notices.NO_REMOTE_PLAY)
            await later_bundles.load_remote(module)
        elif bundle is Bundle.LATER:
            await later_bundles.load(module)

    def fetch_networks(self, rules: Rules) -> asyncio.Future[bool]:
        return later_bundles.fetch_networks(rules.variant)

    def wire(self) -> Any:
        from euchre3.web.remote.browser_wire import browser_wire

        return browser_wire()

    async def storage_lasts(self) -> bool:
        return bool(await shell.tools.room.lasts())

    async def storage_nearly_full(self) -> bool:
        return bool(await shell.tools.room.nearlyFull())
