"""Says why a move is illegal, in a player's words and from only what that player knows."""

from typing import NamedTuple

from euchre3.engine import bidding, flow
from euchre3.engine.arguments import COUNT_WORDS
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import DECK, SUIT_NAMES, SUIT_UNDER, Cards, left_bower
from euchre3.engine.moves import ALONE, FLIP, PASS, REDEAL, Action, IllegalMove, Move
from euchre3.engine.notation import read_move
from euchre3.engine.phrase import NOTHING, Phrase, card_sign, joined, say
from euchre3.engine.variants import variant_of

_EXPECTED = {
    Phase.EXCHANGE: "It is the exchange round: keep your hand or swap it.",
    Phase.ROUND_ONE: "It is the first round of bidding: pass, or call the upcard's suit.",
    Phase.ROUND_TWO: "It is the second round of bidding: pass, or call a suit.",
    Phase.DISCARD: "You are offered the upcard: discard a card, or the upcard to leave it.",
    Phase.DUMMY: "You called it: take the dummy or go alone.",
    Phase.BURY: "You took the dummy: bury five of your ten cards.",
    Phase.DEFEND: "You are defending: choose together or alone.",
    Phase.PLAY: "It is time to play a card.",
    Phase.OVER: "The hand is over.",
}
_CARD_ACTIONS = {Phase.DISCARD: Action.DISCARD, Phase.BURY: Action.BURY, Phase.PLAY: Action.PLAY}


class Refusal(NamedTuple):
    """Tells a player why a move isn't allowed, with a title and perhaps a second sentence."""

    title: Phrase
    detail: Phrase = NOTHING


def checked(board: Board, cards: Cards, move: Move | str) -> Move:
    """Return the move, read if it is text. Raise IllegalMove unless the seat to act may make it."""
    if not isinstance(move, Move):
        if not isinstance(move, str):
            raise IllegalMove(f"A move is text or comes from legal_moves(); got {move!r}.")
        move = read_move(move)
    if move.action is Action.REDEAL and move.cards == cards:
        move = REDEAL
    if not flow.is_legal(board, cards, move):
        raise IllegalMove(str(joined(why_not(board, cards, move))))
    return move


def why_not(board: Board, cards: Cards, move: Move) -> Refusal:
    """Say why the seat to act, which holds these cards, may not make this illegal move."""
    if move.action is Action.REDEAL:
        return Refusal(_why_no_redeal(board, cards, move))
    if move.cards and move.action is _CARD_ACTIONS.get(board.phase):
        offered = (board.upcard,) if board.upcard and board.phase is Phase.DISCARD else ()
        if not_held := _not_held(move, (*cards, *offered)):
            return Refusal(not_held)
        if board.phase is Phase.PLAY:
            return Refusal(_why_follow(board, cards, move), say("You must follow suit."))
    if board.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO) and board.upcard:
        if move.suit and move in flow.legal_moves(board, DECK):
            title = say("You hold no {}, and need one to call them.", SUIT_NAMES[move.suit])
            return Refusal(title, say("The left bower and the upcard don't count."))
        if no_bid := _why_no_bid(board, move, SUIT_NAMES[board.upcard[1]]):
            return Refusal(no_bid)
    if board.phase is Phase.EXCHANGE and move == FLIP:
        return Refusal(say("Only the dealer may flip the upcard early."))
    is_card = move.action is Action.PLAY
    attempt = say("play {}", card_sign(move.card)) if is_card else f"say “{move}”"
    return Refusal(say("You can't {} now.", attempt), say(_EXPECTED[board.phase]))


def _not_held(move: Move, cards: Cards) -> Phrase | None:
    """Name the move's cards that aren't among these, if there are any."""
    missing = [card_sign(card) for card in move.cards if card not in cards]
    return say("You don't hold {}.", joined(missing, " or ")) if missing else None


def _why_no_redeal(board: Board, cards: Cards, move: Move) -> Phrase:
    if not board.rules.farmers_hand:
        return say("There are no redeals: the farmer's hand rule is off.")
    if not bidding.may_redeal(board):
        return say("You can ask for a redeal only at your first turn, before any call.")
    return _not_held(move, cards) or say(
        "A redeal needs a farmer's hand: nothing but nines and tens."
    )


def _why_follow(board: Board, cards: Cards, move: Move) -> Phrase:
    """Say what was led, and point to the left bower if it makes that hard to see."""
    trump, lead = board.called.trump, board.trick.cards[0]
    suit, left = SUIT_UNDER[trump], left_bower(trump)
    led = SUIT_NAMES[suit[lead]].title()
    following = tuple(card for card in cards if suit[card] == suit[lead])
    looks_right = move.card == left and left[1] == suit[lead]
    if lead == left or following == (left,) or looks_right:
        a_trump = SUIT_NAMES[trump].removesuffix("s")
        return say("{} were led and {} is a {} now.", led, card_sign(left), a_trump)
    return say("{} were led and you have {}.", led, COUNT_WORDS[len(following)])


def _why_no_bid(board: Board, move: Move, upcards_suit: str) -> Phrase | None:
    """Say what is wrong with a bid, or return None if the move is no bid at all."""
    rules, alone_with_call = board.rules, variant_of(board.rules).alone_with_call
    if move == PASS:
        return say("The dealer is stuck: you must call a suit.")
    if move.alone and not alone_with_call:
        if "dummy" not in rules.house_rules():
            return say("In {} nobody goes alone: just call the suit.", rules.title)
        if not rules.dummy:
            return say("With the dummy off, the caller doesn't go alone: just call the suit.")
        return say("In {} the choice to go alone comes later: call the suit first.", rules.title)
    if move == ALONE and alone_with_call:
        return say("Alone is said with the call, as in “call H alone”.")
    if not move.suit:
        return None
    if not move.alone and bidding.must_go_alone(board):
        return say("By the Canadian loner rule, you can order up your partner only by going alone.")
    if board.phase is Phase.ROUND_ONE:
        return say("In the first round only {}, the upcard's suit, can be called.", upcards_suit)
    return say("{} were turned down: call another suit.", upcards_suit.title())
