"""Going over finished hands, and playing them again as practice."""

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
    """What a review is of: some finished hands of a game, from one seat."""

    save: Save
    numbers: tuple[int, ...]
    seat: Seat

    @classmethod
    def of(cls, save: Save, seat: Seat | None = None, number: int = 0) -> "Subject":
        """That hand or else all that are finished, from that seat or else the player's own."""
        hands = enumerate(save.game.hands, 1)
        finished = tuple(n for n, hand in hands if hand.points is not None and number in (0, n))
        return cls(save, finished, save.own_seat if seat is None else seat)

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def numbered(self) -> bool:
        """False for a hand that was shared alone, whose place in its game isn't known."""
        return len(self.game.hands) > 1 or not self.game.set_position

    def hand(self, number: int) -> Hand:
        return self.game.hands[number - 1]

    def decisions(self, *numbers: int) -> list[review.Decision]:
        return [
            decision
            for number in numbers or self.numbers
            for decision in review.decisions(
                self.hand(number), number, self.seat, self.save.ruthless
            )
        ]

    def states(self, number: int, step: int) -> list[SeatState]:
        """Each seat's state just before that move of that hand."""
        position = self.hand(number).rewound(step)
        return [SeatState(0, position.view(seat), self.save.players) for seat in range(3)]

    def replay(self, number: int, step: int) -> Save:
        """A game apart, in this seat, from just before that move of that hand."""
        game, hand = self.game, self.hand(number).rewound(step)
        if game.winner is not None and not game.set_position:
            again = Game(game.rules, game.seed, (*game.hands[: number - 1], hand))
        else:  # The same seed would show the deals that are still to come in the game itself.
            again = Game.from_hand(hand, fresh_seed())
        level = next((player.level for player in self.save.players if player.level), DEFAULT_LEVEL)
        return practice(again, against_bots(self.seat, level, self.save.ruthless))


def practice(game: Game, players: tuple[Player, ...], origin: str = "") -> Save:
    return Save.new(game, players, SEED, kind=GameKind.PRACTICE, origin=origin)
