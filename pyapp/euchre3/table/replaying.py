"""Going over a finished hand, and playing it again."""

from typing import NamedTuple

from euchre3.ai import DEFAULT_LEVEL
from euchre3.coach import review
from euchre3.engine.board import SEATS, Seat, add
from euchre3.engine.game import Game
from euchre3.engine.hand import Hand
from euchre3.engine.players import Player
from euchre3.table import felt, results
from euchre3.table.players import BOT_NAMES, YOU, fresh_seed
from euchre3.table.save import SEED, Save
from euchre3.table.scene import Face, faces
from euchre3.table.voice import Voice


class Subject(NamedTuple):
    """What a review is of: some finished hands of a game, from one seat."""

    game: Game
    numbers: tuple[int, ...]
    seat: Seat
    voice: Voice
    level: str
    """Of the bots in a replay."""

    @classmethod
    def of(cls, save: Save, seat: Seat, *numbers: int) -> "Subject":
        """These hands, or else all that are finished."""
        hands = enumerate(save.game.hands, 1)
        finished = tuple(number for number, hand in hands if hand.points is not None)
        voice = Voice.at(save.players, seat if save.people == (seat,) else None)
        level = next((player.level for player in save.players if player.level), DEFAULT_LEVEL)
        return cls(save.game, numbers or finished, seat, voice, level)

    @property
    def outcome(self) -> str:
        """What happened, and the score after it."""
        hand, voice = self.game.hands[self.numbers[-1] - 1], self.voice
        scores = add(hand.board.scores, hand.points or (0, 0, 0))
        score = ", ".join(f"{voice.name(seat)} {scores[seat]}" for seat in SEATS)
        story = results.why(hand.board, voice) + " " if len(self.numbers) == 1 else ""
        return f"{story}{self.game.rules.variant.title()}: {score}."

    def decisions(self, *numbers: int) -> list[review.Decision]:
        return [
            decision
            for number in numbers or self.numbers
            for decision in review.decisions(self.game.hands[number - 1], number, self.seat)
        ]


class SeatRow(NamedTuple):
    caption: str
    faces: tuple[Face, ...]
    backs: int
    played: Face | None


class Still(NamedTuple):
    """One moment of a hand."""

    state: str
    rows: tuple[SeatRow, ...]
    words: str
    """The move that comes next, or the result."""


def still(hand: Hand, step: int, seat: Seat, voice: Voice, *, open_cards: bool) -> Still:
    """The finished hand just before its move number `step`, counted from 0."""
    position = hand.rewound(step)
    board, move = position.board, hand.moves[step] if step < len(hand.moves) else None
    trick = board.trick if board.trick.cards or not board.tricks else board.tricks[-1]
    played = dict(zip(trick.seats, trick.cards, strict=True))
    rows = []
    for each in ((seat + 1) % 3, (seat + 2) % 3, seat):
        cards, shown = position.holdings[each].cards, open_cards or each == seat
        held = faces(cards if shown else (), board.trump)
        marked = move.cards if move and each == board.to_act else ()
        notes = ["dealer"] * (each == board.dealer)
        if board.contract:
            notes += ["maker"] * (each == board.contract.maker)
            notes.append(f"{sum(won.winner == each for won in board.tricks)} won")
        rows.append(
            SeatRow(
                voice.name(each) + (f" ({', '.join(notes)})" if notes else ""),
                tuple(face._replace(look="marked" * (face.card in marked)) for face in held),
                0 if shown else len(cards),
                Face.of(played[each], board.trump, "winning" * (each == trick.winner))
                if each in played
                else None,
            )
        )
    state = f"{felt.chip(board)}. {felt.kitty_pile(board, voice).caption}."
    if move is None:
        return Still(
            state, tuple(rows), f"{results.why(board, voice)} {results.who_scored(board, voice)}"
        )
    words = voice.tell(hand.board, hand.board.history[step])
    if board.tricks and not board.trick.cards:
        state += f" {voice.name(trick.winner)} won the trick shown."
    return Still(state, tuple(rows), f"Move {step + 1}: {words}")


def against_bots(seat: Seat, level: str) -> tuple[Player, ...]:
    """One person in this seat, with Fox on their left as ever."""
    return tuple(
        Player(YOU) if each == seat else Player(BOT_NAMES[(each - seat) % 3], level, each)
        for each in SEATS
    )


def replay(subject: Subject, number: int, step: int) -> Save:
    """A game apart, in the subject's seat, from just before this move of hand `number`."""
    game, players = subject.game, against_bots(subject.seat, subject.level)
    hand = game.hands[number - 1].rewound(step)
    if game.winner is not None and not game.set_position:
        again = Game(game.rules, game.seed, (*game.hands[: number - 1], hand))
    else:  # The same seed would show the deals that are still to come in the game itself.
        again = Game.from_hand(hand, fresh_seed())
    return Save.new(again, players, SEED)
