"""Opens the trail's last screen, and holds what is on it: a table, here or across devices."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from euchre3.app import notices, routes
from euchre3.app.game_saver import GameSaver
from euchre3.app.page import Page
from euchre3.app.routes import Route, Trail, to_screen
from euchre3.features.table.new_games import Dealer
from euchre3.features.table.pictures import OFFERED, draw_ahead
from euchre3.features.table.screen import TableScreen
from euchre3.features.table.session import Session
from euchre3.session.host import Host
from euchre3.session.settings import Settings
from euchre3.storage.evening import evening_of
from euchre3.storage.history import HistoryUnavailable
from euchre3.storage.save import Save
from euchre3.storage.saved_games import SaveEntry
from euchre3.storage.tables import UNSENT_PREFIX, forget_old_tables

if TYPE_CHECKING:  # It is fetched only on request.
    from euchre3.features.invite.lines import Lines
    from euchre3.features.invite.screen import RemoteScreen

OVERTAKEN = routes.Sheet("overtaken")


class Navigator(Protocol):
    trail: Trail

    def go(self, trail: Trail) -> None: ...

    def restate(self, depth: int, place: Route) -> None: ...


class Screens:
    def __init__(self, page: Page, saver: GameSaver, dealer: Dealer, navigator: Navigator) -> None:
        self._page, self._saver, self._dealer, self._navigator = page, saver, dealer, navigator
        self.table: TableScreen | None = None
        self.remote: RemoteScreen | None = None
        self._lines: Lines | None = None
        self.opening: asyncio.Task[None] | None = None

    @property
    def _trail(self) -> Trail:
        """As far as the screen."""
        return to_screen(self._navigator.trail)

    @property
    def _settings(self) -> Settings:
        return Settings.from_form(self._page.form())

    def open(self) -> None:
        self._stop_opening()
        if self.remote:
            self.remote.leave()
        self.remote = None
        self._lay(None)
        match self._trail[-1:]:
            case (routes.Table(identity),) if entry := self._saver.saved_games.find(identity):
                try:
                    save = entry.read()
                except ValueError as error:
                    self.open_later(self._give_up(notices.unreadable(error)))
                else:
                    if save.kind in OFFERED and save.game.winner is None:
                        self._saver.saved_games.note_opened(identity)
                    self._sit(save, entry)
            case (routes.Table(identity),):
                self.open_later(self._open_past_game(identity))
            case (routes.Lesson() as lesson,):
                self.open_later(self._open_lesson(lesson))
            case (place,) if isinstance(place, routes.Remote):
                if isinstance(place, routes.SharedTable):
                    self._saver.saved_games.note_opened(place.table)
                self.open_later(self._open_remote(place))

    def open_later(self, work: Coroutine[Any, Any, None]) -> None:
        """The work is dropped if the player goes to another screen first."""
        self._stop_opening()
        self.opening = self._page.spawn(work)

    def _stop_opening(self) -> None:
        if self.opening and self.opening is not asyncio.current_task():
            self.opening.cancel()
        self.opening = None

    async def _give_up(self, why: str) -> None:
        self._page.notice(why)
        self._navigator.go(self._trail[:-1])

    async def _open_past_game(self, identity: str) -> None:
        try:
            save = await self._saver.history.past_game(identity)
        except (ValueError, HistoryUnavailable) as error:
            await self._give_up(f"That game can’t be opened. {error}")
            return
        if save is None:
            await self._give_up(notices.GAME_GONE)
        else:
            self._sit(save, None)

    async def _open_lesson(self, lesson: routes.Lesson) -> None:
        await self._page.fetched()
        from euchre3.features.lessons.course import LESSONS
        from euchre3.features.lessons.progress import note_lesson_done
        from euchre3.features.lessons.tutor import Tutor

        if lesson.name not in LESSONS:  # The browser may have kept it from another release.
            await self._give_up("There is no such lesson.")
            return
        tutor, depth = Tutor(lesson.name, lesson.step, self._settings), len(self._trail)

        def note_progress() -> None:
            self._navigator.restate(depth - 1, routes.Lesson(lesson.name, tutor.done))
            if tutor.finished:
                note_lesson_done(self._page.store, lesson.name)

        self._lay(TableScreen(self._page, tutor, None, note_progress, self._give_way))

    async def _open_remote(self, place: routes.Remote) -> None:
        try:
            self.remote = await self.remote_screen()
        except ValueError as error:
            await self._give_up(str(error))
        else:
            self.remote.enter(place)

    def send_unsent(self) -> None:
        """Send what any table has left unsent. With nothing to send, no code is fetched for it."""
        forget_old_tables(self._saver.saved_games, self._page.store)
        if self._page.store.names(UNSENT_PREFIX):
            self._page.spawn(self._send_unsent())

    async def _send_unsent(self) -> None:
        with suppress(ValueError):  # This page doesn't offer play across devices.
            (await self._fetch_lines()).send_unsent()

    async def _fetch_lines(self) -> "Lines":
        wire = await self._page.wire()
        from euchre3.features.invite.lines import Lines

        self._lines = self._lines or Lines(self._page, wire, self._saver.saved_games)
        return self._lines

    async def remote_screen(self) -> "RemoteScreen":
        lines = await self._fetch_lines()
        from euchre3.features.invite.screen import RemoteScreen, Stage

        stay = partial(self._navigator.restate, len(self._trail) - 1)
        return RemoteScreen(
            Stage(self._page, lines, self._saver, stay, self._lay, self._uncover, self._give_way)
        )

    def _uncover(self) -> None:
        self._navigator.go(self._trail)

    def _sit(self, save: Save, entry: SaveEntry | None) -> None:
        """A game with no slot is finished, and in the history."""
        host = Host(save, partial(self._saver.keep, entry)) if entry else Host(save)
        session = Session.at_home(host, self._settings)
        self._look_ahead(session)
        self._lay(TableScreen(self._page, session, entry, self.draw_ahead_soon, self._give_way))

    def _look_ahead(self, session: Session) -> None:
        save = session.save
        session.look_ahead(self._dealer.next_after(save), evening_of(self._page.store, save))

    def _lay(self, table: TableScreen | None) -> None:
        if self.table:
            self.table.hold(True)
        self.table = table
        if table is None:
            self._page.draw_table(None)
        else:
            table.show()
            table.hold(self._navigator.trail != self._trail)

    def draw_ahead_soon(self) -> None:
        self._page.when_idle(self.draw_ahead)

    def draw_ahead(self) -> None:
        entry = self.table and self.table.entry
        current = (
            self.table.session.save
            if self.table and entry and not entry.changed_in_another_tab
            else None
        )
        if not self._page.embed:
            draw_ahead(self._page, self._saver.saved_games, current)

    def settings_changed(self) -> None:
        self.draw_ahead_soon()
        if self.remote:
            self.remote.settings_changed()
        session = self.table.session if self.table else None
        if session and type(session) is Session and not session.ui.apart:
            self._dealer.settings_changed(session.save)
            self._look_ahead(session)
        else:
            self._dealer.settings_changed(None)
        if self.table:
            self.table.change(lambda session: session.configure(self._settings))

    def _give_way(self) -> None:
        """Stop a table that can't store its move, because another tab has changed its game."""
        if self.table and self.table.entry:
            self._page.spawn(self.storage_changed(quietly=False))
        else:
            self._say_overtaken()

    def _say_overtaken(self) -> None:
        """Open the sheet that says so. Closing it picks the game up again."""
        if OVERTAKEN not in self._navigator.trail:
            self._navigator.go((*self._trail, OVERTAKEN))

    async def storage_changed(self, *, quietly: bool) -> None:
        """Stop the table if another tab has moved its game on, finished it or removed it."""
        if self.remote:
            self.remote.storage_changed()
        if self._lines:
            self._lines.close_overtaken()
        table = self.table
        if table is None or table.entry is None or table.session.state.winner is not None:
            return
        if not table.entry.changed_in_another_tab:
            return
        removed = table.entry.is_removed and await self._is_removed(table.session.save.id)
        if table is not self.table:
            return
        if removed:
            await self._give_up(notices.GAME_REMOVED)
        else:
            self._say_overtaken()
            if quietly:
                self._uncover()

    async def _is_removed(self, identity: str) -> bool:
        """A game that has left the shelf was removed, unless the history has it."""
        try:
            return await self._saver.history.game(identity) is None
        except (ValueError, HistoryUnavailable):
            return False  # Picking it up again says what is wrong.
