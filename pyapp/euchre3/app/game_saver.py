"""Stores games, and tells the player truly when it can't."""

import asyncio

from euchre3.app import notices
from euchre3.app.page import Page
from euchre3.storage.evening import note_win
from euchre3.storage.history import History, HistoryUnavailable
from euchre3.storage.save import GameKind, Save
from euchre3.storage.saved_games import SavedGames, SaveEntry
from euchre3.storage.statistics import GameSummary

OFFERED = (GameKind.OWN, GameKind.LINK, GameKind.DAILY)
"""The kinds of game that Continue offers."""
_TOLD = "told-storage"
"""The key that is set once storage is known not to last. It is `_DUE` until the player is told."""
_DUE = "due"


class GameSaver:
    """Writes games to storage, and moves the finished ones into the history."""

    def __init__(self, page: Page) -> None:
        self._page, self.saved_games = page, SavedGames(page.store)
        self.history = History(self.saved_games, page.history)
        self._archiving = asyncio.Lock()
        self._refused: dict[str, SaveEntry] = {}

    def save_new(self, save: Save) -> None:
        self.keep(self.saved_games.new_entry(save), save)

    def keep(self, entry: SaveEntry, save: Save) -> None:
        """Store a game. Raises ChangedInAnotherTab rather than overwrite another tab's moves."""
        if save.kind in OFFERED and save.game.winner is None and not entry.changed_in_another_tab:
            save = self.saved_games.note_played(save)
        self.keep_text(entry, save.to_text())
        if save.game.winner is not None:
            note_win(self._page.store, save)
            self._page.spawn(self.archive_finished())

    def keep_text(self, entry: SaveEntry, text: str) -> None:
        """Store the text, or else warn the player and try again after the next write."""
        if entry.write_text(text):
            self._retry_refused()
        else:
            self._refused[entry.key] = entry
            self._page.notice(notices.CANT_SAVE)

    def _retry_refused(self) -> None:
        """Retry each write that storage refused, and drop the warning once none is left."""
        self._refused = {key: entry for key, entry in self._refused.items() if not entry.retry()}
        if not self._refused:
            self._page.withdraw(notices.CANT_SAVE)

    async def archive_finished(self) -> None:
        """Move finished games into the history, and warn if they aren't safe there."""
        page = self._page
        try:
            async with self._archiving:
                archived = await self.history.archive_finished()
        except HistoryUnavailable:
            if not page.embed:  # A frame often gets no storage, and has said so already.
                page.notice(notices.NOT_FILED)
            return
        page.withdraw(notices.NOT_FILED)
        self._retry_refused()
        if not archived or page.embed:
            return
        if await page.storage_nearly_full():
            page.notice(notices.NEARLY_FULL)
        if page.store.get(_TOLD) is None and not await page.storage_lasts():
            page.store.set(_TOLD, _DUE)

    async def finished_games(self) -> tuple[list[GameSummary], bool]:
        """Return the finished games, and whether that is all of them.

        While the history is blocked, only those that are still in localStorage can be listed.
        """
        try:
            return await self.history.summaries(), True
        except HistoryUnavailable:
            return [GameSummary.of(save) for save in self.history.unarchived()], False

    def mention_storage(self, *, at_home: bool) -> None:
        """Say once that storage may not last, on the start screen, where it interrupts no game."""
        if not at_home:
            self._page.withdraw(notices.NOT_LASTING)
        elif self._page.store.get(_TOLD) == _DUE and not self._page.embed:
            self._page.store.set(_TOLD, "1")
            self._page.notice(notices.NOT_LASTING)
