"""What the app asks of the page that it runs in. web/ has the real one, and the tests a fake."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Protocol

from euchre3.app.blocks import PanelScene
from euchre3.app.routes import Bundle, RouteStack
from euchre3.engine.phrase import Phrase
from euchre3.engine.rules import Rules
from euchre3.storage.history import HistoryDatabase
from euchre3.storage.store import Store


class Page(Protocol):
    home: str
    """The site's URL."""
    release: str
    """The id of this build of the site."""
    parameters: Sequence[tuple[str, str]]
    """The parameters in the page's URL."""
    first_look: bool
    """Whether the parameters are being read for the first time, and not again after a reload."""
    embed: tuple[int, str] | None
    """In an embed, its position among the post's embeds and the origin of its games."""

    @property
    def store(self) -> Store:
        """Return the small texts that are kept in localStorage."""

    @property
    def history(self) -> HistoryDatabase:
        """Return the database of finished games."""

    @property
    def routes(self) -> RouteStack:
        """Return the routes from the start screen to the present one."""

    def navigate(self, stack: RouteStack) -> None:
        """Show these routes and put them in the browser's history. The router is told afterward."""

    def form(self) -> dict[str, str]:
        """Return the settings, as the start screen and its sheets hold them."""

    def choose_game(self, game: str, level: str = "") -> None:
        """Select this game on the start screen, and this level if one is given."""

    def announce_stored(self) -> None:
        """Have the start screen and the settings show what has just been put in storage."""

    def choose_rules(self, rules: Rules) -> None:
        """Select this game and these house rules on the start screen."""

    def forget_link(self) -> None:
        """Take the link that opened the page out of the URL, so that a reload doesn't follow it."""

    async def ask(self, question: Phrase, yes: str) -> bool:
        """Ask across the top of the page, and tell whether `yes` was pressed rather than No."""

    def draw_table(self, scene: Any) -> None:
        """Draw the table's Scene, or clear the table for None."""

    def draw_panel(self, depth: int, scene: PanelScene) -> None:
        """Fill the dialog of the route at this depth.

        The page has one table element. The topmost panel that has a felt borrows it.
        """

    def close_panels(self, depth: int) -> None:
        """Forget the panels at this depth and above, and take the table back from them."""

    def notice(self, text: str) -> None:
        """Show a line across the top of the page. The same words are said once a visit."""

    def withdraw(self, text: str) -> None:
        """Take down a notice that is no longer true."""

    def keep_awake(self, awake: bool) -> None:
        """Say whether the device's screen should stay on."""

    def download(self, name: str, text: str) -> None:
        """Save the text to the player's device, as a file with this name."""

    def iframe_line(self, url: str, title: str) -> str:
        """Return the HTML that embeds this URL in a post."""

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run a task whose failure is shown to the player."""

    async def painted(self) -> None:
        """Return once what has been drawn is on the screen."""

    def when_idle(self, chore: Callable[[], None]) -> None:
        """Do the chore once all has been still for a moment, in place of any that is waiting."""

    async def idle(self) -> None:
        """Return once the page is in view, has time to spare, and hasn't just been pressed."""

    async def load_when_idle(self, module: str) -> None:
        """Load a module of the later bundle that nobody is waiting for, in idle moments."""

    async def load(self, bundle: Bundle, module: str) -> None:
        """Return once the bundle has been downloaded and this module in it can be used at once.

        Raises a ValueError if this site leaves the bundle out.
        """

    def fetch_networks(self, rules: Rules) -> asyncio.Future[bool]:
        """Start to download this game's networks, unless they have come or are on their way.

        The future tells whether they came. To wait until they do, use `Context.load_networks`.
        """

    def wire(self) -> Any:
        """Return the Wire that play across devices talks through, once its bundle is loaded."""

    async def storage_lasts(self) -> bool:
        """Ask the browser not to clear the site's storage, and tell whether it agreed."""

    async def storage_nearly_full(self) -> bool:
        """Tell whether the site has used most of the room that the browser allows it."""
