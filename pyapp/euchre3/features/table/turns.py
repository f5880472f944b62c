"""The one task that owns the turn: bots' moves, forced moves and the pauses between them."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

from euchre3.ai import LEVELS
from euchre3.features.table.seated import Seated
from euchre3.features.table.ui_state import Waiting
from euchre3.session.pacing import last_of

THINKING_SECONDS = 0.95
"""On a slow device a bot gives its best answer so far, after this or the pace's pause."""


async def take_turns(
    session: Seated, fetched: Callable[[], Awaitable[None]], show: Callable[[], None]
) -> None:
    """Until the table waits for a person. `fetched` returns once the stronger bots are there."""
    while session.waiting in (Waiting.GATHER, Waiting.BOT, Waiting.FORCED):
        state, due = session.state, monotonic() + session.pause
        await asyncio.sleep(0)  # The move just made is painted before the next is thought of.
        if session.waiting is Waiting.GATHER:
            await asyncio.sleep(max(0, due - monotonic()))
            session.gather()
        else:
            level = state.players[state.board.to_act or 0].level
            if level and not LEVELS[level].at_boot:
                await fetched()
            move = await last_of(session.think(), max(due, monotonic() + THINKING_SECONDS))
            await asyncio.sleep(max(0, due - monotonic()))
            session.make(state.revision, move)
        show()
