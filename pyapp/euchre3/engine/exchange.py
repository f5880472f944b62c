"""Exchange: swap your hand for the spare, and pick up the upcard yourself."""

from euchre3.engine.board import Board, Contract, Phase, Scores, Seat, award, left_of
from euchre3.engine.cards import Card
from euchre3.engine.moves import CALL, CALL_ALONE, FLIP, KEEP, PASS, SWAP, Move
from euchre3.engine.rules import Rules


def begin(rules: Rules, dealer: Seat, scores: Scores, upcard: Card | None) -> Board:
    return Board(rules, dealer, scores, Phase.EXCHANGE, dealer)


def declarations(board: Board) -> tuple[Move, ...]:
    if board.phase is Phase.EXCHANGE:
        return (KEEP, SWAP, FLIP) if board.to_act == board.dealer else (KEEP, SWAP)
    return (PASS, *(call[suit] for suit in board.suits_on_offer() for call in (CALL, CALL_ALONE)))


def after(board: Board, seat: Seat, move: Move, upcard: Card | None) -> Board:
    if board.phase is Phase.EXCHANGE:
        last = left_of(seat) == board.dealer
        if last or move == FLIP:
            board = board._replace(upcard=upcard)
        return board.turn_to(left_of(seat), Phase.ROUND_ONE if last else Phase.EXCHANGE)
    if move == PASS:
        return board.after_pass(seat, opener=board.dealer)
    if move.suit:
        board = board._replace(contract=Contract(seat, move.suit, move.alone))
        if board.phase is Phase.ROUND_ONE:
            return board.turn_to(seat, Phase.DISCARD)
    return board.turn_to(left_of(board.called.maker), Phase.PLAY)


def tricks_to_make(contract: Contract) -> int:
    return 4 if contract.alone else 3


def score(rules: Rules, contract: Contract, maker_tricks: int) -> Scores:
    if maker_tricks == 5:
        march = rules.lone_march_points if contract.alone else rules.march_points
        return award(march, contract.maker)
    if maker_tricks >= tricks_to_make(contract):
        return award(1, contract.maker)
    return award(2, *contract.defenders)
