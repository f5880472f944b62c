"""The moves that a clause stands for, which depend on where the hand is.

Three principles cover the wordings. What goes without saying is filled in. What only says again
what the table shows is no move. What could mean two things is asked about.

An error quotes nothing, so that `reading` can put the clause as typed before it.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import (
    SAME_COLOUR,
    SUIT_NAMES,
    SUIT_UNDER,
    Card,
    Suit,
    in_deck_order,
    label,
)
from euchre3.engine.hidden_cards import might_hold
from euchre3.engine.moves import (
    ALONE,
    BURIED,
    CALL,
    CALL_ALONE,
    DISCARD,
    DUMMY,
    FLIP,
    KEEP,
    LEFT,
    PASS,
    PLAY,
    SWAP,
    TOGETHER,
    TOOK,
    Action,
    Move,
)
from euchre3.engine.seating import Seat
from euchre3.engine.seats import SEATS, left_of
from euchre3.engine.variants import variant_of
from euchre3.features.ask.spoken.cards import FLAGS, card_of, read_listed, suit_named
from euchre3.features.ask.spoken.clauses import Clause, Deed, Who
from euchre3.features.ask.spoken.position import ME, ON_LEFT, ON_RIGHT, Position, Unseen

BIDDING = (Phase.ROUND_ONE, Phase.ROUND_TWO)
_PLAYERS = ("you", "the player on your left", "the player on your right")
_TURNS = ("your turn", *(f"the turn of {player}" for player in _PLAYERS[1:]))
_AWAITED = {
    Phase.EXCHANGE: "whether {} kept or swapped",
    Phase.ROUND_ONE: "whether {} passed or called",
    Phase.ROUND_TWO: "whether {} passed or called",
    Phase.DISCARD: "which card {} gave for the upcard, such as discard 9C",
    Phase.DUMMY: "whether {} took the dummy or went alone",
    Phase.BURY: "which five cards {} buried, such as bury 9C TC 9D QD TS",
    Phase.DEFEND: "whether {} defended together or alone",
    Phase.PLAY: "which card {} played",
}
OF_THE_UPCARD = (Deed.TAKE, Deed.LEAVE, Deed.ORDER_UP, Deed.PICK_UP, Deed.DISCARD)
_SAID_ALOUD = {
    TOOK: OF_THE_UPCARD,
    BURIED: (Deed.BURY, Deed.DISCARD),
    TOGETHER: (Deed.TOGETHER, Deed.ALONE),
}
"""For each move that goes without saying, the deeds that speak of it."""
_IF_NOBODY = {
    Deed.SWAP: Deed.KEEP,
    Deed.CALL: Deed.PASS,
    Deed.ORDER_UP: Deed.PASS,
    Deed.PICK_UP: Deed.PASS,
    Deed.TAKE: Deed.PASS,
    Deed.ALONE: Deed.TOGETHER,
}
"""What everyone did, if nobody did this."""
_SEATS_FROM_DEALER = {Who.FIRST_SEAT: 1, Who.SECOND_SEAT: 2, Who.THIRD_SEAT: 3}


def unspoken(position: Position) -> Move | None:
    """Nobody says aloud that they took the upcard, buried five cards, or defend together."""
    board = position.board
    if board.phase is Phase.DEFEND:
        return TOGETHER
    secret = {Phase.DISCARD: TOOK, Phase.BURY: BURIED}.get(board.phase)
    return None if board.to_act == ME else secret


def awaited(board: Board) -> str:
    """Asks for the next move."""
    if board.to_act is None:
        return "The hand is over."
    what = _AWAITED[board.phase].format("you" if board.to_act == ME else "they")
    return f"It is {_TURNS[board.to_act]}. Say {what}."


def follow(position: Position, clause: Clause) -> Position:
    """The position after the clause. Raises a ValueError."""
    if clause.who == (Who.NOBODY,):
        if clause.deed not in _IF_NOBODY or clause.suit:
            raise ValueError("Say what the players did, and not what they didn’t.")
        clause = clause._replace(who=(Who.EVERYONE,), deed=_IF_NOBODY[clause.deed])
    if _says_again(position, clause):
        return position
    while (move := unspoken(position)) and not _speaks_of(position, clause, move):
        position = position.after(move)
    if clause.asked and position.board.to_act == ME:
        raise ValueError("Did you do that, or is it your question? Give only what has happened.")
    for _ in range(_times(position.board, clause)):
        position = _MEANINGS[clause.deed](position, clause)
    return position


def _speaks_of(position: Position, clause: Clause, move: Move) -> bool:
    board = position.board
    if move == BURIED and clause.card:
        return False
    if clause.deed is Deed.ALONE and variant_of(board.rules).alone_with_call:
        return True  # It is part of the call, which comes before any of them.
    return clause.deed in _SAID_ALOUD[move] and board.to_act in _seats_named(board, clause)


def _seats_named(board: Board, clause: Clause) -> set[Seat]:
    """Those whom the clause could be about."""
    return {seat for who in clause.who for seat in _seats(board, who)} if clause.who else {*SEATS}


def _seats(board: Board, who: Who) -> tuple[Seat, ...]:
    if who in _SEATS_FROM_DEALER:
        if variant_of(board.rules).opener(board.dealer) != left_of(board.dealer):
            raise ValueError("Which player is that? Here the dealer is first: say left or right.")
        return ((board.dealer + _SEATS_FROM_DEALER[who]) % len(SEATS),)
    match who:
        case Who.ME | Who.LEFT | Who.RIGHT:
            return ({Who.ME: ME, Who.LEFT: ON_LEFT, Who.RIGHT: ON_RIGHT}[who],)
        case Who.DEALER:
            return (board.dealer,)
        case Who.MAKER if board.contract:
            return (board.contract.maker,)
        case Who.PARTNER:
            if board.contract is None or board.contract.maker == ME:
                raise ValueError("Which player is that? Only a defender has a partner.")
            return tuple(seat for seat in board.contract.defenders if seat != ME)
        case Who.ANOTHER | Who.OTHERS | Who.BOTH_OTHERS:
            return (ON_LEFT, ON_RIGHT)
        case _:
            return SEATS


def _times(board: Board, clause: Clause) -> int:
    """How many players did it, one after another."""
    if clause.deed not in (Deed.PASS, Deed.KEEP, Deed.SWAP, Deed.TOGETHER):
        several = len(clause.who) > 1 or {Who.BOTH, Who.BOTH_OTHERS, Who.EVERYONE} & {*clause.who}
        if several and clause.deed not in (Deed.PASS_TO_ME, Deed.TURN_DOWN):
            raise ValueError("Which player did that?")
        return 1
    match clause.who:
        case (Who.BOTH | Who.BOTH_OTHERS,):
            return 2
        case (Who.EVERYONE,):
            return len(_still_to_speak(board)) or 1
        case (Who.OTHERS,):
            return [*_still_to_speak(board), ME].index(ME) or 1
        case _:
            return max(len(clause.who), clause.number)


def _still_to_speak(board: Board) -> list[Seat]:
    """In this round, in order."""
    if board.to_act is None:
        return []
    speakers = 2 if board.phase is Phase.DEFEND else len(SEATS)
    spoken = sum(turn.phase is board.phase for turn in board.history)
    return [(board.to_act + step) % len(SEATS) for step in range(speakers - spoken)]


def _says_again(position: Position, clause: Clause) -> bool:
    board = position.board
    contract, last = board.contract, board.history[-1] if board.history else None
    match clause.deed:
        case Deed.TURN_DOWN if last and (last.phase, last.move) == (Phase.ROUND_ONE, PASS):
            _check_upcard(board, clause)
            return board.phase is Phase.ROUND_TWO
        case Deed.CALL if contract and (clause.bare or clause.stated) and not clause.who:
            return _suit(board, clause) == contract.trump and not board.trick.cards
        case Deed.ROUND_TWO if contract:
            return bool(board.tricks) or any(t.phase is Phase.ROUND_TWO for t in board.history)
        case Deed.TRICK:
            just_ended = clause.runs_on is not None and not board.trick.cards
            return clause.number - len(board.tricks) in ((0, 1) if just_ended else (1,))
        case Deed.DISCARD if last and last.move == TOOK and not clause.card:
            return last.seat in _seats_named(board, clause)
        case Deed.PLAY if clause.bare and clause.runs_on in (Deed.TAKE, Deed.LEAVE):
            return not clause.who and _card(board, clause) == board.upcard
        case Deed.TOGETHER if contract and clause.who == (Who.EVERYONE,):
            return board.phase is Phase.PLAY and contract.lone_defender is None
        case _:
            return False


def _expect(board: Board, clause: Clause, *phases: Phase) -> None:
    if board.to_act is not None and board.to_act not in _seats_named(board, clause):
        raise ValueError(f"It is {_TURNS[board.to_act]}. Give every player’s move, in order.")
    if board.phase not in phases:
        raise ValueError(awaited(board))


def _suit(board: Board, clause: Clause) -> Suit:
    """The one named, or else the upcard's."""
    turned = (board.upcard or "")[1:]
    if clause.suit.lower() == "next":
        return SAME_COLOUR.get(turned, "")
    return suit_named(clause.suit) if clause.suit else turned


