"""Takes the turns that nobody taps, and works out what a bot asks for in them."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from time import monotonic
from typing import Any, NamedTuple

from euchre3.ai import LEVELS, make_bot
from euchre3.engine.claims import claim_line, points_settled
from euchre3.engine.moves import Move
from euchre3.engine.players import Player
from euchre3.engine.scoring import after_a_euchre, winner_at
from euchre3.engine.view import View
from euchre3.session.host import Claim
from euchre3.session.pacing import last_of
from euchre3.session.seat_state import SeatState

THINKING_SECONDS = 0.95
"""On a slow device a bot gives its best answer so far, after this long or the turn's pause."""


class AutomaticTurn(NamedTuple):
    """Describes a bot's move, a forced move, or the gathering of a trick."""

    answers: Iterator[Any]
    """It yields better and better answers."""
    finish: Callable[[Any], object]
    """It is called with the last answer that came in time."""
    pause: float = 0
    """The turn takes at least this many seconds, so that people can follow the game."""
    level: str | None = None
    """This is the level of the bot whose turn it is, if it is a bot's."""


async def take_turns(
    next_turn: Callable[[], AutomaticTurn | None],
    bots_loaded: Callable[[], Awaitable[None]],
    show: Callable[[], None] = lambda: None,
) -> None:
    """Take turns until the table waits for a person, and call `show` after each.

    `bots_loaded` returns once the stronger bots, which are downloaded later, can be used.
    """
    while turn := next_turn():
        due = monotonic() + turn.pause
        await asyncio.sleep(0)  # The page gets a turn before the thinking starts.
        if turn.level and not LEVELS[turn.level].at_boot:
            await bots_loaded()
        answer = await last_of(turn.answers, max(due, monotonic() + THINKING_SECONDS))
        await asyncio.sleep(max(0, due - monotonic()))
        turn.finish(answer)
        show()


def bots_requests(player: Player, state: SeatState) -> Iterator[Move | Claim]:
    """Yield a bot's better and better requests. It is told only its own seat's state."""
    if claim_line(state.view) and _wants_every_trick(player, state.view):
        yield Claim()
    else:
        yield from make_bot(player.level or "", player.seed, player.ruthless).think(state.view)


def _wants_every_trick(player: Player, view: View) -> bool:
    """Return False for a defender who watches the score, if a euchre would help a rival more."""
    board, seat = view.board, view.seat
    watches_the_score = LEVELS[player.level or ""].minds_the_score
    if seat in board.called.makers or not watches_the_score or points_settled(board):
        return True
    if player.ruthless:
        return all(board.scores[other] <= board.scores[seat] for other in board.called.defenders)
    return winner_at(board.rules, after_a_euchre(board)) in (None, *board.seating.team_of(seat))
