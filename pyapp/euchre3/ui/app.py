"""The app: keeps the screen and its panels in step with the trail, and answers every intent."""

import asyncio
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, assert_never

from euchre3.engine.moves import Move
from euchre3.formats.record import write_record
from euchre3.formats.save import GameKind, Save
from euchre3.play.evening import evening_of
from euchre3.play.host import Host
from euchre3.play.library import HistoryUnavailable
from euchre3.play.settings import Settings
from euchre3.play.setup import Parameters, Setup
from euchre3.play.shelf import Slot, short_hash
from euchre3.ui import commands, places
from euchre3.ui.blocks import PanelScene, Text
from euchre3.ui.drawing_ahead import draw_ahead
from euchre3.ui.intents import Intent
from euchre3.ui.keeping import Keeper
from euchre3.ui.overlay import Overlay
from euchre3.ui.page import Page
from euchre3.ui.panels.panel import FixedPanel, Panel
from euchre3.ui.places import Place, Screen, Trail
from euchre3.ui.table.shortcuts import shortcut
from euchre3.ui.table.sitting import Sitting
from euchre3.ui.table.taps import Tap
from euchre3.ui.table_screen import TableScreen
from euchre3.ui.words import notices

if TYPE_CHECKING:  # They are fetched after the first deal.
    from euchre3.ui.panels.directory import Directory
    from euchre3.ui.remote.screen import RemoteScreen

OVERTAKEN = places.Sheet("overtaken")


def _to_screen(trail: Trail) -> Trail:
    """The trail as far as its last screen."""
    last = max((n for n, place in enumerate(trail, 1) if isinstance(place, Screen)), default=0)
    return trail[:last]


