"""Why a move is illegal, in a player's words, from what that player knows."""

from euchre3.engine import flow
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import SUIT_NAMES, SUIT_UNDER, Card, Cards, label, left_bower
from euchre3.engine.moves import ALONE, FLIP, PASS, Action, IllegalMove, Move
from euchre3.engine.notation import read_move
from euchre3.engine.rules import CUTTHROAT

_EXPECTED = {
    Phase.EXCHANGE: "It is the exchange round: keep your hand or swap it.",
    Phase.ROUND_ONE: "It is the first round of bidding: pass, or call the upcard's suit.",
    Phase.ROUND_TWO: "It is the second round of bidding: pass, or call a suit.",
    Phase.DISCARD: "You are offered the upcard: discard a card, or the upcard to leave it.",
    Phase.DUMMY: "You are the maker: take the dummy or go alone.",
    Phase.BURY: "You took the dummy: bury five of your ten cards.",
    Phase.DEFEND: "You are defending: choose together or alone.",
    Phase.PLAY: "It is time to play a card.",
    Phase.OVER: "The hand is over.",
}
_CARD_ACTIONS = {Phase.DISCARD: Action.DISCARD, Phase.BURY: Action.BURY, Phase.PLAY: Action.PLAY}


def checked(board: Board, cards: Cards, move: Move | str) -> Move:
    """The move, read if it is text. Raises IllegalMove unless the seat to act may make it."""
    if not isinstance(move, Move):
        if not isinstance(move, str):
            raise IllegalMove(f"A move is text or comes from legal_moves(); got {move!r}.")
        move = read_move(move)
    if not flow.is_legal(board, cards, move):
        raise IllegalMove(why_not(board, cards, move))
    return move


def why_not(board: Board, cards: Cards, move: Move) -> str:
    """The reason that the seat to act, holding these cards, may not make this illegal move."""
    if move.cards and move.action is _CARD_ACTIONS.get(board.phase):
        offered = (board.upcard,) if board.phase is Phase.DISCARD else ()
        if missing := [card for card in move.cards if card not in (*cards, *offered)]:
            return f"You don't hold {' or '.join(map(label, missing))}."
        if board.phase is Phase.PLAY:
            return _why_follow(board, cards, move.card)
    if board.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO) and (reason := _why_no_bid(board, move)):
        return reason
    if board.phase is Phase.EXCHANGE and move == FLIP:
        return "Only the dealer may flip the upcard early."
    return f"You can't {_attempt(move)} now. {_EXPECTED[board.phase]}"


def _attempt(move: Move) -> str:
    if move.action is Action.PLAY:
        return f"play {label(move.card)}"
    return f"say “{move}”"


def _why_follow(board: Board, cards: Cards, card: Card) -> str:
    trump = board.called.trump
    suit = SUIT_UNDER[trump]
    lead, left = board.trick.cards[0], left_bower(trump)
    led = SUIT_NAMES[suit[lead]]
    bower_note = f"{label(left)} is a {SUIT_NAMES[trump].removesuffix('s')} now"
    only_the_bower = [held for held in cards if suit[held] == suit[lead]] == [left]
    if lead == left or only_the_bower or (card == left and card[1] == suit[lead]):
        return f"{led.title()} were led and {bower_note}. You must follow suit."
    return f"{led.title()} were led and you have one. You must follow suit."


def _why_no_bid(board: Board, move: Move) -> str | None:
    cutthroat = board.rules.variant == CUTTHROAT
    if move == PASS:
        return "The dealer is stuck: you must name a suit."
    if move.alone and cutthroat:
        if not board.rules.dummy:
            return "With the dummy off, the maker doesn't go alone: just call the suit."
        return "In Cutthroat the choice to go alone comes later: call the suit first."
    if move == ALONE and not cutthroat:
        return "Alone is said with the call, as in “call H alone”."
    if move.suit and board.upcard:
        turned = SUIT_NAMES[board.upcard[1]]
        if board.phase is Phase.ROUND_ONE:
            return f"In the first round only {turned}, the upcard's suit, can be called."
        return f"{turned.title()} were turned down: call another suit."
    return None
