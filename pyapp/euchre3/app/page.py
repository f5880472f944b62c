"""What the app asks of the page that it runs in. web/ has one, and the tests a stand-in."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from euchre3.app.blocks import PanelScene
from euchre3.app.routes import Trail
from euchre3.engine.rules import Rules
from euchre3.features.table.scene import Scene
from euchre3.storage.history import HistoryDatabase
from euchre3.storage.store import Store

if TYPE_CHECKING:  # It is fetched only on request.
    from euchre3.features.invite.wire import Wire


class Page(Protocol):
    @property
    def store(self) -> Store: ...

    @property
    def history(self) -> HistoryDatabase: ...

    @property
    def home(self) -> str:
        """The site's address."""

    @property
    def release(self) -> str: ...

    @property
    def parameters(self) -> Sequence[tuple[str, str]]: ...

    @property
    def embed(self) -> tuple[int, str] | None:
        """In an embed: its place among the post's embeds, and the origin of its games."""

    def form(self) -> dict[str, str]:
        """The settings, as the start screen and its sheets hold them."""

    def choose_game(self, game: str, level: str = "") -> None: ...

    def announce_stored(self) -> None:
        """Have the start screen and the settings show what has just been put in storage."""

    def offer_rules(self, name: str, rules: Rules) -> None:
        """Ask whether to keep these under this name, among the player's own rules."""

    def follow(self, trail: Trail) -> None:
        """Show this screen and open a dialog for each panel, with a history entry for each."""

    def draw_table(self, scene: Scene | None) -> None: ...

    def lend_table(self, depth: int, scene: Scene) -> None:
        """Show this on the table, inside that panel. The game's own Scenes wait meanwhile."""

    def return_table(self) -> None:
        """If it is lent, put it back, with the game as it now stands."""

    def picture(self, scene: Scene) -> dict[str, str]:
        """What the shell needs to show the Scene without Python."""

    def draw_panel(self, depth: int, scene: PanelScene) -> None:
        """`depth` is the panel's index in the trail."""

    def notice(self, text: str) -> None:
        """The same words are said once a visit."""

    def withdraw(self, text: str) -> None: ...

    def keep_awake(self, awake: bool) -> None:
        """Whether the screen should stay on."""

    def download(self, name: str, text: str) -> None: ...

    def iframe_line(self, url: str, title: str) -> str: ...

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run a task whose failure is shown."""

    def when_idle(self, chore: Callable[[], None]) -> None:
        """Do it once all has been still for a moment, in place of any chore that is waiting."""

    async def fetched(self) -> None:
        """Return once the stronger bots, the coach and the panels are there."""

    async def wire(self) -> "Wire":
        """Once play across devices is there. Raises a ValueError if this site leaves it out."""

    async def storage_lasts(self) -> bool:
        """Ask the browser not to clear the site's storage, and say whether it agreed."""

    async def storage_nearly_full(self) -> bool: ...
