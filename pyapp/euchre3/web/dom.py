"""The page as Python sees it: the DOM, and what static/js/shell.js offers."""

import asyncio
import json
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

from pyscript import document, ffi, window

shell: Any = window.euchre3
_tasks: set[asyncio.Task[None]] = set()


def by_id(name: str) -> Any:
    return document.getElementById(name)


def to_js(data: object) -> Any:
    """Return plain data as a plain JavaScript value, with no proxy to free."""
    return window.JSON.parse(json.dumps(data))


def crash(error: BaseException) -> None:
    """Tell the player plainly, and offer the record, rather than leave a frozen table."""
    window.console.error("".join(traceback.format_exception(error)))
    shell.showCrash(type(error).__name__)  # A message might name a card.


def listen(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    """Add a listener for the life of the page. Each one costs a proxy that is never freed."""

    def guarded(happening: Any) -> None:
        try:
            handler(happening)
        except Exception as error:
            crash(error)

    target.addEventListener(event, ffi.create_proxy(guarded))


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Run a task whose failure is shown to the player."""

    def finished(task: asyncio.Task[None]) -> None:
        _tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            crash(error)

    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(finished)
    return task
