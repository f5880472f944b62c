"""A bot in a seat: it is given that seat's state, and answers as a person would."""

from collections.abc import Iterator

from euchre3.ai import LEVELS, make_bot
from euchre3.engine.claims import claim_line, points_settled
from euchre3.engine.moves import Move
from euchre3.engine.players import Player
from euchre3.engine.scoring import after_a_euchre, winner_at
from euchre3.session.host import Claim
from euchre3.session.seat_state import SeatState


def bots_requests(player: Player, state: SeatState) -> Iterator[Move | Claim]:
    """Better and better answers. The last is its choice."""
    if claim_line(state.view) and _wants_every_trick(player, state):
        return iter([Claim()])
    return make_bot(player.level or "", player.seed, player.ruthless).think(state.view)


def _wants_every_trick(player: Player, state: SeatState) -> bool:
    """A defender who minds the score may not, when a euchre would help a rival."""
    board, seat = state.board, state.view.seat
    minds_the_score = LEVELS[player.level or ""].minds_the_score
    if seat == board.called.maker or not minds_the_score or points_settled(board):
        return True
    if player.ruthless:
        return all(board.scores[other] <= board.scores[seat] for other in board.called.defenders)
    return winner_at(board.rules, after_a_euchre(board)) in (None, seat)
