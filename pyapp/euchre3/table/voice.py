"""How the table speaks of players, cards and moves."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre3.engine.board import Board, Phase, Seat, Trick, Turn
from euchre3.engine.cards import SUIT_NAMES, Card, Suit, label, left_bower, right_bower
from euchre3.engine.moves import Action
from euchre3.engine.players import Player
from euchre3.table.players import BOT_NAMES, YOU

NAME_START, NAME_END = "\u2068", "\u2069"
"""Unicode's isolates. They mark a typed name, so that it stays text and keeps its direction."""

RANK_NAMES = {"9": "nine", "T": "ten", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def card_name(card: Card, trump: Suit | None = None) -> str:
    """In full, for a screen reader: "jack of diamonds, left bower"."""
    name = f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"
    if trump and card in (right_bower(trump), left_bower(trump)):
        return f"{name}, {'right' if card[1] == trump else 'left'} bower"
    return name


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def extra_name(board: Board) -> str:
    if board.rules.variant != "cutthroat":
        return "Spare"
    return "Dummy" if board.rules.dummy else "Extra hand"


class Voice(NamedTuple):
    """Speech addressed to the seat `you`, or to the whole table if that is None."""

    names: tuple[str, ...]
    you: Seat | None

    @classmethod
    def at(cls, players: Sequence[Player], you: Seat | None) -> "Voice":
        plain = (YOU, *BOT_NAMES)
        names = (p.name if p.name in plain else NAME_START + p.name + NAME_END for p in players)
        return cls(tuple(names), you)

    def name(self, seat: Seat) -> str:
        return YOU if seat == self.you else self.names[seat]

    def whom(self, seat: Seat) -> str:
        return "you" if seat == self.you else self.names[seat]

    def whose(self, seat: Seat) -> str:
        return "your" if seat == self.you else f"{self.names[seat]}’s"

    def does(self, seat: Seat, verb: str) -> str:
        """Such as "You win" or "Fox wins"."""
        return f"You {verb}" if seat == self.you else f"{self.names[seat]} {verb}s"

    def side(self, seats: Sequence[Seat]) -> list[str]:
        """Their names, with "You" first."""
        return [self.name(seat) for seat in sorted(seats, key=lambda seat: seat != self.you)]

    def tell(self, board: Board, turn: Turn) -> str:
        """A move as the table saw it, in a sentence."""
        move, upcard = turn.move, label(board.upcard) if board.upcard else "the upcard"
        match move.action:
            case Action.PLAY:
                tricks = (*board.tricks, board.trick)
                led = any(trick.cards[:1] == move.cards for trick in tricks)
                deed = f"{'led' if led else 'played'} {label(move.card)}"
            case Action.CALL:
                deed = f"called {SUIT_NAMES[move.suit or '']}{' Alone' if move.alone else ''}"
            case Action.ALONE:
                deed = "went alone" if turn.phase is Phase.DUMMY else "will defend alone"
            case Action.TOOK | Action.LEFT:
                deed = f"{move.action} {upcard}"
            case Action.FLIP:
                deed = f"flipped {upcard} early"
            case _:
                deed = _DEEDS[move.action]
        return f"{self.name(turn.seat)} {deed}."

    def tell_trick(self, trick: Trick) -> str:
        return f"{self.name(trick.winner)} won the trick with {label(trick.winning_card)}."


_DEEDS = {
    Action.KEEP: "didn’t swap",
    Action.SWAP: "swapped for the spare",
    Action.PASS: "passed",
    Action.DUMMY: "took the dummy",
    Action.BURIED: "buried five cards",
    Action.TOGETHER: "won’t defend alone",
}
