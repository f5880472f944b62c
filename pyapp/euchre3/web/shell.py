"""The page as Python sees it: the DOM, and what static/js/main.js offers."""

import asyncio
import json
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

from pyscript import document, ffi, window

js_shell: Any = window.euchre3
_tasks: set[asyncio.Task[None]] = set()


def by_id(name: str) -> Any:
    return document.getElementById(name)


def to_js(data: object) -> Any:
    """Plain data as a plain JavaScript value, with no proxy to free."""
    return window.JSON.parse(json.dumps(data))


def form() -> dict[str, str]:
    """The settings, as the start screen and its panels hold them."""
    values: dict[str, str] = json.loads(js_shell.settings())
    return values


def show_panel(name: str, title: str, html: str, look: str = "") -> Any:
    """Open a panel with this content, and return its body."""
    body = js_shell.openPanel(name, title, look)
    body.innerHTML = html
    return body


def crash(error: BaseException) -> None:
    """Tell the player plainly, and offer the record, rather than leave a frozen table."""
    window.console.error("".join(traceback.format_exception(error)))
    by_id("crash-cause").textContent = f"({type(error).__name__})"  # A message might name a card.
    js_shell.openPanel("crash")


def listen(target: Any, event: str, handler: Callable[[Any], None]) -> None:
    """Add a listener for the life of the page. Each one costs a proxy that is never freed."""

    def guarded(happening: Any) -> None:
        try:
            handler(happening)
        except Exception as error:
            crash(error)

    target.addEventListener(event, ffi.create_proxy(guarded))


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Run a task whose failure is shown."""

    def finished(task: asyncio.Task[None]) -> None:
        _tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            crash(error)

    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(finished)
    return task


class LocalStore:
    """The `Store` that saves go to."""

    def get(self, key: str) -> str | None:
        text: str | None = js_shell.store.get(key)
        return text

    def set(self, key: str, text: str) -> bool:
        return bool(js_shell.store.set(key, text))

    def remove(self, key: str) -> None:
        js_shell.store.remove(key)

    def names(self, prefix: str) -> list[str]:
        return list(js_shell.store.names(prefix))
