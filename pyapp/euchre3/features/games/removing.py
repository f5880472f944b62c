"""Removes games, along with whatever other stores took from them."""

from collections.abc import Sequence

from euchre3.features.games.job_result import JobResult
from euchre3.storage.history import History
from euchre3.storage.store import RemovedGames, Store
from euchre3.storage.stores import all_stores


async def remove_finished(
    store: Store, history: History, ids: Sequence[str], *, by_undo: bool = False
) -> JobResult:
    """Remove the games with these ids. If HistoryUnavailable is raised, nothing has changed."""
    if ids:
        await forget(store, RemovedGames(ids, await history.remove_finished(ids), by_undo))
    return JobResult()


async def forget(store: Store, removed: RemovedGames) -> None:
    """Have every store drop what it took from these games."""
    for row in all_stores():
        if row.forget_games:
            await row.forget_games(store, removed)
