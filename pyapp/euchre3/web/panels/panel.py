"""What every panel shares: a dialog, parts to fill in, and one task that ends when it closes."""

import asyncio
from collections.abc import Coroutine, Mapping
from html import escape
from typing import TYPE_CHECKING, Any, ClassVar

from pyscript import document, window

from euchre3.web.shell import by_id, js_shell, show_panel, spawn

if TYPE_CHECKING:
    from euchre3.web.app import App


class Panel:
    """A control with `data-do="panel:verb:argument"` or `data-input="verb"` calls `on_verb`."""

    name: ClassVar[str]
    look: ClassVar[str] = ""

    def __init__(self, app: "App", title: str, html: str) -> None:
        self.app = app
        self._task: asyncio.Task[None] | None = None
        if earlier := app.panels.get(self.name):
            earlier.stop()
        app.panels[self.name] = self
        self.body = show_panel(self.name, title, html, self.look)

    def press(self, verb: str, argument: str) -> None:
        if handler := getattr(self, f"on_{verb}", None):
            handler(argument)

    def part(self, name: str) -> Any:
        return by_id(f"{self.name}-{name}")

    def fill(self, name: str, html: str) -> None:
        """Replace a part, and keep the keyboard's place."""
        part, focus = self.part(name), document.activeElement
        inside = part.contains(focus)
        part.innerHTML = html
        if inside:
            same = part.querySelector(f'[data-do="{focus.getAttribute("data-do")}"]')
            js_shell.focusOn(same or self.body)

    def complain(self, problem: object) -> None:
        """Say what is wrong, or with an empty string that nothing is."""
        line = self.part("problem")
        line.textContent = str(problem)
        if problem:
            line.scrollIntoView(False)

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.stop()
        self._task = spawn(work)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()


def problem_line(panel: str) -> str:
    return f'<p id="{panel}-problem" class="problem" role="alert"></p>'


def options(labels: Mapping[Any, str], chosen: object = None) -> str:
    return "".join(
        f'<option value="{value}"{" selected" * (value == chosen)}>{escape(words)}</option>'
        for value, words in labels.items()
    )


def copy_box(identity: str, caption: str, button: str, content: str = "", rows: int = 3) -> str:
    return (
        f'<label class="field">{caption}<textarea id="{identity}" rows="{rows}" readonly>'
        f'{escape(content)}</textarea></label><button data-copy="{identity}">{button}</button>'
    )


def file_button(label: str) -> str:
    return f'<label class="file"><input type="file" data-input="file"><span>{label}</span></label>'


async def chosen_file(panel: Panel, most_bytes: int) -> str | None:
    """The text of the file chosen with `file_button`. Raises a ValueError if it is too big."""
    picker = panel.body.querySelector("[type=file]")
    file = picker.files.item(0)
    if not file:
        return None
    picker.value = ""  # So that choosing the same file again is noticed.
    if file.size > most_bytes:
        raise ValueError(f"That file is too big: the limit is {most_bytes / 1e6:g} MB.")
    content = await file.arrayBuffer()
    marks = {b"\xff\xfe": "utf-16le", b"\xfe\xff": "utf-16be"}
    encoding = marks.get(content.slice(0, 2).to_bytes(), "utf-8")
    text: str = window.TextDecoder.new(encoding).decode(content)
    return text
