"""How the table speaks of players, and of what they did."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, assert_never

from euchre3.engine.board import Board, Phase, Turn
from euchre3.engine.cards import SUIT_NAMES
from euchre3.engine.moves import TOGETHER, Action
from euchre3.engine.phrase import NOTHING, Phrase, card_sign, card_signs, joined, say, typed_name
from euchre3.engine.players import Player
from euchre3.engine.seating import Seat
from euchre3.session.events import (
    Claimed,
    Dealt,
    Event,
    Moved,
    Scored,
    TakenBack,
    TrickWon,
    UpcardTurned,
)
from euchre3.session.players import BOT_NAMES, YOU
from euchre3.session.seat_state import SeatState

_DEEDS = {
    Action.KEEP: "didn’t swap",
    Action.SWAP: "swapped for the spare",
    Action.REDEAL: "asked for a redeal",
    Action.PASS: "passed",
    Action.DUMMY: "took the dummy",
    Action.BURIED: "kept five of the ten cards",
    Action.TOGETHER: "won’t defend alone",
}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(names: Sequence[Phrase]) -> Phrase:
    return joined((joined(names[:-1], ", "), names[-1]), " and ")


def scoreline(entries: Iterable[tuple[Phrase, int | str]]) -> Phrase:
    return joined((say("{}\u00a0{}", name, score) for name, score in entries), " · ")


class Voice(NamedTuple):
    """Speech addressed to the seat `you`, or to the whole table if that is None."""

    names: tuple[Phrase, ...]
    you: Seat | None

    @classmethod
    def at(cls, players: Sequence[Player], you: Seat | None) -> "Voice":
        plain = (YOU, *BOT_NAMES)
        names = (say(p.name) if p.name in plain else typed_name(p.name) for p in players)
        return cls(tuple(names), you)

    @classmethod
    def of(cls, state: SeatState) -> "Voice":
        return cls.at(state.players, state.you)

    @classmethod
    def looking_back(cls, players: Sequence[Player]) -> "Voice":
        """To the one person at the table, whichever seat is being looked at, or else to all."""
        people = [seat for seat, player in enumerate(players) if player.level is None]
        return cls.at(players, people[0] if len(people) == 1 else None)

    def name(self, seat: Seat) -> Phrase:
        return say(YOU) if seat == self.you else self.names[seat]

    def whom(self, seat: Seat) -> Phrase:
        return say("you") if seat == self.you else self.names[seat]

    def whose(self, seat: Seat) -> Phrase:
        return say("your") if seat == self.you else say("{}’s", self.names[seat])

    def does(self, seat: Seat, verb: str) -> Phrase:
        """Such as "You win" or "Fox wins"."""
        return say("You {}", verb) if seat == self.you else say("{} {}s", self.names[seat], verb)

    def side(self, seats: Sequence[Seat]) -> list[Phrase]:
        """Their names, with "You" first."""
        return [self.name(seat) for seat in sorted(seats, key=lambda seat: seat != self.you)]

    def scoreline(self, scores: Sequence[int]) -> Phrase:
        """Under the names on the plates: only a sentence says "you"."""
        return scoreline(zip(self.names, scores, strict=True))

    def tell(self, board: Board, turn: Turn) -> Phrase:
        """A move as the table saw it, in a sentence."""
        move, upcard = turn.move, card_sign(board.upcard) if board.upcard else "the upcard"
        deed: Phrase | str
        match move.action:
            case Action.PLAY:
                led = any(trick.cards[:1] == move.cards for trick in (*board.tricks, board.trick))
                deed = say("led {}" if led else "played {}", card_sign(move.card))
            case Action.CALL:
                deed = f"called {SUIT_NAMES[move.suit or '']}{' Alone' if move.alone else ''}"
            case Action.ALONE:
                deed = "went alone" if turn.phase is Phase.DUMMY else "will defend alone"
            case Action.TOOK | Action.LEFT:
                deed = say("{} {}", move.action, upcard)
            case Action.FLIP:
                deed = say("flipped {} early", upcard)
            case _:
                deed = _DEEDS[move.action]
        return say("{} {}.", self.name(turn.seat), deed)

    def announce(self, state: SeatState, event: Event) -> Phrase:
        """For the screen reader's log."""
        board = state.board
        match event:
            case Dealt(dealer):
                upcard = say("The upcard is {}.", card_sign(board.upcard)) if board.upcard else ""
                return joined((say("Hand {}. {} dealt.", state.number, self.name(dealer)), upcard))
            case Moved(turn):
                return NOTHING if turn.move == TOGETHER else self.tell(board, turn)
            case UpcardTurned(card, face_up):
                return say("{} is turned {}.", card_sign(card), "up" if face_up else "down")
            case TrickWon(winner, card):
                return say("{} won the trick with {}.", self.name(winner), card_sign(card))
            case Scored():
                return NOTHING  # The result says it, once the last trick is gathered.
            case TakenBack():
                return say("Move taken back.")
            case Claimed(seat, cards):
                return say("{} claimed the rest, with {}.", self.name(seat), card_signs(cards))
            case _:
                assert_never(event)
