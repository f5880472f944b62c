"""Runs Export, Import, Undo import and removals. Each carries on when Your games is left."""

import asyncio
from collections.abc import Awaitable, Callable

from euchre3.app.app import App
from euchre3.app.files import ChosenFile, text_of
from euchre3.features.games import backup_words as words
from euchre3.features.games.importing import Importer
from euchre3.features.games.job_result import JobResult
from euchre3.storage import backup
from euchre3.storage.history import HistoryUnavailable

_PROGRESS_STEP = 0.02


class StorageJobs:
    """Runs the jobs one at a time. It lasts as long as the page does."""

    def __init__(self, app: App) -> None:
        self._page, self._history = app.page, app.saver.history
        self._one_at_a_time = asyncio.Lock()
        self.progress: float | None = None
        """This goes from 0 to 1 while an import is running."""
        self.listener: Callable[[JobResult | None], None] | None = None
        """This is called with each result, and with None for progress. With no listener, a result
        is shown as a notice."""

    def start(self, job: Awaitable[JobResult], failure: str = "") -> None:
        """Run a job in the background, after any earlier one. Say `failure` if storage stops it."""
        self._page.spawn(self._run_and_report(job, failure))

    async def _run_and_report(self, job: Awaitable[JobResult], failure: str) -> None:
        try:
            async with self._one_at_a_time:
                result = await job
        except HistoryUnavailable as error:
            result = JobResult(problem=f"{failure} {error}")
        self._page.announce_stored()
        if self.listener:
            self.listener(result)
        elif message := f"{result.done} {result.problem}".strip():
            self._page.notice(message)

    async def import_file(self, file: ChosenFile) -> JobResult:
        self._show_progress(0.0)
        try:
            text = await text_of(file, backup.MAX_BYTES)
            report = await Importer(self._page.store, self._history).run(text, self._show_progress)
        except ValueError as error:
            return JobResult(problem=f"{error} Nothing was changed.")
        finally:
            self.progress = None
        return JobResult(*words.imported(report), imported=bool(report.added))

    def _show_progress(self, share: float) -> None:
        if self.progress is None or share - self.progress >= _PROGRESS_STEP:
            self.progress = share
            if self.listener:
                self.listener(None)
