"""The app: keeps the screen and its panels in step with the trail, and answers every intent."""

import asyncio
from functools import cached_property
from typing import TYPE_CHECKING, assert_never

from euchre3.app import commands, notices, routes
from euchre3.app.blocks import PanelScene, Text
from euchre3.app.game_saver import GameSaver
from euchre3.app.intents import Intent
from euchre3.app.overlay import Overlay
from euchre3.app.page import Page
from euchre3.app.panel import FixedPanel, Panel
from euchre3.app.routes import Route, Trail, to_screen
from euchre3.app.screens import OVERTAKEN, Screens
from euchre3.engine.moves import Move
from euchre3.features.table.new_games import Dealer
from euchre3.features.table.screen import TableScreen
from euchre3.features.table.shortcuts import card_shortcut, shortcut
from euchre3.features.table.taps import Tap
from euchre3.formats.record import write_record
from euchre3.storage.history import HistoryUnavailable
from euchre3.storage.save import Save
from euchre3.storage.saved_games import short_hash
from euchre3.storage.tables import remove_table

if TYPE_CHECKING:  # It is fetched after the first deal.
    from euchre3.app.directory import Directory


class App:
    def __init__(self, page: Page) -> None:
        self._page, self._saver = page, GameSaver(page)
        self._dealer = Dealer(page, self._saver.saved_games)
        self.screens = Screens(page, self._saver, self._dealer, self)
        self.trail: Trail = ()
        self._overlays: list[Overlay] = []

    @property
    def table(self) -> TableScreen | None:
        return self.screens.table

    @property
    def _top(self) -> Overlay | None:
        shown = (o for o in reversed(self._overlays) if self.trail[o.depth] != routes.Within())
        return next(shown, None)

    def start(self, trail: Trail, pending: Intent | None, *, first_look: bool) -> None:
        """Show the trail, and answer `pending`, which a tap or the address asked for meanwhile.

        `first_look` is False once an earlier load of this page has read its parameters.
        """
        parameters = self._dealer.parameters
        if first_look and parameters.ignored:
            self._page.notice(notices.ignored_parameters(parameters.ignored))
        if parameters.rules_name and not self._page.embed:
            self._page.offer_rules(parameters.rules_name, parameters.setup.rules)
        sheets_only = all(isinstance(place, routes.Sheet) for place in trail)
        self.go(trail)
        if pending:
            self.press(pending)
            if sheets_only and self.trail != trail:  # One that was opened since then stays open.
                self.go((*self.trail, *trail))
        self._saver.archive_finished()
        self.screens.draw_ahead_soon()
        self.screens.send_unsent()

    def press(self, intent: Intent) -> None:
        top = self._top
        if self.screens.remote and self.screens.remote.press(intent):
            return
        if isinstance(intent, Tap) and not (top and top.felt):
            if self.trail[-1:] == (routes.Hint(),):  # Its button makes the move.
                self.go(self.trail[:-1])
            if self.table:
                self.table.change(lambda session: session.press(intent))
        elif isinstance(intent, Route):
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
        top = self._overlays[-1] if self._overlays else None
        if top and top.panel and top.felt:
            found = top.panel.key(key) or card_shortcut(key, top.felt)
            return found if len(key) > 1 or top.settings.shortcuts else None
        if self.table is None or top:
            return None
        session, settings = self.table.session, self.table.session.ui.settings
        found = shortcut(key, session.scene(), memory_aid=settings.memory_aid)
        return found if settings.shortcuts else None

    def _command(self, command: commands.Command) -> None:
        match command:
            case commands.NewDeal():
                self._deal((), self._dealer.new_deal())
            case commands.Rematch():
                if self.table:
                    save = self._dealer.rematch(self.table.session.save)
                    self._deal(to_screen(self.trail)[:-1], save)
            case commands.FollowAddress() if not self._dealer.parameters.starts_a_game:
                pass  # Each parameter that would have started one is bad.
            case commands.FollowAddress():
                game = self._dealer.from_the_address()
                if isinstance(game, Save):
                    self._deal((), game)
                else:
                    self.go((routes.Table(game),))
            case commands.PlayOut(link):
                self.screens.open_later(self._play_out(link))
            case commands.NextLesson(name):
                self.go((*to_screen(self.trail)[:-1], routes.Lesson(name)))
            case commands.FirstGame(game):
                self._deal((), self._dealer.first_game(game))
            case commands.RemoveTable(table):
                remove_table(self._saver.saved_games, self._page.store, table)
                self.screens.send_unsent()
                if self._top:
                    self._top.redraw()
            case commands.GoHome():
                self.go(())
            case commands.GoBack():
                self.go(self.trail[:-1])
            case commands.DownloadRecord():
                if self.table:
                    save, seat = self.table.session.save, self.table.session.state.view.seat
                    name = f"euchre-{save.started[:10]}-{save.id[:6]}.txt"
                    self._page.download(name, write_record(save.game, save.players, seat))
            case _:
                assert_never(command)

    async def _play_out(self, link: str) -> None:
        origin = f"side-{short_hash(link)}"
        try:
            if begun := self._dealer.begun_puzzle(origin):
                self.visit(routes.Table(begun))
                return
            await self._page.fetched()
            self.play(await self._directory.played_out(link, origin))
        except ValueError as error:
            self._page.notice(str(error))

    def _deal(self, before: Trail, save: Save) -> None:
        self._saver.save_new(self._dealer.named(save))
        self.go((*before, routes.Table(save.id)))

    def play(self, save: Save) -> None:
        self._deal(self.trail, save)

    def visit(self, place: Route) -> None:
        self.go((*self.trail, place))

    def restate(self, depth: int, place: Route) -> None:
        """The same screen or panel, at another point."""
        if self.trail[depth] != place:
            self.trail = (*self.trail[:depth], place, *self.trail[depth + 1 :])
            self._page.follow(self.trail)

    def lend_table(self) -> None:
        """To the topmost panel that shows a position. With none, the game has it back."""
        for overlay in reversed(self._overlays):
            if overlay.felt:
                self._page.lend_table(overlay.depth, overlay.felt)
                return
        self._page.return_table()

    def go(self, trail: Trail) -> None:
        self._page.follow(trail)
        self.arrive(trail)

    def arrive(self, trail: Trail) -> None:
        """The page shows this trail: by Back or Forward, by one of its own buttons, or by `go`."""
        old, self.trail, screen = self.trail, trail, to_screen(trail)
        self._dealer.sheet_is_open = any(isinstance(p, routes.Sheet) for p in trail[len(screen) :])
        resumed = OVERTAKEN in old and OVERTAKEN not in trail
        moved = resumed or screen != to_screen(old)
        kept = 0
        for now, before in zip(trail[len(screen) :], old[len(screen) :], strict=False):
            if moved or now != before:
                break
            kept += 1
        while len(self._overlays) > kept:
            self._overlays.pop().close()
        self.lend_table()
        if moved:
            self.screens.open()
        for depth in range(len(screen) + kept, len(trail)):
            overlay = Overlay(self._page, self, depth)
            self._overlays.append(overlay)
            overlay.opening = self._page.spawn(self._open_panel(overlay, trail[depth]))
        for overlay in self._overlays:
            overlay.on_top.clear()
        if self._top:
            self._top.on_top.set()
            self._top.arrive()
        self._saver.mention_storage(at_home=not trail)
        self._page.keep_awake(routes.ScorePad() in trail[len(screen) :])
        if self.table:
            self.table.hold(bool(self._overlays))

    async def _open_panel(self, overlay: Overlay, place: Route) -> None:
        if self.screens.opening:
            await asyncio.wait([self.screens.opening])
        panel: Panel
        try:
            if isinstance(place, routes.LookBack):
                panel = FixedPanel(self._table_screen().look_back(place))
            elif isinstance(place, routes.Fetched):
                await self._page.fetched()
                panel = await self._directory.open(place, overlay)
            elif isinstance(place, routes.RemotePanel):
                remote = self.screens.remote or await self.screens.remote_screen()
                panel = remote.open_panel(place, overlay)
            else:
                return
        except (ValueError, HistoryUnavailable) as error:
            panel = FixedPanel(PanelScene("That can’t be shown", (Text(str(error), "problem"),)))
        overlay.panel = panel
        overlay.arrive()

    @cached_property
    def _directory(self) -> "Directory":
        from euchre3.app.directory import Directory

        def advised(move: Move | None) -> None:
            self._table_screen().change(lambda session: session.advise(move))

        history = self._saver.history
        return Directory(self._page, history, lambda: self._table_screen().session, advised)

    def _table_screen(self) -> TableScreen:
        if self.table is None:
            raise ValueError("There is no game on the table.")
        return self.table

    async def storage_changed(self, *, quietly: bool = False) -> None:
        """By another tab. After a spell in the browser's cache, `quietly` just catches up."""
        for overlay in self._overlays:
            overlay.storage_changed()
        await self.screens.storage_changed(quietly=quietly)
