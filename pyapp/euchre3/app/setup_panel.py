"""The base class of the panels that ask who is playing with real cards, and by what rules."""

from collections.abc import Sequence

from euchre3.app import routes
from euchre3.app.context import Context
from euchre3.app.intents import Intent
from euchre3.app.panel import Panel
from euchre3.app.people import known_names
from euchre3.session.settings import chosen


class OpenHouseRules(Intent):
    """Opens Options on this game."""

    game: str


class SetupPanel(Panel):
    """It finds the names that were used before, and borrows Options for the house rules.

    Options belongs to the start screen. So the start screen is switched to the panel's game while
    Options is open, and switched back afterward.
    """

    context: Context
    known: Sequence[str] = ()
    """These are the people who have played, once they have been found."""
    game_to_restore = ""
    """This is the start screen's own game, while Options is open."""

    def press_house_rules(self, intent: OpenHouseRules) -> None:
        self.game_to_restore = chosen(self.context.page.form(), "game")
        self.context.page.choose_game(intent.game)
        self.context.push(routes.Sheet("options"))

    def came_to_top(self) -> None:
        if self.game_to_restore:
            self.context.page.choose_game(self.game_to_restore)
            self.game_to_restore = ""
        self.context.start(self._find_names())

    async def _find_names(self) -> None:
        self.known = await known_names(self.context.app)
        self.context.redraw()
