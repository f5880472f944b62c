"""A Voice words sentences about the players and their moves, calling the listener "you"."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, assert_never

from euchre3.engine.board import Board, Phase, Turn
from euchre3.engine.cards import SUIT_NAMES
from euchre3.engine.moves import ALONE, TOGETHER, Action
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

_ACTION_WORDS = {
    Action.KEEP: "didn’t swap",
    Action.SWAP: "swapped for the spare",
    Action.REDEAL: "asked for a redeal",
    Action.PASS: "passed",
    Action.DUMMY: "took the dummy",
    Action.BURIED: "kept five of the ten cards",
    Action.TOGETHER: "won’t defend alone",
}


def count(number: int, noun: str) -> str:
    """Return a number with its noun, such as "1 trick" or "2 tricks"."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(items: Sequence[Phrase | str], last_joint: str = " and ") -> Phrase:
    """Join names or other words as in "Pat, Fox and Owl"."""
    return joined((joined(items[:-1], ", "), items[-1]), last_joint)


def scoreline(entries: Iterable[tuple[Phrase, int | str]]) -> Phrase:
    """Join names and scores as in "Pat 6 · Fox 4"."""
    return joined((say("{}\u00a0{}", name, score) for name, score in entries), " · ")


class Voice(NamedTuple):
    """A Voice speaks to the seat `you`, or to the whole table if that is None."""

    names: tuple[Phrase, ...]
    you: Seat | None
    bot_turns: frozenset[Turn] = frozenset()
    """The turns that a bot took for the listener."""

    @classmethod
    def at(cls, players: Sequence[Player], you: Seat | None) -> "Voice":
        """Return a voice for these players. A typed name is marked so that it stays plain text."""
        plain = (YOU, *BOT_NAMES)
        names = (say(p.name) if p.name in plain else typed_name(p.name) for p in players)
        return cls(tuple(names), you)

    @classmethod
    def of(cls, state: SeatState) -> "Voice":
        """Return the voice that speaks to the seat whose state this is."""
        return cls.at(state.players, state.you)._replace(bot_turns=state.bot_turns)

    @classmethod
    def looking_back(cls, players: Sequence[Player]) -> "Voice":
        """Return a review's voice, which speaks to the game's only person, or else to everyone."""
        people = [seat for seat, player in enumerate(players) if player.level is None]
        return cls.at(players, people[0] if len(people) == 1 else None)

    def name(self, seat: Seat) -> Phrase:
        """Return the seat's name as the subject of a sentence: "You" or "Fox"."""
        return say(YOU) if seat == self.you else self.names[seat]

    def whom(self, seat: Seat) -> Phrase:
        """Return the seat's name as the object of a sentence: "you" or "Fox"."""
        return say("you") if seat == self.you else self.names[seat]

    def whose(self, seat: Seat) -> Phrase:
        """Return the seat's name as a possessive: "your" or "Fox’s"."""
        return say("your") if seat == self.you else say("{}’s", self.names[seat])

    def does(self, seat: Seat, verb: str) -> Phrase:
        """Return the name with a verb that agrees with it: "You win" or "Fox wins"."""
        return say("You {}", verb) if seat == self.you else say("{} {}s", self.names[seat], verb)

    def side(self, seats: Sequence[Seat]) -> list[Phrase]:
        """Return the names of these seats, with "You" first."""
        return [self.name(seat) for seat in sorted(seats, key=lambda seat: seat != self.you)]

    def team_does(self, team: Sequence[Seat], verb: str) -> Phrase:
        """Return a team's names with a verb that agrees: "You and Hare win" or "Fox wins"."""
        return say("{} {}", listed(self.side(team)), verb) if team[1:] else self.does(team[0], verb)

    def team_name(self, team: Sequence[Seat]) -> Phrase:
        """Return the heading for a team's score: the names on its plates."""
        return joined((self.names[seat] for seat in team), " + ")

    def scoreline(self, scores: Sequence[int]) -> Phrase:
        """Return the scores under the names on the plates, without changing one to "You"."""
        return scoreline(zip(self.names, scores, strict=True))

    def tell(self, board: Board, turn: Turn) -> Phrase:
        """Return a sentence that tells a move as everyone at the table saw it."""
        move, upcard = turn.move, card_sign(board.upcard) if board.upcard else "the upcard"
        did: Phrase | str
        match move.action:
            case Action.PLAY:
                led = any(trick.cards[:1] == move.cards for trick in (*board.tricks, board.trick))
                did = say("led {}" if led else "played {}", card_sign(move.card))
            case Action.CALL:
                did = f"called {SUIT_NAMES[move.suit or '']}{' alone' if move.alone else ''}"
            case Action.ALONE:
                did = "went alone" if turn.phase is Phase.DUMMY else "will defend alone"
            case Action.TOOK | Action.LEFT:
                did = say("picked up {}" if move.action is Action.TOOK else "left {}", upcard)
            case Action.FLIP:
                did = say("flipped {} early", upcard)
            case _:
                did = _ACTION_WORDS[move.action]
        if turn in self.bot_turns:
            return say("A bot {} for you.", did)
        return say("{} {}.", self.name(turn.seat), did)

    def announce(self, state: SeatState, event: Event) -> Phrase:
        """Return what a screen reader says about an event."""
        board = state.board
        match event:
            case Dealt(dealer):
                upcard = say("The upcard is {}.", card_sign(board.upcard)) if board.upcard else ""
                return joined((say("Hand {}. {} dealt.", state.number, self.name(dealer)), upcard))
            case Moved(turn) if board.seating.has_partners and (
                turn.move.alone or turn.move == ALONE
            ):
                (partner,) = set(board.seating.team_of(turn.seat)) - {turn.seat}
                return say("{} {} out.", self.tell(board, turn), self.does(partner, "sit"))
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
