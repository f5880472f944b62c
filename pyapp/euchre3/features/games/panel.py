"""Your games has the player's progress, games and statistics, and Export and Import."""

from datetime import date
from functools import cache, partial
from typing import assert_never

from euchre3.app import routes
from euchre3.app.blocks import (
    Block,
    Choice,
    Details,
    FilePicker,
    Group,
    Heading,
    PanelScene,
    Progress,
    Text,
)
from euchre3.app.commands import RemoveTable
from euchre3.app.context import Context
from euchre3.app.controls import Button, Words
from euchre3.app.files import FileChosen
from euchre3.app.intents import Intent, Typed
from euchre3.app.panel import Panel
from euchre3.app.routes import module_of, resolve
from euchre3.coach.report_card import ReportCard
from euchre3.engine.phrase import say
from euchre3.engine.rules import Rules
from euchre3.features.games import backup_words, words
from euchre3.features.games.charts import chart
from euchre3.features.games.exporting import export_all
from euchre3.features.games.job_result import JobResult
from euchre3.features.games.progress import AccuracyBadge, progress_block
from euchre3.features.games.removing import forget, remove_finished
from euchre3.features.games.storage_jobs import StorageJobs
from euchre3.features.games.undoing import PastImport, undo_import, undoable
from euchre3.features.report.grader import MOST_KEPT, own_games
from euchre3.features.report.grading import card_in
from euchre3.session.pacing import sliced
from euchre3.storage import statistics
from euchre3.storage.grades import stored_grades
from euchre3.storage.save import Save
from euchre3.storage.saved_games import Unreadable
from euchre3.storage.statistics import GameSummary
from euchre3.storage.store import RemovedGames
from euchre3.storage.stores import STORE_MODULES
from euchre3.storage.tables import TableHeader, stored_tables
from euchre3.words.voice import count

PAGE = 5
"""This many past games are listed at first."""
_COUNTED = {"unaided": "On your own", "assisted": "With help"}
_ABOUT_COUNTS = (
    "Games with a hint, an undo or deals seen before are counted under With help. "
    "Practice isn’t counted."
)
_CLOSES = "This closes the table for good, and your friends will be told."
_LEAVES = "Your friends will see that you’re away, and can let a bot play for you."
_NOT_REMOVED = "Nothing was removed."
_WHAT_GOES = "{} will leave your statistics and Practice too, and can’t be brought back."


class AskToRemove(Intent):
    """Asks whether the player means this removal. With none, it withdraws the question."""

    removal: Intent | None = None


class Remove(Intent):
    """Removes an unfinished game by its id, or a save that can't be opened by its key."""

    key: str


class RemoveFinished(Intent):
    """Removes the past game with this id."""

    game: str


class RemoveAllFinished(Intent):
    """Removes every past game."""


class UndoImport(Intent):
    """Takes back the latest import."""


class DownloadUnreadable(Intent):
    """Downloads the save under this key, which can't be opened."""

    key: str


class PickCounted(Typed):
    """Chooses whether the statistics show games played with help, or those without."""


class ShowMore(Intent):
    """Lists more past games."""


class Export(Intent):
    """Downloads the backup file."""


