"""Takes a hand from the deal to the first lead: the exchange round, the calls and going alone."""

from collections.abc import Iterable

from euchre3.engine.board import Board, Contract, Phase
from euchre3.engine.cards import Card, Cards, Suit
from euchre3.engine.moves import (
    ALONE,
    CALL,
    CALL_ALONE,
    DUMMY,
    FLIP,
    KEEP,
    PASS,
    REDEAL,
    SWAP,
    TOGETHER,
    Action,
    Move,
)
from euchre3.engine.seating import Seat
from euchre3.engine.variants import variant_of


def declarations(board: Board, cards: Cards) -> tuple[Move, ...]:
    """Return a seat's legal moves in a phase in which no card is chosen, given its cards."""
    redeal = (REDEAL,) if may_redeal(board) and is_farmers_hand(cards) else ()
    if board.phase is Phase.EXCHANGE:
        flip = (FLIP,) if board.to_act == board.dealer else ()
        return (KEEP, SWAP, *flip, *redeal)
    if board.phase is Phase.DUMMY:
        return (DUMMY, ALONE)
    if board.phase is Phase.DEFEND:
        return (TOGETHER, ALONE)
    kinds = (CALL, CALL_ALONE) if variant_of(board.rules).alone_with_call else (CALL,)
    if must_go_alone(board):
        kinds = (CALL_ALONE,)
    calls = [kind[suit] for suit in callable_suits(board, cards) for kind in kinds]
    return tuple(calls) if _stuck(board) else (PASS, *calls, *redeal)


def must_go_alone(board: Board) -> bool:
    """Tell whether the seat to act is the dealer's partner, ordering it up as a Canadian loner."""
    if not (board.rules.canadian_loner and board.phase is Phase.ROUND_ONE):
        return False
    return board.to_act != board.dealer and board.to_act in board.seating.team_of(board.dealer)


def _stuck(board: Board) -> bool:
    return board.to_act is not None and board.is_stuck(board.to_act, board.phase)


def callable_suits(board: Board, cards: Cards) -> tuple[Suit, ...]:
    """Return those of the suits on offer that the seat to act may name with these cards."""
    if not board.rules.need_trump or _stuck(board):
        return board.suits_on_offer()
    return tuple(suit for suit in board.suits_on_offer() if holds_printed(cards, suit))


def holds_printed(cards: Iterable[Card], suit: Suit) -> bool:
    return any(card[1] == suit for card in cards)


def proved_suit(board: Board) -> Suit | None:
    """Return the suit that the maker's call shows was printed on a card that they then held."""
    if board.rules.need_trump:
        for seat, phase, move in board.history:
            if move.suit and not board.is_stuck(seat, phase):
                return move.suit
    return None


def may_redeal(board: Board) -> bool:
    """Return whether the seat to act could show a farmer's hand. It must be its first turn."""
    return (
        board.rules.farmers_hand
        and not board.contract
        and len(board.history) < len(board.rules.seats)
    )


def is_farmers_hand(cards: Cards) -> bool:
    return all(card[0] in "9T" for card in cards)


def after(board: Board, seat: Seat, move: Move, upcard: Card | None) -> Board:
    """Return the Board after a move as the table saw it, with the upcard once that is turned."""
    if move.action is Action.REDEAL:
        return board.turn_to(None, Phase.OVER)
    if board.phase is Phase.EXCHANGE:
        last = _ends_round(board, seat)
        if last or move == FLIP:
            board = board._replace(upcard=upcard)
        return board.turn_to(
            board.seating.left_of(seat), Phase.ROUND_ONE if last else Phase.EXCHANGE
        )
    if move == PASS:
        return _after_pass(board, seat)
    if move.suit:
        board = board._replace(contract=Contract(board.seating, seat, move.suit, move.alone))
        if board.phase is Phase.ROUND_ONE:
            offered = variant_of(board.rules).offered_upcard(board.dealer, seat)
            if offered not in board.called.sitting_out:
                return board.turn_to(offered, Phase.DISCARD)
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
        case _ if seat != contract.defenders[-1]:
            defenders = contract.defenders
            return board.turn_to(defenders[defenders.index(seat) + 1], Phase.DEFEND)
        case _:
            return _first_lead(board)


def _ends_round(board: Board, seat: Seat) -> bool:
    return board.seating.left_of(seat) == variant_of(board.rules).opener(board.dealer)


def _after_pass(board: Board, seat: Seat) -> Board:
    """Move the bidding on to the next seat, to round two, or to a thrown-in hand."""
    if not _ends_round(board, seat):
        return board.turn_to(board.seating.left_of(seat), board.phase)
    if board.phase is Phase.ROUND_ONE:
        return board.turn_to(board.seating.left_of(seat), Phase.ROUND_TWO)
    return board.turn_to(None, Phase.OVER)


def _offer_dummy(board: Board) -> Board:
    if board.rules.dummy:
        return board.turn_to(board.called.maker, Phase.DUMMY)
    return _ask_defenders(board)


def _ask_defenders(board: Board) -> Board:
    needs_loner = variant_of(board.rules).lone_defense_needs_loner
    if board.rules.defend_alone and (board.called.alone or not needs_loner):
        return board.turn_to(board.called.defenders[0], Phase.DEFEND)
    return _first_lead(board)


def _first_lead(board: Board) -> Board:
    """Give the lead to the usual leader, or to the seat after a loner where the rules say so."""
    contract, variant = board.called, variant_of(board.rules)
    leader = variant.leader(board.dealer, contract.maker)
    # If both sides are alone, the lone defender is the next to play after the maker, and so leads.
    lone = contract.maker if contract.alone else contract.lone_defender
    if lone is not None and (variant.left_of_loner_leads or board.rules.lead_left_of_loner):
        leader = contract.next_active(lone)
    elif leader in contract.sitting_out:
        leader = contract.next_active(leader)
    return board.turn_to(leader, Phase.PLAY)
