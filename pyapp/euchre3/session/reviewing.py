"""Holds the finished hands that Review and Share look back on, and deals them again to replay."""

from typing import NamedTuple

from euchre3.ai import DEFAULT_LEVEL
from euchre3.coach import review
from euchre3.engine.game import Game
from euchre3.engine.hand import Hand
from euchre3.engine.players import Player
from euchre3.engine.seating import Seat
from euchre3.session.players import against_bots, fresh_seed
from euchre3.session.seat_state import SeatState
from euchre3.storage.save import SEED, GameKind, Save


class Subject(NamedTuple):
    """Selects what to review or share: the hands of a game with these `numbers`, from one seat."""

    save: Save
    numbers: tuple[int, ...]
    seat: Seat

    @classmethod
    def of(cls, save: Save, seat: Seat | None = None, number: int = 0) -> "Subject":
        """Select the hand with this number, or with 0 every finished hand.

        A hand that is still being played is never selected. The seat defaults to the player's own.
        """
        hands = enumerate(save.game.hands, 1)
        finished = tuple(n for n, hand in hands if hand.points is not None and number in (0, n))
        return cls(save, finished, save.own_seat if seat is None else seat)

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def numbered(self) -> bool:
        """Return whether hands have numbers. One that was shared alone doesn't."""
        return len(self.game.hands) > 1 or not self.game.set_position

    def hand(self, number: int) -> Hand:
        """Return the hand with this number, counting from 1."""
        return self.game.hands[number - 1]

    def decisions(self, *numbers: int) -> list[review.Decision]:
        """List the seat's decisions in the hands with these numbers, or else in all its hands."""
        return [
            decision
            for number in numbers or self.numbers
            for decision in review.decisions(
                self.hand(number), number, self.seat, self.save.ruthless
            )
        ]

    def states(self, number: int, step: int) -> list[SeatState]:
        """Return each seat's state after the first `step` moves of that hand."""
        position = self.hand(number).rewound(step)
        return [
            SeatState(0, position.view(seat), self.save.players) for seat in self.game.rules.seats
        ]

    def replay(self, number: int, step: int) -> Save:
        """Make a new practice game against bots, from after the first `step` moves of that hand."""
        game, hand = self.game, self.hand(number).rewound(step)
        if game.winner is not None and not game.set_position:
            again = Game(game.rules, game.seed, (*game.hands[: number - 1], hand))
        else:  # The same seed would show the deals that are still to come in the game itself.
            again = Game.from_hand(hand, fresh_seed())
        level = next((player.level for player in self.save.players if player.level), DEFAULT_LEVEL)
        return practice(again, against_bots(game.rules, self.seat, level, self.save.ruthless))


def practice(game: Game, players: tuple[Player, ...], origin: str = "") -> Save:
    """Make the save of a game that doesn't count in the statistics."""
    return Save.new(game, players, SEED, kind=GameKind.PRACTICE, origin=origin)
