"""Finished games. Each moves from the shelf to the history once the history surely has it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from euchre3.session.pacing import sliced
from euchre3.storage.save import GameKind, Save, SaveHeader
from euchre3.storage.saved_games import SavedGames, short_hash
from euchre3.storage.statistics import GameSummary

_UPGRADES_AT_ONCE = 200


class HistoryUnavailable(Exception):
    def __str__(self) -> str:
        return "The browser’s storage is full or blocked."


class HistoryRow(NamedTuple):
    id: str
    summary: str
    save: str

    @classmethod
    def of(cls, save: Save) -> "HistoryRow":
        return cls(save.id, GameSummary.of(save).to_text(), save.to_text())


class HistoryDatabase(Protocol):
    """The database of finished games. Any call may raise HistoryUnavailable."""

    async def add(self, rows: Sequence[HistoryRow]) -> list[str]:
        """Store all those whose id is new, or none, and return the new ids."""

    async def remove(self, identities: Sequence[str]) -> None: ...

    async def summaries(self) -> list[str]: ...

    async def replace_summaries(self, by_id: dict[str, str]) -> None: ...

    async def saves(self, identities: Sequence[str] | None = None) -> list[str]:
        """Those of these games that it has, or else of all its games."""


class History:
    """The shelf and the history together."""

    def __init__(self, saved_games: SavedGames, database: HistoryDatabase) -> None:
        self.saved_games, self.database = saved_games, database

    async def archive_finished(self) -> int:
        """Move finished games into the history. If that raises, they are still on the shelf."""
        filed = 0
        for header, entry in self.saved_games.headers():
            try:
                save = entry.read() if header.finished else None
            except ValueError:
                continue
            if save and save.game.winner is not None:
                await self._add(save)
                entry.clear()
                filed += 1
        return filed

    async def _add(self, save: Save) -> None:
        if await self.database.add([HistoryRow.of(save)]):
            return
        with suppress(ValueError):
            if (known := await self.past_game(save.id)) and known.game == save.game:
                return
        # A tab that had fallen behind gave it a second ending, or the history's copy is damaged:
        # keep this too, but count the game once.
        again = save._replace(id=short_hash(save.game.to_text()), kind=GameKind.PRACTICE)
        await self.database.add([HistoryRow.of(again._replace(daily=""))])

    async def game(self, identity: str) -> Save | None:
        """A finished game, wherever it is. Raises a ValueError if it is damaged."""
        entry = self.saved_games.find(identity)  # A tab that is behind may have an unfinished copy.
        return entry.read() if entry and entry.header().finished else await self.past_game(identity)

    async def past_game(self, identity: str) -> Save | None:
        texts = await self.database.saves([identity])
        return Save.from_text(texts[0]) if texts else None

    def unarchived(self) -> list[Save]:
        """The finished games that are still on the shelf."""
        found = []
        for header, entry in self.saved_games.headers():
            with suppress(ValueError):
                found += [entry.read()] if header.finished else []
        return [save for save in found if save.game.winner is not None]

    async def summaries(self) -> list[GameSummary]:
        """Of every finished game, the latest first."""
        found = {save.id: GameSummary.of(save) for save in self.unarchived()}
        texts = await self.database.summaries()
        async for text in sliced(iter(texts)):
            with suppress(ValueError, TypeError):  # One damaged row mustn't hide the rest.
                summary = GameSummary.from_text(text)
                found[summary.id] = summary
        old = [identity for identity, summary in found.items() if summary.kind is None]
        for start in range(0, len(old), _UPGRADES_AT_ONCE):
            found |= await self._upgraded(old[start : start + _UPGRADES_AT_ONCE], found)
        return sorted(found.values(), key=lambda summary: summary.started, reverse=True)

    async def _upgraded(
        self, identities: list[str], summaries: dict[str, GameSummary]
    ) -> dict[str, GameSummary]:
        """Version 1 summaries, with the kind and the daily date that only their saves have."""
        upgraded = {}
        async for text in sliced(iter(await self.database.saves(identities))):
            with suppress(ValueError, KeyError):
                header = SaveHeader.from_text(text)
                upgraded[header.id] = summaries[header.id]._replace(
                    kind=header.kind, daily=header.daily
                )
        with suppress(HistoryUnavailable):  # It is done again next time.
            await self.database.replace_summaries({i: s.to_text() for i, s in upgraded.items()})
        return upgraded

    async def archived_among(self, identities: Sequence[str]) -> set[str]:
        """Return those of the ids that the history has a game for."""
        return {each for each in identities if await self.database.saves([each])}

    async def remove_finished(self, identities: Sequence[str]) -> list[str]:
        """Remove these games from the history and the shelf, and return their saves."""
        removed = await self.database.saves(identities)
        await self.database.remove(identities)
        wanted = set(identities)
        for header, entry in self.saved_games.headers():
            if header.finished and header.id in wanted:
                removed.append(entry.text or "")
                entry.clear()
        return removed