def _card(board: Board, clause: Clause) -> Card:
    if not re.search(r"trumps?$|^(?:right|left)(?: bower)?$", clause.card, FLAGS):
        return read_listed(clause.card)[0]
    return card_of(clause.card, board.trump or (board.upcard or "")[1:])


def _check_upcard(board: Board, clause: Clause) -> None:
    upcard = board.upcard or ""
    if _suit(board, clause) != upcard[1:] or (clause.card and _card(board, clause) != upcard):
        raise ValueError(
            f"The upcard is {label(upcard)}. If that is another move, put a comma before it."
        )


def _after(position: Position, move: Move) -> Position:
    if position.brought_to_light(move) is Unseen.RECEIVED:
        raise ValueError("Give the five cards that you received.")
    return position.after(move)


def _plainly(move: Move, *phases: Phase) -> Callable[[Position, Clause], Position]:
    def meaning(position: Position, clause: Clause) -> Position:
        _expect(position.board, clause, *phases)
        return _after(position, move)

    return meaning


def _pass_until(position: Position, seat: Seat) -> Position:
    while position.board.phase in BIDDING and position.board.to_act != seat:
        position = position.after(PASS)
    return position


def _pass_to_me(position: Position, clause: Clause) -> Position:
    _expect(position.board, clause, *BIDDING)
    return _pass_until(position, ME)


