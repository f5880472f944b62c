"""Words moves, positions and chances as a player would."""

from euchre3.engine.board import Phase
from euchre3.engine.cards import SUIT_NAMES, sorted_hand
from euchre3.engine.moves import Action, Move
from euchre3.engine.phrase import Phrase, card_sign, card_signs, joined, say
from euchre3.engine.variants import variant_of
from euchre3.engine.view import View

_LABELS = {
    Action.KEEP: "Keep",
    Action.SWAP: "Swap",
    Action.FLIP: "Flip early",
    Action.REDEAL: "Redeal",
    Action.PASS: "Pass",
    Action.DUMMY: "Take the dummy",
    Action.ALONE: "Go alone",
    Action.TOGETHER: "Defend together",
}


def move_label(view: View, move: Move) -> Phrase:
    """Word the move as an instruction, such as "Order it up" or "Play J♥"."""
    board = view.board
    if move.action is Action.PLAY:
        return say("Play {}" if board.trick.cards else "Lead {}", card_sign(move.card))
    if move.action is Action.DISCARD:
        return say("Leave {}" if move.card == board.upcard else "Discard {}", card_sign(move.card))
    if move.action is Action.BURY:
        held = sorted_hand(view.cards, board.trump)
        return say("Keep {}", card_signs(card for card in held if card not in move.cards))
    if move.suit:
        call = f"Call {SUIT_NAMES[move.suit]}"
        if board.phase is Phase.ROUND_ONE:
            taker = variant_of(board.rules).offered_upcard(board.dealer, view.seat)
            call = "Pick it up" if taker == view.seat else "Order it up"
        return say("{} alone" if move.alone else "{}", call)
    return say(_LABELS[move.action])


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
