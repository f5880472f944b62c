"""Why a move is illegal, from what its player knows: first as data, then in a player's words."""

from enum import Enum, auto
from typing import NamedTuple

from euchre3.engine import bidding, flow
from euchre3.engine.arguments import COUNT_WORDS
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import DECK, SUIT_NAMES, SUIT_UNDER, Cards, Suit, left_bower
from euchre3.engine.moves import ALONE, FLIP, PASS, REDEAL, Action, IllegalMove, Move
from euchre3.engine.notation import read_move
from euchre3.engine.phrase import NOTHING, Phrase, card_sign, joined, say
from euchre3.engine.variants import variant_of


class Objection(Enum):
    NOT_NOW = auto()
    NOT_HELD = auto()
    MUST_FOLLOW = auto()
    LEFT_BOWER_IS_TRUMP = auto()
    """The seat must follow suit, and the left bower is why that isn't plain to see."""
    DEALER_STUCK = auto()
    NO_LONE_MAKER = auto()
    ALONE_COMES_LATER = auto()
    ALONE_GOES_WITH_CALL = auto()
    ONLY_UPCARDS_SUIT = auto()
    TURNED_DOWN = auto()
    ONLY_DEALER_FLIPS = auto()
    NEEDS_A_TRUMP = auto()
    NO_REDEALS = auto()
    REDEAL_TOO_LATE = auto()
    NOT_A_FARMERS_HAND = auto()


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
    objection: Objection
    board: Board
    move: Move
    cards: Cards = ()
    """Those named but not held, or those held of the suit led."""
    suit: Suit | None = None
    """The suit led, the suit called without a card of it, or the upcard's."""

    def phrases(self) -> tuple[Phrase, Phrase]:
        """A title, and a detail that may be NOTHING."""
        suit = SUIT_NAMES[self.suit] if self.suit else ""
        detail = NOTHING
        match self.objection:
            case Objection.NOT_NOW:
                played = self.move.action is Action.PLAY
                attempt = card_sign(self.move.card) if played else f"“{self.move}”"
                title = say("You can't {} {} now.", "play" if played else "say", attempt)
                detail = say(_EXPECTED[self.board.phase])
            case Objection.NOT_HELD:
                title = say("You don't hold {}.", joined(map(card_sign, self.cards), " or "))
            case Objection.MUST_FOLLOW:
                title = say(
                    "{} were led and you have {}.", suit.title(), COUNT_WORDS[len(self.cards)]
                )
                detail = say("You must follow suit.")
            case Objection.LEFT_BOWER_IS_TRUMP:
                trump = self.board.called.trump
                bower, one = card_sign(left_bower(trump)), SUIT_NAMES[trump].removesuffix("s")
                title = say("{} were led and {} is a {} now.", suit.title(), bower, one)
                detail = say("You must follow suit.")
            case Objection.DEALER_STUCK:
                title = say("The dealer is stuck: you must call a suit.")
            case Objection.NO_LONE_MAKER:
                title = say("With the dummy off, the caller doesn't go alone: just call the suit.")
            case Objection.ALONE_COMES_LATER:
                game = self.board.rules.title
                title = say("In {} the choice to go alone comes later: call the suit first.", game)
            case Objection.ALONE_GOES_WITH_CALL:
                title = say("Alone is said with the call, as in “call H alone”.")
            case Objection.ONLY_UPCARDS_SUIT:
                title = say("In the first round only {}, the upcard's suit, can be called.", suit)
            case Objection.TURNED_DOWN:
                title = say("{} were turned down: call another suit.", suit.title())
            case Objection.ONLY_DEALER_FLIPS:
                title = say("Only the dealer may flip the upcard early.")
            case Objection.NEEDS_A_TRUMP:
                title = say("You hold no {}, and need one to call them.", suit)
                detail = say("The left bower and the upcard don't count.")
            case Objection.NO_REDEALS:
                title = say("There are no redeals: the farmer's hand rule is off.")
            case Objection.REDEAL_TOO_LATE:
                title = say("You can ask for a redeal only at your first turn, before any call.")
            case Objection.NOT_A_FARMERS_HAND:
                title = say("A redeal needs a farmer's hand: nothing but nines and tens.")
        return title, detail

    def __str__(self) -> str:
        return str(joined(self.phrases()))


def checked(board: Board, cards: Cards, move: Move | str) -> Move:
    """The move, read if it is text. Raises IllegalMove unless the seat to act may make it."""
    if not isinstance(move, Move):
        if not isinstance(move, str):
            raise IllegalMove(f"A move is text or comes from legal_moves(); got {move!r}.")
        move = read_move(move)
    if move.action is Action.REDEAL and move.cards == cards:
        move = REDEAL
    if not flow.is_legal(board, cards, move):
        raise IllegalMove(str(why_not(board, cards, move)))
    return move


def why_not(board: Board, cards: Cards, move: Move) -> Refusal:
    """Why the seat to act, holding these cards, may not make this illegal move."""
    if move.action is Action.REDEAL:
        return _why_no_redeal(board, cards, move)
    if move.cards and move.action is _CARD_ACTIONS.get(board.phase):
        offered = (board.upcard,) if board.phase is Phase.DISCARD else ()
        if missing := tuple(card for card in move.cards if card not in (*cards, *offered)):
            return Refusal(Objection.NOT_HELD, board, move, missing)
        if board.phase is Phase.PLAY:
            return _why_follow(board, cards, move)
    if board.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO) and board.upcard:
        if move in flow.legal_moves(board, DECK):
            return Refusal(Objection.NEEDS_A_TRUMP, board, move, suit=move.suit)
        return Refusal(_why_no_bid(board, move), board, move, suit=board.upcard[1])
    if board.phase is Phase.EXCHANGE and move == FLIP:
        return Refusal(Objection.ONLY_DEALER_FLIPS, board, move)
    return Refusal(Objection.NOT_NOW, board, move)


def _why_no_redeal(board: Board, cards: Cards, move: Move) -> Refusal:
    if not board.rules.farmers_hand:
        return Refusal(Objection.NO_REDEALS, board, move)
    if not bidding.may_redeal(board):
        return Refusal(Objection.REDEAL_TOO_LATE, board, move)
    if missing := tuple(card for card in move.cards if card not in cards):
        return Refusal(Objection.NOT_HELD, board, move, missing)
    return Refusal(Objection.NOT_A_FARMERS_HAND, board, move)


def _why_follow(board: Board, cards: Cards, move: Move) -> Refusal:
    trump, lead = board.called.trump, board.trick.cards[0]
    suit, left = SUIT_UNDER[trump], left_bower(trump)
    following = tuple(card for card in cards if suit[card] == suit[lead])
    looks_right = move.card == left and left[1] == suit[lead]
    if lead == left or following == (left,) or looks_right:
        return Refusal(Objection.LEFT_BOWER_IS_TRUMP, board, move, following, suit[lead])
    return Refusal(Objection.MUST_FOLLOW, board, move, following, suit[lead])


def _why_no_bid(board: Board, move: Move) -> Objection:
    alone_with_call = variant_of(board.rules).alone_with_call
    if move == PASS:
        return Objection.DEALER_STUCK
    if move.alone and not alone_with_call:
        return Objection.ALONE_COMES_LATER if board.rules.dummy else Objection.NO_LONE_MAKER
    if move == ALONE and alone_with_call:
        return Objection.ALONE_GOES_WITH_CALL
    if not move.suit:
        return Objection.NOT_NOW
    return Objection.ONLY_UPCARDS_SUIT if board.phase is Phase.ROUND_ONE else Objection.TURNED_DOWN