def _round_two(position: Position, clause: Clause) -> Position:
    """It goes without saying that everyone passed in round one."""
    if position.board.contract:
        raise ValueError("Trump was called in the first round.")
    _expect(position.board, clause, *BIDDING)
    while position.board.phase is Phase.ROUND_ONE:
        position = position.after(PASS)
    return position


def _another_trick(position: Position, _: Clause) -> Position:
    at = len(position.board.tricks) + 1
    raise ValueError(f"This is trick {at}. Give every card that was played, in order.")


def _turn_down(position: Position, clause: Clause) -> Position:
    """The last pass of round one, and so any before it. Of another player, it is just a pass."""
    board = position.board
    if board.phase is not Phase.ROUND_ONE:
        return _MEANINGS[Deed.PASS](position, clause)
    _check_upcard(board, clause)
    waiting, named = _still_to_speak(board), _seats_named(board, clause)
    one_or_all = len(waiting) == 2 and not clause.who
    if one_or_all or (clause.who == (Who.DEALER,) and board.dealer != waiting[-1]):
        raise ValueError("Is that one pass, or did everyone pass? Say pass for each player.")
    if waiting[-1] not in named:
        return _MEANINGS[Deed.PASS](position, clause)
    return _pass_until(position, waiting[-1]).after(PASS)


def _call(position: Position, clause: Clause, calls: dict[Suit, Move] = CALL) -> Position:
    """A named caller needs no telling that those before, in the same round, passed."""
    board = position.board
    if board.phase is Phase.ROUND_TWO and not clause.suit:
        raise ValueError("The upcard was turned down. Which suit was called?")
    if board.phase in BIDDING:
        named = _seats_named(board, clause)
        if clause.stated and not clause.who and len(_still_to_speak(board)) > 1:
            raise ValueError("Who called that suit?")
        if len(named) == 1 and named <= {*_still_to_speak(board)}:
            position = _pass_until(position, *named)
    _expect(position.board, clause, *BIDDING)
    return position.after(calls[_suit(board, clause)])


def _up(position: Position, clause: Clause) -> Position:
    """A call in round one, and after one, the taking of the upcard."""
    board = position.board
    if clause.deed is Deed.TAKE and (board.tricks or board.trick.cards):
        return _play(position, clause) if clause.card else _win(position, clause)
    if board.phase not in (*BIDDING, Phase.DISCARD):
        raise ValueError(awaited(board))
    _check_upcard(board, clause)
    if board.phase is Phase.DISCARD:
        _expect(board, clause, Phase.DISCARD)
        return position if board.to_act == ME else position.after(TOOK)  # My discard will say.
    if clause.deed is Deed.TAKE and not clause.who:
        raise ValueError("Nobody has an upcard to take now.")
    named = _seats_named(board, clause)
    taker = variant_of(board.rules).offered_upcard(board.dealer, board.to_act or ME)
    if clause.deed is not Deed.ORDER_UP and named == {taker} and taker != board.to_act:
        raise ValueError(f"{awaited(board)} Did the others pass, or did one order it up?")
    return _call(position, clause)


def _leave(position: Position, clause: Clause) -> Position:
    board = position.board
    if board.phase is not Phase.DISCARD:
        raise ValueError("Nobody has an upcard to leave now.")
    _expect(board, clause, Phase.DISCARD)
    _check_upcard(board, clause)
    return position.after(DISCARD[position.upcard[0]] if board.to_act == ME else LEFT)


def _discard(position: Position, clause: Clause) -> Position:
    board = position.board
    if board.phase is Phase.PLAY and clause.card:
        return _play(position, clause)
    if board.phase is Phase.BURY:
        return _bury(position, clause)
    _expect(board, clause, Phase.DISCARD)
    if board.to_act == ME:
        return position.after(DISCARD[_card(board, clause)]) if clause.card else position
    if clause.card:
        raise ValueError("Another player’s discard is face down, so leave that card out.")
    return position.after(TOOK)


