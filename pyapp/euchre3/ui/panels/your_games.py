"""Your games: those that are unfinished, then past games and their statistics."""

import asyncio
from datetime import date
from typing import TypeAlias, assert_never

from euchre3.engine.phrase import say
from euchre3.formats.save import Save
from euchre3.play import statistics
from euchre3.play.library import HistoryUnavailable, Library
from euchre3.play.pacing import sliced
from euchre3.play.practice.book import DrillBook
from euchre3.play.shelf import Unreadable
from euchre3.play.statistics import GameSummary
from euchre3.play.table_labels import labelled_tables
from euchre3.ui import places
from euchre3.ui.blocks import (
    Block,
    Buttons,
    Choice,
    Details,
    FilePicker,
    Group,
    Heading,
    PanelScene,
    Progress,
    Text,
)
from euchre3.ui.controls import Button, Words
from euchre3.ui.intents import Intent, Typed
from euchre3.ui.panels.charts import charts
from euchre3.ui.panels.costly_ideas import CostlyIdeas
from euchre3.ui.panels.importing import Import, Imports
from euchre3.ui.panels.panel import Context, FileChosen, Panel
from euchre3.ui.words import games
from euchre3.ui.words.voice import count

PAGE = 5
_COUNTED = {"unaided": "Unaided", "assisted": "With help"}
_ABOUT_COUNTS = (
    "Games with a hint, an undo or deals seen before are counted under With help. "
    "Practice isn’t counted."
)
_PART_EXPORTED = "The history of past games is blocked, so the games in it are not in the file."
_ABOUT_STORAGE = (
    "Your games are kept in this browser alone, and a browser may clear them: an iPhone does after "
    "a week away, unless the game is on its Home Screen. Choose Add to Home Screen in its Share "
    "menu. The game may start there with no games, so Export here and Import there."
)


class AskToRemove(Intent):
    key: str = ""
    """A game's id or a damaged save's key, or nothing to keep it after all."""


class Remove(Intent):
    key: str


class DownloadUnreadable(Intent):
    key: str


class PickCounted(Typed):
    pass


class ShowMore(Intent):
    pass


class Export(Intent):
    pass


YourGamesTap: TypeAlias = (
    AskToRemove | Remove | DownloadUnreadable | PickCounted | ShowMore | Export | FileChosen
)


