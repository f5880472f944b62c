"""Merges an exported file into this browser, and reports what came and what didn't."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from euchre3.features.games.undoing import KeyChange, note_import, write_or_remove
from euchre3.formats.fields import NewerFormat
from euchre3.session.pacing import sliced
from euchre3.storage import backup
from euchre3.storage.common_stores import GAMES, SET_ASIDE
from euchre3.storage.history import History, HistoryRow, HistoryUnavailable
from euchre3.storage.save import Save
from euchre3.storage.store import Store, StoreRow
from euchre3.storage.stores import row_of

FINISHED = StoreRow("history:", "finished game")
"""This row stands for the history in a report."""
UNKNOWN = StoreRow("", "something else")
_FULL = str(HistoryUnavailable())


@dataclass
class ImportReport:
    """What an import did. Each list has a store's row once for each key, so once for each game."""

    added: list[StoreRow] = field(default_factory=list)
    known: list[StoreRow] = field(default_factory=list)
    """These were here already, just as the file has them."""
    kept: list[StoreRow] = field(default_factory=list)
    """The file differs for these, and what was here stays."""
    left_out: dict[str, list[StoreRow]] = field(default_factory=lambda: defaultdict(list))
    """These were not imported. Each list is under its cause."""
    undo_lasts: bool = True
    """This is false if there was no room to store what Undo import needs."""


class Importer:
    """Runs one import."""

    def __init__(self, store: Store, history: History) -> None:
        self._store, self._history = store, history
        self._report = ImportReport()
        self._changes: dict[str, KeyChange] = {}

    async def run(self, text: str, progress: Callable[[float], None]) -> ImportReport:
        """Import the file. A ValueError says why it can't be read, and then nothing is changed."""
        lines = [line async for line in sliced(backup.read(text))]
        games = [line for line in lines if isinstance(line, backup.GameLine)]
        finished, unfinished = await self._replay(games, progress)
        over = {save.id for save in self._history.unarchived()}
        added = await self._add_finished(finished, over)
        try:
            over |= await self._history.archived_among(list(unfinished))
        except HistoryUnavailable:
            over |= finished.keys()

        # Nothing is awaited from here on, so no move or tap comes between a read and its write.
        self._drop_copies_finished_elsewhere({each: finished[each] for each in added})
        self._add_unfinished(unfinished, over)
        # What is merged first stays, and of two exports in a file the second is likelier the newer.
        for line in reversed(lines):
            if isinstance(line, backup.StoreLine):
                self._add_store(*line)
        if added or self._changes:
            self._report.undo_lasts = note_import(self._store, added, self._changes)
        return self._report

    async def _replay(
        self, lines: list[backup.GameLine], progress: Callable[[float], None]
    ) -> tuple[dict[str, HistoryRow], dict[str, Save]]:
        """Check every move, and return the finished games and the unfinished ones, by id."""
        finished: dict[str, HistoryRow] = {}
        unfinished: dict[str, Save] = {}
        first_error = ""
        async for done, line in sliced(enumerate(lines, 1)):
            try:
                save = Save.from_text(line.save)
            except ValueError as error:
                first_error = first_error or f"Line {line.number} of the file: {error}"
                self._report.left_out[first_error].append(SET_ASIDE)
                continue
            if save.game.winner is not None:
                finished.setdefault(save.id, HistoryRow.of(save))
            elif save.revision >= unfinished.get(save.id, save).revision:
                unfinished[save.id] = save
            progress(done / len(lines))
        return finished, unfinished

    async def _add_finished(self, games: dict[str, HistoryRow], unarchived: set[str]) -> list[str]:
        """Add the games that are new to the history, and return their ids."""
        rows = [row for row in games.values() if row.id not in unarchived]
        try:
            added = await self._history.database.add(rows) if rows else []
        except HistoryUnavailable:
            self._report.left_out[_FULL] += [FINISHED] * len(rows)
            return []
        self._report.added += [FINISHED] * len(added)
        self._report.known += [FINISHED] * (len(games) - len(added))
        return added

    def _drop_copies_finished_elsewhere(self, added: dict[str, HistoryRow]) -> None:
        """Remove each unfinished game that the file has finished, unless it was played since."""
        for header, entry in self._history.saved_games.headers():
            if header.id in added and header.played <= Save.from_text(added[header.id].save).played:
                self._write(entry.key, "")

    def _add_unfinished(self, saves: dict[str, Save], over: set[str]) -> None:
        """Merge the file's unfinished games, except those whose ids are `over` on this device."""
        here = {
            header.id: (header, entry)
            for header, entry in reversed(self._history.saved_games.headers())
        }
        for save in saves.values():
            header, entry = here.get(save.id, (None, self._history.saved_games.new_entry(save)))
            if save.id in over:
                self._report.kept.append(GAMES)
            elif header and header.revision == save.revision and _has_same_moves(entry.text, save):
                self._report.known.append(GAMES)
            else:
                self._merge(GAMES, entry.key, save.to_text())

    def _add_store(self, key: str, text: str) -> None:
        row = row_of(key)
        if row is None or row is GAMES or row.contents is None:
            self._report.left_out["This release doesn’t import it."].append(UNKNOWN)
        elif row is SET_ASIDE and self._has_save(text):
            self._report.known.append(row)
        else:
            self._merge(row, key, text)

    def _has_save(self, text: str) -> bool:
        """Return whether a save with exactly this text is in localStorage."""
        keys = (*GAMES.keys_in(self._store), *SET_ASIDE.keys_in(self._store))
        return text in map(self._store.get, keys)

    def _merge(self, row: StoreRow, key: str, text: str) -> None:
        """Merge the file's text for a key into what is stored there, and report the result."""
        assert row.contents
        report, (read, write, merge) = self._report, row.contents
        try:
            theirs = read(text)
        except ValueError as error:
            report.left_out[str(error)].append(row)
            return
        if not theirs:
            return
        try:
            ours = read(stored) if (stored := self._store.get(key)) else {}
        except ValueError as error:
            if isinstance(error, NewerFormat) or row.keep_damaged:
                report.left_out[f"The copy in this browser was left alone. {error}"].append(row)
                return
            ours = {}
        merged = merge(ours, theirs)
        if merged != ours:
            if not self._write(key, write(merged)):
                report.left_out[_FULL].append(row)
                return
            report.added.append(row)
        if any(merged.get(name) != entry for name, entry in theirs.items()):
            report.kept.append(row)
        elif merged == ours:
            report.known.append(row)

    def _write(self, key: str, text: str) -> bool:
        """Write a key and note the change for Undo import. Return False if it doesn't fit."""
        before = self._changes[key].before if key in self._changes else self._store.get(key) or ""
        if written := write_or_remove(self._store, key, text):
            self._changes[key] = KeyChange(before, text)
        return written


def _has_same_moves(text: str | None, save: Save) -> bool:
    """Return whether a stored save has the same moves as this one."""
    try:
        return Save.from_text(text or "").game == save.game
    except ValueError:
        return False
