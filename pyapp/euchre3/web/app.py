"""The page's entry point: opens games, and routes each tap to whoever handles it."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pyscript import document, window

from euchre3.table.save import Save
from euchre3.table.settings import Settings
from euchre3.table.setup import Link, Setup
from euchre3.table.slots import GAME_PREFIX, OWN, Slot
from euchre3.table.table import Table
from euchre3.web import keys, later, pages
from euchre3.web.drawing import Drawing
from euchre3.web.shell import LocalStore, by_id, crash, form, js_shell, listen, show_panel, spawn
from euchre3.web.turns import Turns

if TYPE_CHECKING:
    from euchre3.web.panels.panel import Panel

MOST_PROBLEMS = 3
REPLAY = "replay"
"""Replays are practice, so each takes the last one's slot."""
LATER = ("ask", "daily", "hint", "lesson", "link", "open", "record", "review", "seen", "share")
"""The verbs that panels/commands.py handles, once it has been fetched."""


class App:
    def __init__(self) -> None:
        self.store, self.drawing = LocalStore(), Drawing()
        self.turns: Turns | None = None
        self.panels: dict[str, Panel] = {}
        self._wanted = ""
        self._real_game = "" if js_shell.embedded else OWN
        """The slot that the menu leads back to from a replay."""
        self.commands: dict[str, Callable[[str], None]] = {
            "deal": self._deal,
            "resume": self._resume,
            "back": lambda _: self._resume(self._real_game),
            "rematch": self._rematch,
            "home": self._home,
            "show": self._show,
            "panel": self._tell_panel,
            "download-record": self._download_record,
        }

    def start(self) -> None:
        listen(document, "click", self._clicked)
        listen(document, "input", self._typed)
        listen(document, "keydown", self._key_pressed)
        listen(document, "euchre3:settings", self._settings_changed)
        listen(document, "euchre3:panels", self._panels_changed)
        listen(window, "storage", self._storage_changed)

        link = Link.read(json.loads(js_shell.parameters))
        if link.problems:
            more = len(link.problems) - MOST_PROBLEMS
            rest = f" So were {more} more." if more > 0 else ""
            js_shell.notice(" ".join(link.problems[:MOST_PROBLEMS]) + rest)
        pending = js_shell.pending
        if js_shell.link:
            self.do(pending)
        elif js_shell.embedded:
            self._open_link(link, f"embed-{js_shell.embedNumber()}-{link.slot}")
        elif link.starts_a_game:
            self._open_link(link, link.slot)
        elif js_shell.slot and not pending:
            self._resume(js_shell.slot)
        elif pending:
            self.do(pending)
        else:
            self.load(OWN)

    def do(self, intent: str) -> None:
        verb, _, argument = intent.partition(":")
        if verb in self.commands:
            self.commands[verb](argument)
        elif verb in LATER:
            self._wanted = intent
            spawn(self._do_later())
        elif self.turns:
            self.turns.press(intent)

    async def _do_later(self) -> None:
        await later.ready()
        from euchre3.web.panels import commands

        intent, self._wanted = self._wanted, ""  # Of taps made while waiting, the last counts.
        await commands.run(self, intent)

    def load(self, name: str) -> tuple[Slot, Save | None]:
        slot = Slot(self.store, name)
        save = slot.load()
        if slot.unreadable is not None:
            words = f"{slot.trouble} It has been set aside."
            js_shell.offerDownload(words, "euchre-set-aside.txt", slot.unreadable)
            js_shell.refreshStart()
        return slot, save

    def sit(self, slot: Slot, save: Save, *, saved: bool) -> None:
        """Put a game on the table."""
        self.lay(Table(save, Settings.from_form(form())), slot, saved=saved)

    def sit_aside(self, save: Save, name: str = REPLAY) -> None:
        """Play in a slot of its own, so that the game in progress is kept."""
        slot, _ = self.load(self.side_slot(name))
        self.sit(slot, save, saved=False)
        js_shell.setPlace(js_shell.home, slot.name)

    def side_slot(self, name: str) -> str:
        embed = f"embed-{js_shell.embedNumber()}-" if js_shell.embedded else ""
        return f"{embed}side-{name}"

    def lay(self, table: Table, slot: Slot, *, saved: bool) -> None:
        self._leave()
        js_shell.closePanels()
        js_shell.showScreen("table")
        if window.location.hash:  # The link has been followed: a reload shouldn't follow it again.
            js_shell.setPlace(js_shell.home, "")
        if not slot.name.startswith(self.side_slot("")):
            self._real_game = slot.name
        away = slot.name != self._real_game and self.store.get(GAME_PREFIX + self._real_game)
        by_id("menu-back").hidden = not away
        self.turns = Turns(table, slot, self.drawing, saved=saved)
        self.turns.show()
        self.turns.resume()

    def _leave(self) -> None:
        if self.turns:
            self.turns.stop()
        self.turns, self._wanted = None, ""
        self.drawing.clear()

    def _open_link(self, link: Link, name: str) -> None:
        slot, save = self.load(name)
        self.sit(slot, save or link.setup.deal(), saved=save is not None)

    def _deal(self, confirmed: str) -> None:
        slot, save = self.load(OWN)
        if save and save.game.winner is None and not confirmed:
            js_shell.openPanel("replace")
        else:
            self.sit(slot, Setup.from_form(form()).deal(), saved=False)

    def _resume(self, name: str) -> None:
        slot, save = self.load(name)
        if save is None:
            self._home("")
            return
        self.sit(slot, save, saved=True)
        if not window.location.search:
            js_shell.setPlace(js_shell.home, "" if name == OWN else name)

    def _rematch(self, _: str) -> None:
        if self.turns:
            self.sit(self.turns.slot, Setup.like(self.turns.table.save).deal(), saved=False)

    def _home(self, _: str) -> None:
        self._leave()
        js_shell.closePanels()
        js_shell.setPlace(js_shell.home, "")
        js_shell.showScreen("start")

    def _show(self, what: str) -> None:
        if self.turns is None:
            return
        table = self.turns.table
        name, _, number = what.partition(":")
        game, voice = table.save.game, table.voice
        if name == "scores":
            show_panel("scores", "Score sheet", pages.score_sheet(game, voice))
        elif name == "last-trick" and table.board.tricks:
            show_panel("last-trick", "Last trick", pages.last_trick(table.board, voice))
        elif name == "cards":
            hand = game.hands[int(number) - 1]
            show_panel("all-cards", f"Hand {number}", pages.all_cards(hand, voice), "wide")

    def _tell_panel(self, message: str) -> None:
        verb, _, argument = message.partition(":")
        if panel := self.panels.get(js_shell.topPanel()):
            panel.press(verb, argument)

    def _download_record(self, _: str) -> None:
        if self.turns:
            save = self.turns.table.save
            js_shell.download(f"euchre-{save.started[:10]}-{save.id[:6]}.txt", save.game.to_text())

    def _clicked(self, event: Any) -> None:
        control = event.target.closest("[data-do]")
        if control and not (self.drawing.guarded and control.closest("#actions, #aside")):
            self.do(control.getAttribute("data-do"))

    def _typed(self, event: Any) -> None:
        if verb := event.target.getAttribute("data-input"):
            self._tell_panel(f"{verb}:{event.target.value}")

    def _key_pressed(self, event: Any) -> None:
        if self.turns and not js_shell.topPanel():
            keys.on_key(event, shortcuts=self.turns.table.settings.shortcuts)

    def _settings_changed(self, _: Any) -> None:
        if self.turns and not self.turns.overtaken:
            self.turns.configure(Settings.from_form(form()))

    def _panels_changed(self, _: Any) -> None:
        for name in [name for name in self.panels if not by_id(name)]:
            self.panels.pop(name).stop()
        if self.turns is None:
            return
        if self.turns.overtaken and js_shell.topPanel() != "overtaken":
            self._resume(self.turns.slot.name)
        else:
            self.turns.resume()

    def _storage_changed(self, _: Any) -> None:
        if self.turns and self.turns.slot.overtaken:
            self.turns.give_way()


async def _afterwards(app: App) -> None:
    await later.ready()
    from euchre3.web import history

    if not js_shell.embedded:
        await history.sweep(app.store, app.turns.slot.name if app.turns else "")


def main() -> None:
    app = App()
    try:
        app.start()
    except Exception as error:
        crash(error)
    document.dispatchEvent(window.Event.new("euchre3:running"))
    spawn(_afterwards(app))