class YourGamesPanel(Panel):
    answers = YourGamesTap

    def __init__(
        self, context: Context, library: Library, book: DrillBook, imports: Imports, today: date
    ) -> None:
        self._context, self._library, self._imports, self._today = context, library, imports, today
        self._unfinished: list[Save] = []
        self._unreadable: dict[str, Unreadable] = {}
        self._past: list[GameSummary] | None = None
        self._assisted: bool | None = None
        self._listed, self._removing, self._status, self._problem = PAGE, "", "", ""
        self._exporting, self._wake = False, asyncio.Event()
        self._book, self._costly = book, CostlyIdeas(context, book, library)
        context.start(self._work_and_look())

    def press(self, intent: YourGamesTap) -> None:
        match intent:
            case AskToRemove(key):
                self._removing = key
            case Remove(key):
                if key in self._unreadable:
                    self._unreadable.pop(key).slot.clear()
                self._library.shelf.remove(key)
                self._library.shelf.table_slot(key).clear()
                self._unfinished = [save for save in self._unfinished if save.id != key]
            case DownloadUnreadable(key):
                self._context.download("euchre-save.txt", self._unreadable[key].slot.text or "")
            case PickCounted(value):
                self._assisted = value == "assisted"
            case ShowMore():
                self._listed += 10 * PAGE
            case Export():
                self._exporting = True
                self._wake.set()
            case FileChosen(file):
                self._status = self._problem = ""
                self._imports.begin(Import(self._library, self._book, file))
            case _:
                assert_never(intent)

    async def _work_and_look(self) -> None:
        await asyncio.gather(self._work(), self._costly.work())

    async def _work(self) -> None:
        """One task for the panel's life, so that no job of it cuts another short."""
        imports = self._imports
        imports.watcher = self._wake
        try:
            await self._load()
            while True:
                if imports.latest and imports.latest.outcome:
                    job, imports.latest = imports.latest, None
                    await self._load()
                    self._status, self._problem = (
                        ("", job.outcome) if job.failed else (job.outcome, "")
                    )
                if self._exporting:
                    await self._export()
                self._context.redraw()
                await self._wake.wait()
                self._wake.clear()
        finally:
            if imports.watcher is self._wake:
                imports.watcher = None

    async def _load(self) -> None:
        found = [each async for each in sliced(self._library.shelf.contents())]
        saves = [each for each in found if isinstance(each, Save)]
        saves.sort(key=lambda save: self._library.shelf.last_seen(save.id, save.played))
        self._unfinished = [s for s in {s.id: s for s in saves}.values() if s.game.winner is None]
        self._unfinished.reverse()
        self._unreadable = {each.slot.key: each for each in found if isinstance(each, Unreadable)}
        try:
            self._past = await self._library.summaries()
        except HistoryUnavailable:
            self._past = [GameSummary.of(save) for save in self._library.waiting()]
            self._problem = "The history of past games is blocked, so some may not be listed."
        self._costly.look_through(self._past)

    async def _export(self) -> None:
        self._exporting = False
        try:
            number, text, whole = await self._library.export(self._book.exported())
        except HistoryUnavailable as error:
            self._status, self._problem = "", str(error)
        else:
            self._context.download(f"euchre-games-{self._today}.txt", text)
            self._status = f"Exported {count(number, 'finished game')}."
            self._problem = "" if whole else _PART_EXPORTED

    def scene(self) -> PanelScene:
        if self._past is None:
            return PanelScene("Your games", (Text("Looking…", "status"),), "wide tall")
        job = self._imports.latest
        moving = Group((Button("Export", Export()), FilePicker("Import")), "buttons")
        blocks = (
            Group(self._shelved(), id="games-unfinished"),
            Group(self._past_games(self._past), id="games-past"),
            self._costly.block(),
            Group(self._statistics(self._past), id="games-charts"),
            Heading("Keeping them safe"),
            Text(_ABOUT_STORAGE, "aside"),
            Progress("Checking the games", job.share) if job else moving,
            Text(self._status, "status", "games-status"),
            Text(self._problem, "problem", "games-problem"),
        )
        return PanelScene("Your games", blocks, "wide tall")

    def _shelved(self) -> tuple[Block, ...]:
        rows: list[Block] = []
        folded: list[Block] = []
        for label, _ in labelled_tables(self._library.shelf):
            if label.hand and not label.finished:
                about = games.unfinished_table(label, self._today)
                rows.append(self._game_row(label.id, places.SharedTable(label.id), *about))
        for save in self._unfinished:
            about = games.unfinished(save, self._today)
            spare = games.untouched(save) and save is not self._unfinished[0]
            (folded if spare else rows).append(
                self._game_row(save.id, places.Table(save.id), *about)
            )
        for key, (_, cause) in self._unreadable.items():
            opener = Button(
                "Download a save that can’t be opened", DownloadUnreadable(key), detail=cause
            )
            rows.append(self._row(key, opener, "this save"))
        if folded:
            rows.append(Details(f"{count(len(folded), 'more deal')}, not begun", tuple(folded)))
        return (Heading("Unfinished"), *rows) if rows else ()

    def _game_row(self, key: str, place: Intent, title: Words, detail: Words) -> Block:
        return self._row(key, Button(say("Continue {}", title), place, detail=detail), title)

    def _row(self, key: str, opener: Button, name: Words) -> Block:
        if key != self._removing:
            return Group((opener, Button("Remove", AskToRemove(key), "quiet")), "game-row")
        question = say("Remove {}? It can’t be brought back.", name)
        # Keep takes the place of Remove, so that a second tap on the same spot does no harm.
        answers = (Button("Yes, remove", Remove(key)), Button("Keep", AskToRemove()))
        return Group((Text(question, "status"), *answers), "game-row asking")

    def _past_games(self, past: list[GameSummary]) -> tuple[Block, ...]:
        if not past:
            return (
                Heading("Past games"),
                Text("None yet. Each game that you finish is kept here."),
            )
        buttons = [
            Button(
                games.final_scores(summary),
                places.Review(places.Kept(summary.id)),
                detail=games.finished(summary, self._today),
            )
            for summary in past[: self._listed]
        ]
        buttons += [Button("Show more", ShowMore())] if len(past) > self._listed else []
        return Heading(f"Past games ({len(past):,})"), Buttons(tuple(buttons), "list")

    def _statistics(self, past: list[GameSummary]) -> tuple[Block, ...]:
        counted = statistics.counted(past)
        unaided, helped = (statistics.by_game_and_level(counted, assisted=a) for a in (False, True))
        if not (unaided or helped):
            return ()
        assisted = not unaided if self._assisted is None else self._assisted
        chosen = "assisted" if assisted else "unaided"
        drawn = charts(helped if assisted else unaided)
        return (
            Heading("Against the bots"),
            Choice("games-counted", "Games counted", _COUNTED, chosen, PickCounted(), "segments"),
            Group(tuple(drawn), "hands") if drawn else Text("No such games yet."),
            Text(_ABOUT_COUNTS, "aside"),
        )
