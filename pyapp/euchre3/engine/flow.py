"""Moves a Board on. This is the one source of legal moves."""

from itertools import combinations

from euchre3.engine import bidding
from euchre3.engine.board import Board, Phase, Trick, Turn
from euchre3.engine.cards import SUIT_UNDER, Card, Cards
from euchre3.engine.moves import BURIED, DISCARD, LEFT, PLAY, TOOK, Action, Move
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.variants import variant_of


def begin(rules: Rules, dealer: Seat, scores: Scores, upcard: Card | None) -> Board:
    """Return the Board as dealt."""
    variant = variant_of(rules)
    if variant.swaps:
        return Board(rules, dealer, scores, Phase.EXCHANGE, variant.opener(dealer))
    return Board(rules, dealer, scores, Phase.ROUND_ONE, variant.opener(dealer), upcard)


def legal_moves(board: Board, cards: Cards) -> tuple[Move, ...]:
    """Return the moves open to the seat to act, which holds these cards."""
    if board.phase is Phase.PLAY:
        if board.trick.cards:
            suit = SUIT_UNDER[board.called.trump]
            led = suit[board.trick.cards[0]]
            if following := [PLAY[card] for card in cards if suit[card] == led]:
                return tuple(following)
        return tuple([PLAY[card] for card in cards])
    if board.phase is Phase.DISCARD:
        return tuple([DISCARD[card] for card in (*cards, board.upcard) if card])
    if board.phase is Phase.BURY:
        bury = Action.BURY
        return tuple([Move(bury, five) for five in combinations(cards, 5)])
    if board.phase is Phase.OVER:
        return ()
    return bidding.declarations(board, cards)


def is_legal(board: Board, cards: Cards, move: Move) -> bool:
    if board.phase is Phase.BURY:  # The same answer, without listing all 252.
        five = tuple(card for card in cards if card in move.cards)
        return len(five) == 5 and move == Move(Action.BURY, five)
    return move in legal_moves(board, cards)


def as_seen(board: Board, move: Move) -> Move:
    """Return what the other seats see of a move."""
    if move.action is Action.DISCARD:
        return LEFT if move.card == board.upcard else TOOK
    return BURIED if move.action is Action.BURY else move


def showing(move: Move, cards: Cards) -> Move:
    """Add the cards that a move shows, given the seat's cards. Only a redeal shows any."""
    return Move(Action.REDEAL, cards) if move.action is Action.REDEAL else move


def advance(board: Board, seat: Seat, move: Move, upcard: Card | None) -> Board:
    """Return the Board after the legal move of the seat to act. A redeal must be `showing`."""
    if board.phase is not Phase.PLAY:
        seen = as_seen(board, move)
        board = board._replace(history=(*board.history, Turn(seat, board.phase, seen)))
        return bidding.after(board, seat, seen, upcard)

    contract = board.called
    history = (*board.history, Turn(seat, board.phase, move))
    trick = board.trick.with_card(seat, move.card, contract.trump)
    following = contract.next_active(seat)
    tricks = board.tricks
    if following == trick.seats[0]:
        following, tricks, trick = trick.winner, (*tricks, trick), Trick()
    # Spelled out, because `_replace` on this path costs a tenth of the engine's time.
    rules, dealer, scores, phase = board[:4]
    board = Board(rules, dealer, scores, phase, following, upcard, contract, trick, tricks, history)
    return board.turn_to(None, Phase.OVER) if len(tricks) == 5 else board
