"""Builds a View from what one seat saw, with no deck behind it."""

from collections.abc import Iterable, Sequence
from random import Random

from euchre3.engine import flow
from euchre3.engine.arguments import checked_scores, checked_seat
from euchre3.engine.bidding import may_redeal
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import DECK, in_deck_order
from euchre3.engine.hidden_cards import complete
from euchre3.engine.moves import BURIED, DUMMY, LEFT, REDEAL, SWAP, TOOK, IllegalMove, Move
from euchre3.engine.notation import read_cards, read_move
from euchre3.engine.refusals import checked
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat
from euchre3.engine.view import Holding, View

_SECRET_MOVES = {Phase.DISCARD: (TOOK, LEFT), Phase.BURY: (BURIED,)}


def view_from_facts(
    rules: Rules,
    dealer: Seat,
    seat: Seat,
    *,
    dealt: str,
    received: str = "",
    upcard: str = "",
    moves: Iterable[str] = (),
    scores: Sequence[int] | None = None,
) -> View:
    """Return the View of a seat that saw these cards and moves, or raise a ValueError.

    Other seats' secret moves are given as they were seen: "took", "left" or "buried". Another
    seat's "redeal" is followed by the five cards that it showed.
    """
    dealer = checked_seat(rules.seating, dealer, "dealer")
    seat = checked_seat(rules.seating, seat, "seat")
    read_cards(f"{dealt} {received} {upcard}")  # Names a card that is given twice.
    holding, extra = Holding.of(read_cards(dealt)), in_deck_order(read_cards(received))
    turned = read_cards(upcard)
    if len(holding.cards) != 5 or len(extra) not in (0, 5) or len(turned) > 1:
        raise ValueError("A hand, a dummy and a spare are five cards each, and the upcard is one.")
    up = turned[0] if turned else None
    board = flow.begin(rules, dealer, checked_scores(rules.seating, scores), up)
    for text in moves:
        if board.to_act is None:
            raise IllegalMove("The hand is over.")
        _require_upcard(board)
        if board.to_act == seat:
            leaves = board.phase is Phase.DISCARD and text.strip().lower() == str(LEFT)
            move = checked(board, holding.cards, f"discard {up}" if leaves else text)
            if move in (SWAP, DUMMY) and not extra:
                raise ValueError(f"Give the five cards that you received with “{move}”.")
            move = flow.showing(move, holding.cards)
            holding = holding.after(move, up, extra)
        else:
            move = _anothers_move(board, text)
        board = flow.advance(board, board.to_act, move, up)
    _require_upcard(board)
    view = View(board, seat, holding)
    complete(view, Random(0))
    return view


def _require_upcard(board: Board) -> None:
    if board.upcard is None and board.phase is not Phase.EXCHANGE and not board.shown:
        raise ValueError("The upcard has been turned: give it.")


def _anothers_move(board: Board, text: str) -> Move:
    if seen := _SECRET_MOVES.get(board.phase):
        for move in seen:
            if text.strip().lower() == str(move):
                return move
        raise IllegalMove(f"Another player's secret move is “{'” or “'.join(map(str, seen))}”.")
    move = read_move(text)
    if move == REDEAL and may_redeal(board):
        raise ValueError("Give the five cards that were shown, as in “redeal 9C TC 9D TD 9H”.")
    # For all that this seat can tell, the other holds whatever its move needs.
    checked(board, move.cards or DECK, move)
    return move
