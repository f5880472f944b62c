"""The Page that the app runs in, in a browser."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any

from euchre3.app import notices
from euchre3.app.blocks import PanelScene
from euchre3.app.html import art
from euchre3.app.html.panel import column
from euchre3.app.intents import to_data
from euchre3.app.routes import Trail
from euchre3.engine.rules import Rules
from euchre3.features.table import html
from euchre3.features.table.scene import Scene
from euchre3.web import dom, later_bundles
from euchre3.web.dom import shell
from euchre3.web.storage import Database, LocalStore
from euchre3.web.table_drawing import TableDrawing

if TYPE_CHECKING:  # It is fetched only on request.
    from euchre3.features.invite.wire import Wire

IDLE_SECONDS = 0.4


class BrowserPage:
    def __init__(self) -> None:
        self.store, self.history, self.drawing = LocalStore(), Database(), TableDrawing()
        self._idling: asyncio.Task[None] | None = None
        self._game: Scene | None = None
        self._borrower: int | None = None
        """The depth of the panel that has the table."""
        self.home: str = shell.home
        self.release: str = shell.release.id
        self.parameters: list[tuple[str, str]] = json.loads(shell.parameters)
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

    def offer_rules(self, name: str, rules: Rules) -> None:
        named = {"name": name, "game": rules.game, "rules": rules.differences()}
        shell.offerRuleSet(json.dumps(named))

    def follow(self, trail: Trail) -> None:
        shell.follow(json.dumps([to_data(place) for place in trail]))

    def draw_table(self, scene: Scene | None) -> None:
        self._game = scene
        if self._borrower is not None:
            return
        if scene is None:
            self.drawing.clear()
        else:
            self.drawing.draw(scene)

    def lend_table(self, depth: int, scene: Scene) -> None:
        shell.lendTable(depth)
        if depth != self._borrower:
            self._borrower = depth
            self.drawing.clear()
        if scene != self.drawing.drawn:
            self.drawing.draw(scene)

    def return_table(self) -> None:
        if self._borrower is not None:
            self._borrower = None
            shell.lendTable(-1)
            self.drawing.clear()
            # At rest: what last happened in the game isn't moved, said or sounded a second time.
            self.draw_table(self._game and self._game._replace(motion=None, news=(), sounds=()))

    def picture(self, scene: Scene) -> dict[str, str]:
        return html.picture(scene)

    def draw_panel(self, depth: int, scene: PanelScene) -> None:
        shell.drawPanel(depth, art.words(scene.title), column(scene.blocks), scene.look)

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

    def when_idle(self, chore: Callable[[], None]) -> None:
        async def later() -> None:
            await asyncio.sleep(IDLE_SECONDS)
            chore()

        if self._idling:
            self._idling.cancel()
        self._idling = dom.spawn(later())

    async def fetched(self) -> None:
        await later_bundles.ready()

    async def wire(self) -> "Wire":
        if self.embed or not shell.hasRelays:
            raise ValueError(notices.NO_REMOTE_PLAY)
        await later_bundles.remote_ready()
        from euchre3.web.remote.browser_wire import browser_wire

        return browser_wire()

    async def storage_lasts(self) -> bool:
        return bool(await shell.tools.room.lasts())

    async def storage_nearly_full(self) -> bool:
        return bool(await shell.tools.room.nearlyFull())
