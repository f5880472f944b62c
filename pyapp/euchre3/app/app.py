"""What every feature shares for as long as the page is open."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from euchre3.app import routes
from euchre3.app.game_saver import GameSaver
from euchre3.app.page import Page
from euchre3.session.players import with_name
from euchre3.session.settings import Settings, saved_name
from euchre3.storage.save import Save

T = TypeVar("T")


class App:
    """The page, the saved games, and the objects that features keep from screen to screen."""

    def __init__(self, page: Page) -> None:
        self.page, self.saver = page, GameSaver(page)
        self._shared: dict[Callable[[App], Any], Any] = {}

    @property
    def settings(self) -> Settings:
        return Settings.from_form(self.page.form())

    def shared(self, make: Callable[["App"], T]) -> T:
        """Return what `make` gives for this app. It is called the first time only."""
        if make not in self._shared:
            self._shared[make] = make(self)
        return cast(T, self._shared[make])

    def play(self, save: Save, after: routes.RouteStack) -> None:
        """Store a new game, with the saved name on its lone person, and open its table.

        Back then leads to the last of the routes in `after`.
        """
        players = with_name(save.players, saved_name(self.page.form()))
        self.saver.save_new(save._replace(players=players))
        self.page.navigate((*after, routes.Table(save.id)))
