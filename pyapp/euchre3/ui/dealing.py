"""Decides which game a command puts on the table."""

from euchre3.engine.rules import Rules
from euchre3.formats.save import GameKind, Save
from euchre3.play.setup import Parameters, Setup
from euchre3.play.shelf import Shelf
from euchre3.ui.page import Page

_CHANGED_AT = "options-changed-at"
"""The id of the game at whose table the player last changed Options."""


class Dealer:
    def __init__(self, page: Page, shelf: Shelf) -> None:
        self._page, self._shelf = page, shelf
        self.parameters = Parameters.read(page.parameters)
        self._options = Setup.from_form(page.form())

    def new_deal(self) -> Save:
        return Setup.from_form(self._page.form()).deal()

    def first_game(self, game: str) -> Save:
        """The start screen goes over to this game too, which is no change for Rematch to heed."""
        self._page.choose_game(game, "beginner")
        self.settings_changed(None)
        return Setup(Rules(game), (None, "beginner", "beginner")).deal()

    def settings_changed(self, on_the_table: Save | None) -> None:
        before, self._options = self._options, Setup.from_form(self._page.form())
        if on_the_table and self._options != before and not self._page.embed:
            self._page.store.set(_CHANGED_AT, on_the_table.id)

    def next_after(self, save: Save) -> Setup:
        """The same again, unless the player has changed Options at this game's table."""
        changed = self._page.store.get(_CHANGED_AT) == save.id
        return Setup.from_form(self._page.form()) if changed else Setup.like(save)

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
        return self._shelf.unfinished_from(*origins) or self.parameters.setup.deal(kind, origins[0])

    def begun_puzzle(self, origin: str) -> str | None:
        """The id of the game that is playing this puzzle out, unless its one hand is over."""
        slot = self._shelf.slot_of(self._shelf.unfinished_from(origin) or "")
        save = slot.read() if slot else None
        return save.id if save and save.game.hands[0].points is None else None
