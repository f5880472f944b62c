"""The table of a game that is played on this device."""

from functools import partial

from euchre3.app import notices
from euchre3.app.commands import Rematch
from euchre3.app.context import Context
from euchre3.features.table.known_games import is_first_deal
from euchre3.features.table.new_games import NewGames
from euchre3.features.table.pictures import Pictures
from euchre3.features.table.screen import TableScreen
from euchre3.features.table.session import Session
from euchre3.session.host import Host
from euchre3.storage.evening import evening_of
from euchre3.storage.history import HistoryUnavailable
from euchre3.storage.save import Save
from euchre3.storage.saved_games import SaveEntry


class GameScreen(TableScreen):
    """A table that saves each move, offers a rematch, and stops if another tab takes its game."""

    def __init__(self, context: Context, save: Save, entry: SaveEntry | None) -> None:
        """A game with no entry is finished, and is in the history."""
        self.context, self._entry, app = context, entry, context.app
        self._new_games, self._pictures = app.shared(NewGames), app.shared(Pictures)
        host = Host(save, partial(app.saver.keep, entry)) if entry else Host(save)
        self.session = Session.at_home(host, context.settings)
        self._look_ahead()
        super().__init__(context, self.session)

    def _look_ahead(self) -> None:
        """Tell the session what the end of the game will say of a rematch and of earlier wins."""
        save = self.session.save
        self.session.ui = self.session.ui._replace(
            rematch=self._new_games.rematch_setup(save),
            evening=evening_of(self.context.page.store, save),
        )

    def press_rematch(self, intent: Rematch) -> None:
        rematch = self._new_games.rematch(self.session.save)
        self.context.app.play(rematch, after=self.context.routes_before)

    def settings_changed(self) -> None:
        self._look_ahead()
        super().settings_changed()

    def is_new_game(self) -> bool:
        return is_first_deal(self.context.page.store, self.session.save)

    def show(self) -> None:
        super().show()
        self._pictures.on_table = (self.session.save, self._entry) if self._entry else None
        self._pictures.draw_soon()

    def close(self) -> None:
        self._pictures.on_table = None
        super().close()

    def storage_changed(self) -> None:
        self.context.page.spawn(self._stop_if_overtaken(quietly=False))

    def page_restored(self) -> None:
        self.context.page.spawn(self._stop_if_overtaken(quietly=True))

    async def _stop_if_overtaken(self, *, quietly: bool) -> None:
        """Stop if another tab has moved the game on, finished it or removed it.

        With `quietly`, the game is picked up again without a word.
        """
        context, entry = self.context, self._entry
        if (
            entry is None
            or self.session.state.winner is not None
            or not entry.changed_in_another_tab
        ):
            return
        removed = entry.is_removed and await self._is_removed()
        if context.screen is not self:
            return
        if removed:
            context.leave(notices.GAME_REMOVED)
        else:
            context.show_overtaken()
            if quietly:
                context.close_panels()

    async def _is_removed(self) -> bool:
        """Tell whether a game that has left its entry is missing from the history too."""
        try:
            return await self.context.app.saver.history.game(self.session.save.id) is None
        except (ValueError, HistoryUnavailable):
            return False  # Opening the game again will say what is wrong.
