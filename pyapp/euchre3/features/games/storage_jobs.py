"""Runs Export, Import, Undo import and removals. Each carries on when Your games is left."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from datetime import date
from typing import NamedTuple

from euchre3.app.app import App
from euchre3.app.files import ChosenFile, text_of
from euchre3.features.games import backup_words as words
from euchre3.features.games.exporting import export_all
from euchre3.features.games.importing import Importer
from euchre3.features.games.removing import remove_finished
from euchre3.features.games.undoing import PastImport, undo_import, undoable
from euchre3.storage import backup
from euchre3.storage.history import HistoryUnavailable

_PROGRESS_STEP = 0.02


class JobResult(NamedTuple):
    """What to tell the player after a job."""

    done: str = ""
    problem: str = ""
    imported: bool = False


class StorageJobs:
    """Runs the jobs one at a time. It lasts as long as the page does."""

    def __init__(self, app: App) -> None:
        self._page, self._history = app.page, app.saver.history
        self._one_at_a_time = asyncio.Lock()
        self.progress: float | None = None
        """This goes from 0 to 1 while an import is running."""
        self.result: JobResult | None = None
        """This is the last job's result, until the panel takes it."""
        self.watcher: asyncio.Event | None = None
        """The open panel waits on this for changes. With none, a result becomes a notice."""

    def last_import(self) -> PastImport | None:
        return next(reversed(undoable(self._page.store).get()), None)

    def export(self) -> None:
        async def job() -> JobResult:
            export = await export_all(self._page.store, self._history)
            self._page.download(f"euchre-games-{date.today()}.txt", export.text)
            return JobResult(*words.exported(export))

        self._start(job)

    def import_file(self, file: ChosenFile) -> None:
        async def job() -> JobResult:
            self._show_progress(0.0)
            try:
                text = await text_of(file, backup.MAX_BYTES)
                importer = Importer(self._page.store, self._history)
                report = await importer.run(text, self._show_progress)
            except ValueError as error:
                return JobResult(problem=f"{error} Nothing was changed.")
            finally:
                self.progress = None
            return JobResult(*words.imported(report), imported=bool(report.added))

        self._start(job)

    def undo(self, past: PastImport) -> None:
        async def job() -> JobResult:
            try:
                await undo_import(self._page.store, self._history, past)
            except HistoryUnavailable as error:
                return JobResult(problem=f"The import couldn’t be fully undone. {error}")
            return JobResult(words.UNDONE)

        self._start(job)

    def remove(self, games: Sequence[str]) -> None:
        async def job() -> JobResult:
            try:
                await remove_finished(self._page.store, self._history, games)
            except HistoryUnavailable as error:
                return JobResult(problem=f"Nothing was removed. {error}")
            return JobResult()

        self._start(job)

    def _start(self, job: Callable[[], Awaitable[JobResult]]) -> None:
        """Run the job in the background after any earlier one, and report its result."""

        async def run() -> None:
            async with self._one_at_a_time:
                result = await job()
            self._page.announce_stored()
            if self.watcher:
                self.result = result
                self.watcher.set()
            elif message := f"{result.done} {result.problem}".strip():
                self._page.notice(message)

        self._page.spawn(run())

    def _show_progress(self, share: float) -> None:
        if self.progress is None or share - self.progress >= _PROGRESS_STEP:
            self.progress = share
            if self.watcher:
                self.watcher.set()
