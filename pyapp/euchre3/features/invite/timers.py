"""Provides a timer, so that a screen can put something off and cancel it when it closes."""

import asyncio
from collections.abc import Callable


def call_later(seconds: float, action: Callable[[], None]) -> asyncio.TimerHandle:
    """Schedule the action. The tests replace this function with a clock of their own."""
    return asyncio.get_event_loop().call_later(seconds, action)


class Timer:
    """Holds at most one action that is waiting for its time."""

    _handle: asyncio.TimerHandle | None = None

    def start(self, seconds: float, action: Callable[[], None]) -> None:
        """Schedule the action, in place of any that is waiting."""
        self.cancel()
        self._handle = call_later(seconds, action)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