class YourGamesPanel(Panel):
    """The panel reads the games in the background, and again after each job."""

    def __init__(self, context: Context) -> None:
        self._context, self._history = context, context.app.saver.history
        self._jobs, self._today = context.app.shared(StorageJobs), date.today()
        self._unfinished: list[Save] = []
        self._unreadable: dict[str, Unreadable] = {}
        self._past: list[GameSummary] | None = None
        self._own: list[GameSummary] = []
        self._grades = cache(partial(stored_grades, context.page.store))
        self._last_import: PastImport | None = None
        self._counted = ""
        """This key of `_COUNTED` says which games the statistics show, once one is chosen."""
        self._in_question: Intent | None = None
        self._rows_shown, self._result = PAGE, JobResult()
        self._what_to_work_on = resolve(routes.WHAT_TO_WORK_ON)(context)
        self._jobs.listener = self._job_changed
        context.start(self._load(JobResult()))

    def close(self) -> None:
        self._jobs.listener = None

    def press(
        self,
        intent: AskToRemove
        | Remove
        | RemoveFinished
        | RemoveAllFinished
        | UndoImport
        | DownloadUnreadable
        | PickCounted
        | ShowMore
        | Export
        | FileChosen,
    ) -> None:
        page, jobs, self._in_question = self._context.page, self._jobs, None
        match intent:
            case AskToRemove(removal):
                self._in_question = removal
            case Remove(key):
                if key in self._unreadable:
                    self._unreadable.pop(key).entry.clear()
                self._remove_unfinished(key)
                self._unfinished = [save for save in self._unfinished if save.id != key]
            case RemoveFinished(game):
                jobs.start(remove_finished(page.store, self._history, [game]), _NOT_REMOVED)
            case RemoveAllFinished():
                games = [summary.id for summary in self._past or ()]
                jobs.start(remove_finished(page.store, self._history, games), _NOT_REMOVED)
            case UndoImport():
                if self._last_import:
                    undoing = undo_import(page.store, self._history, self._last_import)
                    jobs.start(undoing, "The import couldn’t be fully undone.")
            case DownloadUnreadable(key):
                page.download("euchre-save.txt", self._unreadable[key].entry.text or "")
            case PickCounted(value):
                self._counted = value
            case ShowMore():
                self._rows_shown += 10 * PAGE
            case Export():
                self._result = JobResult()
                jobs.start(export_all(page, self._history))
            case FileChosen(file):
                self._result = JobResult()
                jobs.start(jobs.import_file(file))
            case _:
                assert_never(intent)

    def _remove_unfinished(self, game_id: str) -> None:
        """Remove the game with its grades and drills, unless another tab has finished it."""
        page, entry = self._context.page, self._history.saved_games.find(game_id)
        self._history.saved_games.remove(game_id)
        if entry and entry.is_removed:
            page.spawn(forget(page.store, RemovedGames([game_id], [entry.text or ""], False)))

    def _job_changed(self, result: JobResult | None) -> None:
        """Show a job's progress, or read the games again once it has a result."""
        if result is None:
            self._context.redraw()
        else:
            self._context.start(self._load(result))

    async def _load(self, result: JobResult) -> None:
        """Read every game again, and show the result of the job that made that necessary."""
        found = [each async for each in sliced(self._history.saved_games.contents())]
        saves = [each for each in found if isinstance(each, Save)]
        saves.sort(key=lambda save: self._history.saved_games.last_seen(save.id, save.played))
        latest_copies = {save.id: save for save in saves}.values()
        self._unfinished = [save for save in reversed(latest_copies) if save.game.winner is None]
        self._unreadable = {each.entry.key: each for each in found if isinstance(each, Unreadable)}
        self._past, is_complete = await self._context.app.saver.finished_games()
        self._own = own_games(self._past)[:MOST_KEPT]
        if not is_complete:
            blocked = "The history of past games is blocked, so some may not be listed."
            result = result._replace(problem=result.problem or blocked)
        imports = undoable(self._context.page.store).get()
        self._result, self._last_import = result, imports[-1] if imports else None
        self._context.redraw()
        await self._what_to_work_on.look_through(self._past)

    def scene(self) -> PanelScene:
        if self._past is None:
            return PanelScene("Your games", (Text("Looking…", "status"),), "wide tall")
        result, progress = self._result, self._jobs.progress
        buttons = Group((Button("Export", Export()), FilePicker("Import")), "buttons")
        # The outcome is at the top, where nothing that grows can push it out of view.
        outcome = (
            Text(result.done, "status", "games-status"),
            Text(result.problem, "problem", "games-problem"),
            *(self._undo() if result.imported else ()),
        )
        blocks = (
            Group(outcome, "outcome", "games-outcome"),
            progress_block(filter(None, map(self._card, self._own))),
            Group(self._unfinished_games(), id="games-unfinished"),
            self._what_to_work_on.block(),
            Group(self._past_games(self._past), id="games-past"),
            Group(self._statistics(self._past), id="games-charts"),
            Group((Button("People and their records", routes.People()),), "game-ends"),
            Heading("Keeping your games safe"),
            Text(backup_words.ABOUT_STORAGE, "aside"),
            Text(backup_words.ABOUT_EXPORT, "aside"),
            buttons if progress is None else Progress("Checking the games", progress),
            *(() if result.imported else self._undo()),
        )
        return PanelScene("Your games", blocks, "wide tall")

    def _undo(self) -> tuple[Block, ...]:
        """Return the Undo import button or its question, if there is an import to undo."""
        if self._last_import is None:
            return ()
        if self._in_question != UndoImport():
            return (
                Group((Button("Undo import", AskToRemove(UndoImport()), "quiet"),), "game-ends"),
            )
        question = backup_words.undo_question(self._last_import, self._today)
        return (_question(question, Button("Yes, undo", UndoImport())),)

    def _unfinished_games(self) -> tuple[Block, ...]:
        """List the games that can be continued, folding away all but the latest untouched deal."""
        rows: list[Block] = []
        folded: list[Block] = []
        for header, _ in stored_tables(self._history.saved_games):
            if not header.finished:
                rows.append(self._table_row(header))
        described = words.unfinished(self._unfinished, self._today)
        for save, about in zip(self._unfinished, described, strict=True):
            spare = words.untouched(save) and save is not self._unfinished[0]
            (folded if spare else rows).append(self._game_row(save.id, *about))
        for key, (_, cause) in self._unreadable.items():
            opener = Button(
                "Download a save that can’t be opened", DownloadUnreadable(key), detail=cause
            )
            question = "Remove this save? It can’t be brought back."
            rows.append(self._row(opener, question, Remove(key)))
        if folded:
            rows.append(Details(f"{count(len(folded), 'more deal')}, not begun", tuple(folded)))
        return (Heading("Unfinished"), *rows) if rows else ()

    def _game_row(self, game_id: str, title: Words, detail: Words) -> Block:
        opener = Button(say("Continue {}", title), routes.Table(game_id), detail=detail)
        question = say("Remove {}? {} It can’t be brought back.", title, detail)
        return self._row(opener, question, Remove(game_id))

    def _table_row(self, header: TableHeader) -> Block:
        title, detail = words.open_table(header, self._today)
        opener = Button(say("Continue {}", title), routes.SharedTable(header.id), detail=detail)
        outcome = _CLOSES if header.is_host else _LEAVES
        question = say("Remove this {} table? {} {}", header.game or "Euchre", detail, outcome)
        return self._row(opener, question, RemoveTable(header.id))

    def _row(self, opener: Block, question: Words, removal: Intent) -> Block:
        """Return a row with a Remove button or, once that is tapped, the question that it asks."""
        if removal == self._in_question:
            return _question(question, Button("Yes, remove", removal))
        return Group((opener, Button("Remove", AskToRemove(removal), "quiet")), "game-row")

    def _past_games(self, past: list[GameSummary]) -> tuple[Block, ...]:
        if not past:
            return (
                Heading("Past games"),
                Text("None yet. Each game that you finish is kept here."),
            )
        rows = Group(tuple(map(self._past_row, past[: self._rows_shown])), "list")
        more = (Button("Show more", ShowMore()),) if len(past) > self._rows_shown else ()
        everything = Button("Remove all", AskToRemove(RemoveAllFinished()), "quiet")
        end: Block = Group((*more, everything) if len(past) > 1 else more, "game-ends")
        if self._in_question == RemoveAllFinished():
            question = f"Remove all {len(past):,} past games? {_WHAT_GOES.format('They')}"
            end = _question(question, Button("Yes, remove all", RemoveAllFinished()))
        return Heading(f"Past games ({len(past):,})"), rows, end

    def _card(self, summary: GameSummary) -> ReportCard | None:
        return card_in(self._grades(summary.id).get())

    def _past_row(self, summary: GameSummary) -> Block:
        scores, card = words.final_scores(summary), self._card(summary)
        title, detail = words.result(summary, card), words.finished(summary, self._today, card)
        opener: Block = Button(title, routes.Review(routes.Kept(summary.id)), detail=detail)
        if card and card.accuracy is not None:
            opener = Group((opener, AccuracyBadge(card.accuracy)), "rated")
        question = say("Remove this game ({})? {}", scores, _WHAT_GOES.format("It"))
        return self._row(opener, question, RemoveFinished(summary.id))

    def _statistics(self, past: list[GameSummary]) -> tuple[Block, ...]:
        counted = statistics.counted(past)
        unaided, helped = (statistics.by_game_and_level(counted, assisted=a) for a in (False, True))
        if not (unaided or helped):
            return ()
        chosen = self._counted or ("unaided" if unaided else "assisted")
        groups = unaided if chosen == "unaided" else helped
        drawn = tuple(chart(Rules(game), level, each) for (game, level), each in groups.items())
        return (
            Heading("Against the bots"),
            Choice("games-counted", "Games counted", _COUNTED, chosen, PickCounted(), "segments"),
            Group(drawn, "hands") if drawn else Text("No such games yet."),
            Text(_ABOUT_COUNTS, "aside"),
        )


def _question(question: Words, yes: Button) -> Block:
    # Keep is on the side where Remove was, so that a second tap there does no harm.
    return Group((Text(question, "status"), yes, Button("Keep", AskToRemove())), "game-row asking")


async def open_your_games(context: Context, _: routes.YourGames) -> YourGamesPanel:
    """Load the other features' code a module at a time, so that importing it stalls no tap."""
    for module in (module_of(routes.WHAT_TO_WORK_ON), *STORE_MODULES):
        await context.page.load(routes.Bundle.LATER, module)
    return YourGamesPanel(context)
