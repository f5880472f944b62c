"""Decides which game a command puts on the table."""

from euchre3.app.page import Page
from euchre3.engine.rules import Rules
from euchre3.session.players import with_name
from euchre3.session.settings import saved_name
from euchre3.session.setup import Parameters, Setup
from euchre3.storage.save import GameKind, Save
from euchre3.storage.saved_games import SavedGames

_CHANGED_AT = "options-changed-at"
"""The id of the game at whose table Options were last changed, then the Setup fields that were."""


class Dealer:
    def __init__(self, page: Page, saved_games: SavedGames) -> None:
        self._page, self._saved_games = page, saved_games
        self.parameters = Parameters.read(page.parameters)
        self._options = Setup.from_form(page.form())
        self.sheet_is_open = False
        """With none open, a change of Options came from another tab or an import."""

    def new_deal(self) -> Save:
        return Setup.from_form(self._page.form()).deal()

    def first_game(self, game: str) -> Save:
        """The start screen goes over to this game too, which is no change for Rematch to heed."""
        self._page.choose_game(game, "beginner")
        self.settings_changed(None)
        return Setup.against_bots(Rules(game), "beginner").deal()

    def named(self, save: Save) -> Save:
        """Return a new game with the saved name on its lone person."""
        return save._replace(players=with_name(save.players, saved_name(self._page.form())))

    def settings_changed(self, on_the_table: Save | None) -> None:
        before, self._options = self._options, Setup.from_form(self._page.form())
        parts = self._options.changed_parts(before)
        if on_the_table and parts and self.sheet_is_open and not self._page.embed:
            parts |= self._changed_at(on_the_table)
            self._page.store.set(_CHANGED_AT, " ".join((on_the_table.id, *sorted(parts))))

    def _changed_at(self, save: Save) -> set[str]:
        identity, *parts = (self._page.store.get(_CHANGED_AT) or "").split(" ")
        return set(parts or Setup._fields) if identity == save.id else set()

    def next_after(self, save: Save) -> Setup:
        """Return the same again, but for what the player has changed at this game's table."""
        return Setup.like(save).taking(self._changed_at(save), Setup.from_form(self._page.form()))

    def rematch(self, save: Save) -> Save:
        if save.kind in (GameKind.LINK, GameKind.EMBED):
            return self.next_after(save).deal(save.kind, save.origin)
        return self.next_after(save).deal()

    def from_the_address(self) -> Save | str:
        """A new game, or the id of the unfinished one that the same address dealt."""
        kind, origins = GameKind.LINK, [self.parameters.origin]
        if self._page.embed:
            number, origin = self._page.embed
            kind, origins = GameKind.EMBED, [origin, f"embed-{number}-{origins[0]}"]
        return self._saved_games.unfinished_from(*origins) or self.parameters.setup.deal(
            kind, origins[0]
        )

    def begun_puzzle(self, origin: str) -> str | None:
        """The id of the game that is playing this puzzle out, unless its one hand is over."""
        entry = self._saved_games.find(self._saved_games.unfinished_from(origin) or "")
        save = entry.read() if entry else None
        return save.id if save and save.game.hands[0].points is None else None