class App:
    def __init__(self, page: Page) -> None:
        self._page, self._keeper = page, Keeper(page)
        self._parameters = Parameters.read(page.parameters)
        self.trail: Trail = ()
        self.table: TableScreen | None = None
        self._remote: RemoteScreen | None = None
        self._opening: asyncio.Task[None] | None = None
        self._overlays: list[Overlay] = []
        self._options = Setup.from_form(page.form())
        """As they stood when the table was laid."""

    def start(self, trail: Trail, pending: Intent | None, *, first_look: bool) -> None:
        """`pending` was pressed while Python loaded. `first_look` is False after a reload."""
        if first_look and self._parameters.ignored:
            self._page.notice(notices.ignored_parameters(self._parameters.ignored))
        if first_look and self._parameters.rules_name and not self._page.embed:
            self._page.offer_rules(self._parameters.rules_name, self._parameters.setup.rules)
        sheets_only = all(isinstance(place, places.Sheet) for place in trail)
        if first_look and sheets_only and self._parameters.starts_a_game and not self._page.embed:
            pending = pending or commands.FollowAddress()
        self._go(trail)
        if pending:
            self.press(pending)
            if sheets_only and self.trail != trail:  # One that was opened since then stays open.
                self._go((*self.trail, *trail))
        self._keeper.file_finished()
        self._draw_ahead_soon()

    def press(self, intent: Intent) -> None:
        top = self._overlays[-1] if self._overlays else None
        if self._remote and self._remote.press(intent):
            return
        if isinstance(intent, Tap):
            if self.trail[-1:] == (places.Hint(),):  # Its button makes the move.
                self._go(self.trail[:-1])
            if self.table:
                self.table.change(lambda sitting: sitting.press(intent))
        elif isinstance(intent, Place):
            self.visit(intent)
        elif isinstance(intent, commands.Command):
            self._command(intent)
        elif top and top.panel and isinstance(intent, top.panel.answers):
            top.panel.press(intent)
            top.redraw()
        else:
            raise TypeError(f"Nothing here answers {type(intent).__name__}.")

    def key(self, key: str) -> Intent | None:
        """What a single key asks for now."""
        if self.table is None or self._overlays:
            return None
        sitting, settings = self.table.sitting, self.table.sitting.ui.settings
        found = shortcut(key, sitting.scene(), memory_aid=settings.memory_aid)
        return found if settings.shortcuts else None

    def _command(self, command: commands.Command) -> None:
        match command:
            case commands.NewDeal():
                self._deal((), Setup.from_form(self._page.form()).deal())
            case commands.Rematch():
                if self.table:
                    save = self.table.sitting.save
                    follows = save.kind in (GameKind.LINK, GameKind.EMBED)
                    kind, origin = (save.kind, save.origin) if follows else (GameKind.OWN, "")
                    self._deal(_to_screen(self.trail)[:-1], self._rematch(save).deal(kind, origin))
            case commands.FollowAddress():
                self._follow_address()
            case commands.PlayOut(link):
                self._stop_opening()
                self._opening = self._page.spawn(self._play_out(link))
            case commands.GoHome():
                self._go(())
            case commands.GoBack():
                self._go(self.trail[:-1])
            case commands.DownloadRecord():
                if self.table:
                    save, seat = self.table.sitting.save, self.table.sitting.state.view.seat
                    name = f"euchre-{save.started[:10]}-{save.id[:6]}.txt"
                    self._page.download(name, write_record(save.game, save.players, seat))
            case _:
                assert_never(command)

    def _rematch(self, save: Save) -> Setup:
        """The same again, unless the player has changed Options at this table."""
        options = Setup.from_form(self._page.form())
        return Setup.like(save) if options == self._options or self._page.embed else options

    def _follow_address(self) -> None:
        kind, origins = GameKind.LINK, [self._parameters.origin]
        if self._page.embed:
            number, origin = self._page.embed
            kind, origins = GameKind.EMBED, [origin, f"embed-{number}-{origins[0]}"]
        if begun := self._keeper.shelf.unfinished_from(*origins):
            self._go((places.Table(begun),))
        else:
            self._deal((), self._parameters.setup.deal(kind, origins[0]))

    async def _play_out(self, link: str) -> None:
        origin = f"side-{short_hash(link)}"
        try:
            begun = self._keeper.shelf.unfinished_from(origin)
            save = slot.read() if (slot := self._keeper.shelf.slot_of(begun or "")) else None
            if save and save.game.hands[0].points is None:  # Else the puzzle itself is over.
                self.visit(places.Table(save.id))
                return
            await self._page.fetched()
            self.play(await self._directory.played_out(link, origin))
        except ValueError as error:
            self._page.notice(str(error))

    def _deal(self, before: Trail, save: Save) -> None:
        self._keeper.shelve(save)
        self._go((*before, places.Table(save.id)))

    def play(self, save: Save) -> None:
        self._deal(self.trail, save)

    def visit(self, place: Place) -> None:
        self._go((*self.trail, place))

    def restate(self, depth: int, place: Place) -> None:
        """The same screen or panel, at another point."""
        if self.trail[depth] != place:
            self.trail = (*self.trail[:depth], place, *self.trail[depth + 1 :])
            self._page.follow(self.trail)

    def _go(self, trail: Trail) -> None:
        self._page.follow(trail)
        self.arrive(trail)

    def arrive(self, trail: Trail) -> None:
        """The page shows this trail: by Back or Forward, by one of its own buttons, or by `_go`."""
        old, self.trail, screen = self.trail, trail, _to_screen(trail)
        resumed = OVERTAKEN in old and OVERTAKEN not in trail
        moved = resumed or screen != _to_screen(old)
        kept = 0
        for now, before in zip(trail[len(screen) :], old[len(screen) :], strict=False):
            if moved or now != before:
                break
            kept += 1
        while len(self._overlays) > kept:
            self._overlays.pop().close()
        if moved:
            self._open_screen()
        for depth in range(len(screen) + kept, len(trail)):
            overlay = Overlay(self._page, self, depth)
            self._overlays.append(overlay)
            overlay.opening = self._page.spawn(self._open_panel(overlay, trail[depth]))
        if self._overlays:
            self._overlays[-1].redraw()
        self._page.keep_awake(places.ScorePad() in trail[len(screen) :])
        if self.table:
            self.table.hold(bool(self._overlays))

    def _stop_opening(self) -> None:
        if self._opening and self._opening is not asyncio.current_task():
            self._opening.cancel()
        self._opening = None

    def _open_screen(self) -> None:
        self._stop_opening()
        if self._remote:
            self._remote.leave()
        self._remote = None
        self._lay(None)
        match _to_screen(self.trail)[-1:]:
            case (places.Table(identity),) if slot := self._keeper.shelf.slot_of(identity):
                try:
                    save = slot.read()
                except ValueError as error:
                    self._opening = self._page.spawn(self._give_up(notices.unreadable(error)))
                else:
                    self._sit(save, slot)
            case (places.Table(identity),):
                self._opening = self._page.spawn(self._open_past_game(identity))
            case (places.Lesson() as lesson,):
                self._opening = self._page.spawn(self._open_lesson(lesson))
            case (place,) if isinstance(place, places.Remote):
                self._opening = self._page.spawn(self._open_remote(place))

    async def _give_up(self, why: str) -> None:
        self._page.notice(why)
        self._go(_to_screen(self.trail)[:-1])

    async def _open_past_game(self, identity: str) -> None:
        try:
            save = await self._keeper.library.past_game(identity)
        except (ValueError, HistoryUnavailable) as error:
            await self._give_up(f"That game can’t be opened. {error}")
            return
        if save is None:
            await self._give_up(notices.GAME_GONE)
        else:
            self._sit(save, None)

    async def _open_lesson(self, lesson: places.Lesson) -> None:
        await self._page.fetched()
        from euchre3.ui.lessons import lesson_at

        sitting, depth = (
            lesson_at(lesson.game, lesson.step, self._settings),
            len(_to_screen(self.trail)),
        )

        def note_progress() -> None:
            step = sitting.tips_read + len(sitting.state.board.history)
            self.restate(depth - 1, places.Lesson(lesson.game, step))

        self._lay(TableScreen(self._page, sitting, None, note_progress, self._give_way))
        self._page.choose_game(lesson.game)

    async def _open_remote(self, place: places.Remote) -> None:
        try:
            self._remote = await self._remote_screen()
        except ValueError as error:
            await self._give_up(str(error))
        else:
            self._remote.enter(place)

    async def _remote_screen(self) -> "RemoteScreen":
        wire = await self._page.wire()
        from euchre3.ui.remote.screen import RemoteScreen, Stage

        stay = partial(self.restate, len(_to_screen(self.trail)) - 1)

        def uncover() -> None:
            self._go(_to_screen(self.trail))

        stage = Stage(self._page, wire, self._keeper, stay, self._lay, uncover, self._give_way)
        return RemoteScreen(stage)

    def _sit(self, save: Save, slot: Slot | None) -> None:
        """A game with no slot is finished, and in the history."""
        host = Host(save, partial(self._keeper.keep, slot)) if slot else Host(save)
        sitting = Sitting(host, self._settings)
        self._options = Setup.from_form(self._page.form())
        self._look_ahead(sitting)
        self._lay(TableScreen(self._page, sitting, slot, self._draw_ahead_soon, self._give_way))

    def _look_ahead(self, sitting: Sitting) -> None:
        save = sitting.host.save
        sitting.look_ahead(self._rematch(save), evening_of(self._page.store, save))

    def _draw_ahead_soon(self) -> None:
        self._page.when_idle(self.draw_ahead)

    def draw_ahead(self) -> None:
        slot = self.table and self.table.slot
        current = self.table.sitting.save if self.table and slot and not slot.overtaken else None
        if not self._page.embed:
            draw_ahead(self._page, self._keeper.shelf, current)

    def _lay(self, table: TableScreen | None) -> None:
        if self.table:
            self.table.hold(True)
        self.table = table
        if table is None:
            self._page.draw_table(None)
        else:
            table.show()
            table.hold(self.trail != _to_screen(self.trail))

    async def _open_panel(self, overlay: Overlay, place: Place) -> None:
        if self._opening:
            await asyncio.wait([self._opening])
        panel: Panel
        try:
            if isinstance(place, places.LookBack):
                panel = FixedPanel(self._table_screen().look_back(place))
            elif isinstance(place, places.Fetched):
                await self._page.fetched()
                panel = await self._directory.open(place, overlay)
            elif isinstance(place, places.RemotePanel):
                panel = (self._remote or await self._remote_screen()).open_panel(place, overlay)
            else:
                return
        except (ValueError, HistoryUnavailable) as error:
            panel = FixedPanel(PanelScene("That can’t be shown", (Text(str(error), "problem"),)))
        overlay.panel = panel
        overlay.redraw()

    @cached_property
    def _directory(self) -> "Directory":
        from euchre3.ui.panels.directory import Directory

        def advised(move: Move | None) -> None:
            self._table_screen().change(lambda sitting: sitting.advise(move))

        library = self._keeper.library
        return Directory(self._page, library, lambda: self._table_screen().sitting, advised)

    def _table_screen(self) -> TableScreen:
        if self.table is None:
            raise ValueError("There is no game on the table.")
        return self.table

    @property
    def _settings(self) -> Settings:
        return Settings.from_form(self._page.form())

    def settings_changed(self) -> None:
        self._draw_ahead_soon()
        if self._remote:
            self._remote.settings_changed()
        if self.table:
            if isinstance(self.table.sitting, Sitting):
                self._look_ahead(self.table.sitting)
            self.table.change(lambda sitting: sitting.configure(self._settings))

    def _give_way(self) -> None:
        """Another tab has this game: stop, and say so. Closing the sheet picks it up again."""
        if OVERTAKEN not in self.trail:
            self._go((*_to_screen(self.trail), OVERTAKEN))

    async def storage_changed(self, *, quietly: bool = False) -> None:
        """By another tab. After a spell in the browser's cache, `quietly` just catches up."""
        for overlay in self._overlays:
            overlay.storage_changed()
        if self._remote:
            self._remote.storage_changed()
        table = self.table
        if table is None or table.slot is None or table.sitting.state.winner is not None:
            return
        behind = table.slot.overtaken
        if table.slot.emptied:
            with suppress(ValueError, HistoryUnavailable):
                behind = bool(await self._keeper.library.past_game(table.sitting.save.id))
        if behind and table is self.table:
            self._give_way()
            if quietly:
                self._go(_to_screen(self.trail))
