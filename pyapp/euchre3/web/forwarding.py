"""Turns the page's events into intents, and hands them to the router."""

from dataclasses import replace
from typing import Any

from pyscript import document, window

from euchre3.app.files import FileChosen
from euchre3.app.intents import Intent, Typed, read_intent
from euchre3.app.router import Router
from euchre3.web.dom import by_id, listen, shell
from euchre3.web.table_drawing import TableDrawing

_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}
_TAKES_KEYS = "textarea, select, input:not([type=checkbox])"
_CONTROLS = "#hand button, #aside button, #hand-over button, #actions button:enabled"


class _Upload:
    """A ChosenFile that reads a browser's File."""

    def __init__(self, file: Any) -> None:
        self._file, self.size = file, int(file.size)

    async def read(self) -> bytes:
        return bytes((await self._file.arrayBuffer()).to_bytes())


def forward_events(router: Router, drawing: TableDrawing) -> None:
    """Listen to the page for as long as it is open, and tell the router what happens."""

    def clicked(event: Any) -> None:
        if control := event.target.closest("[data-do]"):
            router.press(read_intent(control.getAttribute("data-do")))

    def typed(event: Any) -> None:
        field = event.target
        if field.type == "file" and field.files.length:
            router.press(FileChosen(_Upload(field.files.item(0))))
            field.value = ""  # So that choosing the same file again is noticed.
        elif written := field.getAttribute("data-input"):
            intent = read_intent(written)
            router.press(
                replace(intent, value=field.value) if isinstance(intent, Typed) else intent
            )

    def key_pressed(event: Any) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        key = str(event.key)
        intent: Intent | None
        if key == "Enter" and (written := event.target.getAttribute("data-enter")):
            intent = read_intent(written)
        elif event.target.matches(_TAKES_KEYS):
            return
        elif (intent := router.key(key)) is None and key in _ARROWS and _table_in_reach(drawing):
            _move_focus(_ARROWS[key])
        elif intent is None:
            return
        event.preventDefault()
        if intent:
            router.press(intent)
            if key.isdigit() and (confirm := document.querySelector("#actions .go:enabled")):
                shell.focusOn(confirm)  # So that Enter confirms the choice, and doesn't change it.

    def shown_again(event: Any) -> None:
        if event.persisted:
            router.storage_changed(restored=True)

    listen(document, "click", clicked)
    listen(document, "input", typed)
    listen(document, "keydown", key_pressed)
    listen(document, "euchre3:settings", lambda _: router.settings_changed())
    listen(document, "euchre3:routes", lambda _: router.routes_changed())
    listen(window, "storage", lambda _: router.storage_changed())
    listen(window, "pageshow", shown_again)
    listen(window, "pagehide", lambda _: router.page_hidden())
    listen(document, "visibilitychange", lambda _: router.page_hidden())


def _table_in_reach(drawing: TableDrawing) -> bool:
    """Tell whether a table is showing with no dialog over it."""
    return drawing.drawn is not None and not shell.covered()


def _move_focus(step: int) -> None:
    """Move the focus to the next or the previous of the table's cards and buttons."""
    controls, focus = list(by_id("table").querySelectorAll(_CONTROLS)), document.activeElement
    if controls:
        index = controls.index(focus) + step if focus in controls else min(step, 0)
        controls[index % len(controls)].focus()
