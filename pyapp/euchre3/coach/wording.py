"""Moves and figures in a player's words."""

from euchre3.engine.board import Phase
from euchre3.engine.cards import SUIT_NAMES, label, sorted_hand
from euchre3.engine.moves import Action, Move
from euchre3.engine.rules import CUTTHROAT
from euchre3.engine.view import View

_PLAIN = {
    Action.KEEP: "Keep",
    Action.SWAP: "Swap",
    Action.FLIP: "Flip early",
    Action.PASS: "Pass",
    Action.DUMMY: "Take the dummy",
    Action.ALONE: "Go alone",
    Action.TOGETHER: "Defend together",
}


def describe(view: View, move: Move) -> str:
    """The move as an instruction, such as "Order it up" or "Play J♥"."""
    board = view.board
    if move.action is Action.PLAY:
        return f"{'Play' if board.trick.cards else 'Lead'} {label(move.card)}"
    if move.action is Action.DISCARD:
        return f"{'Leave' if move.card == board.upcard else 'Discard'} {label(move.card)}"
    if move.action is Action.BURY:
        held = sorted_hand(view.cards, board.trump)
        return "Keep " + " ".join(label(card) for card in held if card not in move.cards)
    if move.suit:
        call = f"Call {SUIT_NAMES[move.suit]}"
        if board.phase is Phase.ROUND_ONE:
            ordering = board.rules.variant == CUTTHROAT and view.seat != board.dealer
            call = "Order it up" if ordering else "Pick it up"
        return f"{call}, Alone" if move.alone else call
    return _PLAIN[move.action]


def situation(view: View) -> str:
    """Such as "holding 9♣ J♥, hearts trump, after K♦ 9♦"."""
    board = view.board
    parts = [f"holding {' '.join(map(label, view.cards))}"]
    if board.trump:
        parts.append(f"{SUIT_NAMES[board.trump]} trump")
    elif board.upcard:
        parts.append(f"{label(board.upcard)} {'down' if board.phase is Phase.ROUND_TWO else 'up'}")
    if board.trick.cards:
        parts.append(f"after {' '.join(map(label, board.trick.cards))}")
    return ", ".join(parts)


def percent(chance: float) -> str:
    return f"{100 * chance:.0f}%"
