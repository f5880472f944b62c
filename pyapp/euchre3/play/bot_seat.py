"""A bot in a seat: it is given that seat's state, and answers as a person would."""

from collections.abc import Iterator

from euchre3.ai import LEVELS, make_bot
from euchre3.engine.claims import claim_line, points_settled
from euchre3.engine.moves import Move
from euchre3.engine.players import Player
from euchre3.play.host import Claim
from euchre3.play.seat_state import SeatState


def bots_requests(player: Player, state: SeatState) -> Iterator[Move | Claim]:
    """Better and better answers. The last is its choice."""
    level = player.level or ""
    if claim_line(state.view) and _wants_every_trick(level, state):
        return iter([Claim()])
    return make_bot(level, player.seed).think(state.view)


def _wants_every_trick(level: str, state: SeatState) -> bool:
    """A defender who minds the score may not, when a euchre would help a rival who is ahead."""
    board, seat = state.board, state.view.seat
    if seat == board.called.maker or not LEVELS[level].minds_the_score or points_settled(board):
        return True
    return all(board.scores[other] <= board.scores[seat] for other in board.called.defenders)
