"""Keeps finished games in the history, a database that has far more room than localStorage.

A game is "archived" when it moves there. It leaves localStorage only once the database has it.
"""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from euchre3.storage.save import GameKind, Save, SaveHeader
from euchre3.storage.saved_games import SavedGames, SaveEntry, short_hash
from euchre3.storage.statistics import GameSummary

_BATCH = 100
"""The page gets a turn after reading this many games, so that a long history can't freeze it."""


class HistoryUnavailable(Exception):
    """The database refused a call."""

    def __str__(self) -> str:
        return "The browser’s storage is full or blocked."


class HistoryRow(NamedTuple):
    """One finished game in the database, with its summary and its save as text."""

    id: str
    summary: str
    save: str

    @classmethod
    def of(cls, save: Save) -> "HistoryRow":
        return cls(save.id, GameSummary.of(save).to_text(), save.to_text())


class HistoryDatabase(Protocol):
    """The database of finished games. Any call may raise HistoryUnavailable."""

    async def add(self, rows: Sequence[HistoryRow]) -> list[str]:
        """Store all the rows whose ids are new, or none of them, and return the new ids."""

    async def remove(self, ids: Sequence[str], /) -> None: ...

    async def summaries(self) -> list[str]: ...

    async def replace_summaries(self, by_id: dict[str, str]) -> None: ...

    async def saves(self, ids: Sequence[str] | None = None, /) -> list[str]:
        """Return the saves that it has for these ids, or all its saves if none are given."""


class History:
    """Finds finished games, whether or not they have been archived yet."""

    def __init__(self, saved_games: SavedGames, database: HistoryDatabase) -> None:
        self.saved_games, self.database = saved_games, database

    async def archive_finished(self) -> int:
        """Archive the finished games, and return how many. If this raises, none is lost."""
        archived = 0
        for save, entry in self._finished_in_local_storage():
            await self._add(save)
            entry.clear()
            archived += 1
        return archived

    async def game(self, game_id: str) -> Save | None:
        """Return a finished game, wherever it is. Raise a ValueError if it is damaged."""
        entry = self.saved_games.find(game_id)  # A tab that is behind may have an unfinished copy.
        return entry.read() if entry and entry.header().finished else await self.past_game(game_id)

    async def past_game(self, game_id: str) -> Save | None:
        """Return an archived game. Raise a ValueError if it is damaged."""
        texts = await self.database.saves([game_id])
        return Save.from_text(texts[0]) if texts else None

    def unarchived(self) -> list[Save]:
        """Return the finished games that are still in localStorage."""
        return [save for save, _ in self._finished_in_local_storage()]

    async def summaries(self) -> list[GameSummary]:
        """Return a summary of every finished game, the latest first."""
        found = {save.id: GameSummary.of(save) for save in self.unarchived()}
        for number, text in enumerate(await self.database.summaries(), 1):
            with suppress(ValueError):  # One damaged row mustn't hide the rest.
                summary = GameSummary.from_text(text)
                found[summary.id] = summary
            if number % _BATCH == 0:
                await asyncio.sleep(0)
        old = [game_id for game_id, summary in found.items() if summary.kind is None]
        for start in range(0, len(old), _BATCH):
            found |= await self._upgrade(old[start : start + _BATCH], found)
        return sorted(found.values(), key=lambda summary: summary.started, reverse=True)

    async def archived_among(self, ids: Sequence[str]) -> set[str]:
        """Return those of the ids that the database has a game for."""
        return {game_id for game_id in ids if await self.database.saves([game_id])}

    async def remove_finished(self, ids: Sequence[str]) -> list[str]:
        """Remove these finished games, wherever they are, and return the text of their saves."""
        removed = await self.database.saves(ids)
        await self.database.remove(ids)
        for header, entry in self.saved_games.headers():
            if header.finished and header.id in ids:
                removed.append(entry.text or "")
                entry.clear()
        return removed

    def _finished_in_local_storage(self) -> Iterator[tuple[Save, SaveEntry]]:
        for header, entry in self.saved_games.headers():
            with suppress(ValueError):
                if header.finished and (save := entry.read()).game.winner is not None:
                    yield save, entry

    async def _add(self, save: Save) -> None:
        """Add a game to the database. If it has another under that id, add this one as practice.

        That happens if its copy is damaged, or a tab that had fallen behind played a second ending.
        """
        if await self.database.add([HistoryRow.of(save)]):
            return
        with suppress(ValueError):
            if (known := await self.past_game(save.id)) and known.game == save.game:
                return
        again = save._replace(id=short_hash(save.game.to_text()), kind=GameKind.PRACTICE, daily="")
        await self.database.add([HistoryRow.of(again)])

    async def _upgrade(
        self, ids: list[str], summaries: dict[str, GameSummary]
    ) -> dict[str, GameSummary]:
        """Give version 1 summaries the kind and the date that their saves have, and store them."""
        upgraded = {}
        for text in await self.database.saves(ids):
            with suppress(ValueError, KeyError):
                header = SaveHeader.from_text(text)
                old = summaries[header.id]
                upgraded[header.id] = old._replace(kind=header.kind, daily=header.daily)
        with suppress(HistoryUnavailable):  # It is done again next time.
            await self.database.replace_summaries({s.id: s.to_text() for s in upgraded.values()})
        return upgraded