def _bury(position: Position, clause: Clause) -> Position:
    board, five = position.board, clause.five
    _expect(board, clause, Phase.BURY)
    if board.to_act != ME:
        return position.after(BURIED)
    if not five:
        raise ValueError(awaited(board))
    if clause.deed is Deed.KEEP and {*five} <= {*position.view.cards}:
        five = tuple(card for card in position.view.cards if card not in five)
    return position.after(Move(Action.BURY, in_deck_order(five)))


def _keep(position: Position, clause: Clause) -> Position:
    return (_bury if clause.five else _plainly(KEEP, Phase.EXCHANGE))(position, clause)


def _redeal(position: Position, clause: Clause) -> Position:
    board = position.board
    _expect(board, clause, Phase.EXCHANGE, *BIDDING)
    if board.rules.farmers_hand and board.to_act != ME and not clause.five:
        raise ValueError("Give the five cards that were shown, such as redeal 9C TC 9D TD 9H.")
    return position.after(Move(Action.REDEAL, in_deck_order(clause.five)))


def _alone(position: Position, clause: Clause) -> Position:
    board, variant = position.board, variant_of(position.rules)
    contract, named = board.contract, _seats_named(board, clause)
    if board.phase in BIDDING:
        return _call(position, clause, CALL if board.rules.dummy else CALL_ALONE)
    if contract and clause.suit and _suit(board, clause) != contract.trump:
        raise ValueError(f"{SUIT_NAMES[contract.trump].title()} are trump.")
    if contract and not board.rules.dummy and not (board.tricks or board.trick.cards):
        with_the_call = clause.runs_on in (Deed.CALL, Deed.ORDER_UP, Deed.PICK_UP)
        if named == {contract.maker} or (
            not clause.who and (with_the_call or variant.alone_with_call)
        ):
            moves = (CALL_ALONE[move.suit] if move.suit else move for move in position.moves)
            return replace(position, moves=tuple(moves)).checked()
    _expect(board, clause, Phase.DUMMY, Phase.DEFEND)
    return position.after(ALONE)


def _play(position: Position, clause: Clause) -> Position:
    board, seat = position.board, position.board.to_act or ME
    if clause.thrown and board.phase is Phase.DISCARD:
        return _discard(position, clause)
    _expect(board, clause, Phase.PLAY)
    if clause.deed is Deed.LEAD and board.trick.cards:
        raise ValueError(f"That trick isn’t finished. {awaited(board)}")
    card = _card(board, clause)
    if seat == ME or card in might_hold(position.view, seat):
        return position.after(PLAY[card])
    name, suit = label(card), SUIT_UNDER[board.called.trump][card]
    if any(card in board.played_by(other) for other in SEATS):
        raise ValueError(f"{name} has been played already.")
    if card in position.view.cards:
        raise ValueError(f"{name} is in your hand, and it is {_TURNS[seat]}.")
    if suit in board.voids(seat):
        raise ValueError(f"That player didn’t follow {SUIT_NAMES[suit]}, so can’t hold {name}.")
    raise ValueError(f"It is {_TURNS[seat]}, who can’t hold {name}.")


def _win(position: Position, clause: Clause) -> Position:
    board = position.board
    if board.trick.cards or not board.tricks:
        raise ValueError(awaited(board))
    if (winner := board.tricks[-1].winner) not in _seats_named(board, clause):
        raise ValueError(f"That trick went to {_PLAYERS[winner]}.")
    return position


_MEANINGS: dict[Deed, Callable[[Position, Clause], Position]] = {
    Deed.KEEP: _keep,
    Deed.SWAP: _plainly(SWAP, Phase.EXCHANGE),
    Deed.FLIP: _plainly(FLIP, Phase.EXCHANGE),
    Deed.REDEAL: _redeal,
    Deed.PASS: _plainly(PASS, *BIDDING),
    Deed.PASS_TO_ME: _pass_to_me,
    Deed.TURN_DOWN: _turn_down,
    Deed.ORDER_UP: _up,
    Deed.PICK_UP: _up,
    Deed.TAKE: _up,
    Deed.CALL: _call,
    Deed.LEAVE: _leave,
    Deed.DISCARD: _discard,
    Deed.DUMMY: _plainly(DUMMY, Phase.DUMMY),
    Deed.BURY: _bury,
    Deed.ALONE: _alone,
    Deed.TOGETHER: _plainly(TOGETHER, Phase.DEFEND),
    Deed.LEAD: _play,
    Deed.PLAY: _play,
    Deed.WIN: _win,
    Deed.ROUND_TWO: _round_two,
    Deed.TRICK: _another_trick,
}
