"""Provides named timers, so that a screen can put things off and cancel them when it closes."""

import asyncio
from collections.abc import Callable


def call_later(seconds: float, action: Callable[[], None]) -> asyncio.TimerHandle:
    """Schedule the action. The tests replace this function with a clock of their own."""
    return asyncio.get_event_loop().call_later(seconds, action)


class Timers:
    """Holds timers, of which each name has at most one running."""

    def __init__(self) -> None:
        self._handles: dict[str, asyncio.TimerHandle] = {}

    def start(self, name: str, seconds: float, action: Callable[[], None]) -> None:
        """Start a timer, in place of any other with this name."""
        if earlier := self._handles.get(name):
            earlier.cancel()
        self._handles[name] = call_later(seconds, action)

    def cancel_all(self) -> None:
        for handle in self._handles.values():
            handle.cancel()
