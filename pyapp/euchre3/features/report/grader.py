"""Does the grading in the page's spare time, the most urgent first."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from enum import IntEnum

from euchre3.app.app import App
from euchre3.features.report.grading import Grading, card_in
from euchre3.session.pacing import work_briefly
from euchre3.storage.grades import PREFIX, stored_grades
from euchre3.storage.history import HistoryUnavailable
from euchre3.storage.save import GameKind, Save
from euchre3.storage.statistics import FRIENDS, GameSummary, counted
from euchre3.storage.tables import stored_tables

LATEST_GAMES = 30
"""This many of the player's games are graded without being asked for."""
MOST_KEPT = 500
"""Grades are kept for this many finished games, so that they never crowd out a save."""


class Urgency(IntEnum):
    """Work waits while there is any of a lower number."""

    REVIEW, TABLE, LIST, LEISURE = range(4)


def own_games(games: Sequence[GameSummary]) -> list[GameSummary]:
    """Return the player's games that count, the latest first.

    Among friends on one device there is no telling which seat was the player's.
    """
    own = [g for g in counted(games) if g.level != FRIENDS or g.kind is GameKind.REMOTE]
    return sorted(own, key=lambda game: game.started, reverse=True)


class Grader:
    """Every screen gets the same one from `app.shared`, and runs its work as its own task."""

    def __init__(self, app: App) -> None:
        self._page, self._saver = app.page, app.saver
        self._running: list[Urgency] = []

    async def run(
        self, grading: Grading, urgency: Urgency, show: Callable[[], None] = lambda: None
    ) -> None:
        """Do the work, once the game's networks are here. `show` hears of newly marked hands."""
        work, marked, is_done = grading.work(), len(grading.marks), False
        self._running.append(urgency)
        try:
            while not is_done:
                await self._page.idle()
                is_done = urgency == min(self._running) and await work_briefly(work)
                if marked != (marked := len(grading.marks)):
                    show()
        finally:
            self._running.remove(urgency)

    async def grade_older(self, urgency: Urgency) -> AsyncIterator[float]:
        """Grade the latest games that have no report card. Yield the share done before each."""
        store = self._page.store
        await self._page.idle()
        latest = own_games(await self._tidied())[:LATEST_GAMES]
        waiting = [game.id for game in latest if not card_in(stored_grades(store, game.id).get())]
        for done, game_id in enumerate(waiting):
            yield done / len(waiting)
            await self._page.idle()
            save = await self.finished_game(game_id)
            if save and await self._page.fetch_networks(save.game.rules):  # Or else next time.
                grading = Grading(stored_grades(store, game_id))
                grading.follow(save, (save.own_seat,))
                await self.run(grading, urgency)

    async def finished_game(self, game_id: str) -> Save | None:
        with suppress(ValueError, HistoryUnavailable):  # Your games reports these.
            return await self._saver.history.game(game_id)
        return None

    async def _tidied(self) -> list[GameSummary]:
        """Return the finished games, and drop the grades of games that are gone or too old."""
        # A game is stored before its grades and only ever moves into the history, so in this order
        # another tab can't make one seem gone. A game across devices is stored only when it ends.
        store, saved_games = self._page.store, self._saver.saved_games
        graded, saves = set(store.names(PREFIX)), saved_games.headers()
        is_apart = any(not table.finished for table, _ in stored_tables(saved_games))
        games, is_complete = await self._saver.finished_games()
        gone = graded - {save.id for save, _ in saves} - {game.id for game in games}
        too_old = graded.intersection(game.id for game in games[MOST_KEPT:])
        for game_id in too_old | gone if is_complete and not is_apart else too_old:
            store.remove(PREFIX + game_id)
        return games
