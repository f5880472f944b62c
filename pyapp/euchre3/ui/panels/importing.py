"""An import of exported games. It belongs to the app, so it carries on when its panel is left."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from euchre3.formats import backup
from euchre3.formats.drills import StoredDrills
from euchre3.play.library import HistoryUnavailable, Library
from euchre3.play.practice.book import DrillBook
from euchre3.ui.panels.files import text_of
from euchre3.ui.panels.panel import ChosenFile
from euchre3.ui.words.voice import count


class Import:
    def __init__(self, library: Library, book: DrillBook, file: ChosenFile) -> None:
        self._library, self._book, self._file = library, book, file
        self.share = 0.0
        self.outcome = ""
        """Empty until it ends."""
        self.failed = False

    async def run(self, changed: Callable[[], None]) -> None:
        def progress(share: float) -> None:
            if share - self.share >= 0.02:
                self.share = share
                changed()

        try:
            text = await text_of(self._file, backup.MAX_BYTES)
            added, known = await self._library.import_games(text, progress)
            self.outcome = f"Added {count(added, 'game')}. You had {known:,} already."
            self.outcome += self._take_practice(text)
        except (ValueError, HistoryUnavailable) as error:
            self.outcome, self.failed = f"{error} Nothing was changed.", True
        changed()

    def _take_practice(self, text: str) -> str:
        """The games are in by now, so a fault here is only told."""
        try:
            if not (practice := backup.practice_in(text)):
                return ""
            self._book.take_in(StoredDrills.from_text(practice))
        except ValueError as error:
            return f" The file’s practice was left out. {error}"
        return " Your practice came too."


class Imports:
    """The latest import, which outlasts the panel, and who is to hear of it."""

    def __init__(
        self, spawn: Callable[[Coroutine[Any, Any, None]], object], notice: Callable[[str], None]
    ) -> None:
        self._spawn, self._notice = spawn, notice
        self.latest: Import | None = None
        self.watcher: asyncio.Event | None = None

    def begin(self, job: Import) -> None:
        def changed() -> None:
            if self.watcher:
                self.watcher.set()
            elif job.outcome:
                self._notice(job.outcome)

        self.latest = job
        self._spawn(job.run(changed))
