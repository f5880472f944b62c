"""A Position's moves in words that `reading` reads back."""

from euchre3.engine.cards import SUIT_NAMES, label
from euchre3.engine.moves import Action, Move
from euchre3.engine.seating import Seat
from euchre3.features.ask.spoken.position import ME, SEAT_WORDS, Position

_DEEDS = {
    Action.KEEP: "kept",
    Action.SWAP: "swapped",
    Action.FLIP: "flipped early",
    Action.REDEAL: "redealt",
    Action.PASS: "passed",
    Action.CALL: "called",
    Action.DISCARD: "discarded",
    Action.TOOK: "took it",
    Action.LEFT: "left it",
    Action.DUMMY: "took the dummy",
    Action.BURY: "buried",
    Action.BURIED: "buried five",
    Action.ALONE: "went alone",
    Action.TOGETHER: "defended together",
    Action.PLAY: "played",
}


def retold(position: Position) -> str:
    turns = zip(position.board.history, position.moves, strict=True)
    return ", ".join(_clause(turn.seat, move) for turn, move in turns)


def _clause(seat: Seat, move: Move) -> str:
    words = ["I" if seat == ME else SEAT_WORDS[seat], _DEEDS[move.action], *map(label, move.cards)]
    if move.suit:
        words.append(f"{SUIT_NAMES[move.suit]} alone" if move.alone else SUIT_NAMES[move.suit])
    return " ".join(words)
