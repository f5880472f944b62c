"""Defines what every bot has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from operator import index
from typing import SupportsIndex

from euchre3.engine.arguments import check_type
from euchre3.engine.moves import Move
from euchre3.engine.view import View


class Bot(ABC):
    """Chooses moves with no memory but the View, so a resumed game goes on as it would have."""

    def __init__(self, seed: SupportsIndex, ruthless: bool = False) -> None:
        check_type(ruthless, bool, "ruthless is True or False")
        self.ruthless = ruthless
        """A ruthless bot does anything to win, even make its partner sit out so as to lose."""
        try:
            self.seed = index(seed)
        except TypeError:
            raise TypeError(f"A bot's seed is a whole number, not {seed!r}.") from None

    def choose(self, view: View) -> Move:
        """Return the bot's move for the seat whose View this is."""
        *_, move = self.think(view)
        return move

    def think(self, view: View) -> Iterator[Move]:
        """Yield the best move so far after each short step of work. The last is the choice."""
        check_type(view, View, "A bot chooses from a View, such as hand.view(hand.to_act)")
        moves = view.legal_moves()
        if not moves:
            raise ValueError(f"Seat {view.seat} has no move: it is not to act.")
        return iter(moves) if len(moves) == 1 else self.decide(view)

    @abstractmethod
    def decide(self, view: View) -> Iterator[Move]:
        """Do the work of `think`, for a View with more than one legal move."""
