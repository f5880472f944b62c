"""Cutthroat: the dealer is offered the upcard, and the maker may use a dummy."""

from euchre3.engine.board import Board, Contract, Phase, Scores, Seat, award, left_of
from euchre3.engine.cards import Card
from euchre3.engine.moves import ALONE, CALL, DUMMY, PASS, TOGETHER, Action, Move
from euchre3.engine.rules import Rules

LONE_DEFENDER_MARCH = 4


def begin(rules: Rules, dealer: Seat, scores: Scores, upcard: Card | None) -> Board:
    return Board(rules, dealer, scores, Phase.ROUND_ONE, left_of(dealer), upcard)


def declarations(board: Board) -> tuple[Move, ...]:
    if board.phase is Phase.DUMMY:
        return (DUMMY, ALONE)
    if board.phase is Phase.DEFEND:
        return (TOGETHER, ALONE)
    calls = tuple(CALL[suit] for suit in board.suits_on_offer())
    last_word = board.phase is Phase.ROUND_TWO and board.to_act == board.dealer
    return calls if last_word and board.rules.stick_the_dealer else (PASS, *calls)


def after(board: Board, seat: Seat, move: Move, upcard: Card | None) -> Board:
    if move == PASS:
        return board.after_pass(seat, opener=left_of(board.dealer))
    if move.suit:
        board = board._replace(contract=Contract(seat, move.suit))
        if board.phase is Phase.ROUND_ONE:
            return board.turn_to(board.dealer, Phase.DISCARD)
        return _offer_dummy(board)

    contract = board.called
    match board.phase, move.action:
        case Phase.DISCARD, _:
            return _offer_dummy(board)
        case Phase.DUMMY, Action.DUMMY:
            return board.turn_to(seat, Phase.BURY)
        case Phase.DUMMY, Action.ALONE:
            return _ask_defenders(board._replace(contract=contract._replace(alone=True)))
        case Phase.BURY, _:
            return _ask_defenders(board)
        case Phase.DEFEND, Action.ALONE:
            return _first_lead(board._replace(contract=contract._replace(lone_defender=seat)))
        case _ if seat == contract.defenders[0]:
            return board.turn_to(contract.defenders[1], Phase.DEFEND)
        case _:
            return _first_lead(board)


def _offer_dummy(board: Board) -> Board:
    if board.rules.dummy:
        return board.turn_to(board.called.maker, Phase.DUMMY)
    return _ask_defenders(board)


def _ask_defenders(board: Board) -> Board:
    if board.rules.defend_alone:
        return board.turn_to(board.called.defenders[0], Phase.DEFEND)
    return _first_lead(board)


def _first_lead(board: Board) -> Board:
    """Left of the dealer, or of whoever is alone. If both sides are, the defender leads."""
    contract = board.called
    if contract.alone:
        before = contract.maker
    else:
        before = board.dealer if contract.lone_defender is None else contract.lone_defender
    return board.turn_to(contract.next_active(before), Phase.PLAY)


def tricks_to_make(contract: Contract) -> int:
    return 3


def score(rules: Rules, contract: Contract, maker_tricks: int) -> Scores:
    if maker_tricks == 5:
        march = rules.lone_march_points if contract.alone else rules.march_points
        return award(march, contract.maker)
    if maker_tricks >= tricks_to_make(contract):
        return award(1, contract.maker)
    swept_alone = maker_tricks == 0 and contract.lone_defender is not None
    return award(LONE_DEFENDER_MARCH if swept_alone else 2, *contract.defenders)
