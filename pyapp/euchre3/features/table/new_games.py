"""Starts the games that Deal, Rematch and the page's URL ask for."""

from euchre3.app import notices, routes
from euchre3.app.app import App
from euchre3.app.commands import FirstGame, FollowAddress, NewDeal
from euchre3.app.screen import Responder
from euchre3.engine.rules import Rules
from euchre3.session.setup import Parameters, Setup
from euchre3.storage.save import GameKind, Save

_CHANGED_AT = "options-changed-at"
"""The key of the id of the game at whose table Options were last changed, followed by the names
of the Setup fields that were changed there."""


class NewGames(Responder):
    """The service that decides the rules and players of each new game."""

    def __init__(self, app: App) -> None:
        self._app, self._page = app, app.page
        self._options = Setup.from_form(app.page.form())
        self._url = url = Parameters.read(app.page.parameters)
        if url.ignored and app.page.first_look:
            app.page.notice(notices.ignored_parameters(url.ignored))

    def press(self, intent: NewDeal | FirstGame | FollowAddress) -> None:
        match intent:
            case NewDeal():
                self._app.play(Setup.from_form(self._page.form()).deal(), after=())
            case FirstGame(game):
                self._page.choose_game(game, "beginner")
                self._options = Setup.from_form(self._page.form())  # Rematch needn't heed this.
                self._app.play(Setup.against_bots(Rules(game), "beginner").deal(), after=())
            case FollowAddress() if self._url.starts_a_game:
                self._open_game_for_url()

    def _open_game_for_url(self) -> None:
        """Continue the unfinished game that the same URL dealt, or else deal a new one."""
        kind, origins = GameKind.LINK, [self._url.origin]
        if self._page.embed:
            number, origin = self._page.embed
            kind, origins = GameKind.EMBED, [origin, f"embed-{number}-{origins[0]}"]
        if unfinished := self._app.saver.saved_games.unfinished_from(*origins):
            self._page.navigate((routes.Table(unfinished),))
        else:
            self._app.play(self._url.setup.deal(kind, origins[0]), after=())

    def settings_changed(self) -> None:
        """Note the Options that the player changes at a table, for its rematch to take up.

        With no sheet open over the table, the change came from another tab or an import.
        """
        before, self._options = self._options, Setup.from_form(self._page.form())
        changed = self._options.changed_parts(before)
        stack = self._page.routes
        screens = routes.without_panels(stack)
        in_sheet = any(isinstance(route, routes.Sheet) for route in stack[len(screens) :])
        match screens:
            case (*_, routes.Table(game_id)) if changed and in_sheet and not self._page.embed:
                changed |= self._changed_at(game_id)
                self._page.store.set(_CHANGED_AT, " ".join((game_id, *sorted(changed))))

    def _changed_at(self, game_id: str) -> set[str]:
        """Return the names of the Setup fields that were changed at this game's table."""
        noted_id, *changed = (self._page.store.get(_CHANGED_AT) or "").split(" ")
        return set(changed or Setup._fields) if noted_id == game_id else set()

    def rematch_setup(self, save: Save) -> Setup:
        """Return the same setup again, except for what the player has changed at its table."""
        options = Setup.from_form(self._page.form())
        return Setup.like(save).taking(self._changed_at(save.id), options)

    def rematch(self, save: Save) -> Save:
        """Deal the next game. One that a link or an embed started still belongs to that."""
        if save.kind in (GameKind.LINK, GameKind.EMBED):
            return self.rematch_setup(save).deal(save.kind, save.origin)
        return self.rematch_setup(save).deal()
