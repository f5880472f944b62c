"""Words moves, positions and chances as a player would."""

from euchre3.engine.board import Phase
from euchre3.engine.cards import SUIT_NAMES, sorted_hand
from euchre3.engine.moves import Action, Move
from euchre3.engine.phrase import Phrase, card_sign, card_signs, joined, say
from euchre3.engine.seating import THREE_HANDED
from euchre3.engine.variants import variant_of
from euchre3.engine.view import View

_LABELS = {
    Action.KEEP: "Keep",
    Action.SWAP: "Swap",
    Action.FLIP: "Flip early",
    Action.REDEAL: "Redeal",
    Action.DUMMY: "Take the dummy",
    Action.ALONE: "Go alone",
    Action.TOGETHER: "Defend together",
}


def is_last_to_bid(view: View) -> bool:
    """Return whether everyone else has already passed in this round."""
    first = [turn.seat for turn in view.board.history if turn.phase is view.board.phase][:1]
    return first == [view.board.seating.left_of(view.seat)]


def pass_label(view: View) -> str:
    turns_it_down = view.board.phase is Phase.ROUND_ONE and is_last_to_bid(view)
    return "Turn it down" if turns_it_down else "Pass"


def move_label(view: View, move: Move) -> Phrase:
    """Word the move as an instruction, such as "Order it up" or "Play J♥"."""
    board = view.board
    if move.action is Action.PLAY:
        return say("Play {}" if board.trick.cards else "Lead {}", card_sign(move.card))
    if move.action is Action.DISCARD:
        leaves_it = move.card == board.upcard and board.seating == THREE_HANDED
        return say("Leave {}" if leaves_it else "Discard {}", card_sign(move.card))
    if move.action is Action.BURY:
        held = sorted_hand(view.cards, board.trump)
        return say("Keep {}", card_signs(card for card in held if card not in move.cards))
    if move.suit:
        call = f"Call {SUIT_NAMES[move.suit]}"
        if board.phase is Phase.ROUND_ONE:
            taker = variant_of(board.rules).offered_upcard(board.dealer, view.seat)
            call = "Pick it up" if taker == view.seat else "Order it up"
        return say("{} alone" if move.alone else "{}", call)
    return say(pass_label(view) if move.action is Action.PASS else _LABELS[move.action])


def situation(view: View) -> Phrase:
    """Sum up a position, as in "holding 9♣ J♥, hearts are trump, after K♦ 9♦"."""
    board = view.board
    parts = [say("holding {}", card_signs(view.cards))]
    if board.trump:
        parts.append(say("{} are trump", SUIT_NAMES[board.trump]))
    elif board.upcard:
        facing = "down" if board.phase is Phase.ROUND_TWO else "up"
        parts.append(say("{} {}", card_sign(board.upcard), facing))
    if board.trick.cards:
        parts.append(say("after {}", card_signs(board.trick.cards)))
    return joined(parts, ", ")


def percent(chance: float) -> str:
    return f"{100 * chance:.0f}%"
