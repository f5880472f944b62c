"""A hand at a real table, as far as it has been told. The asker is seat 0."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from euchre3.engine import flow
from euchre3.engine.board import Board, Phase, Scores, Seat
from euchre3.engine.cards import DECK, Cards, in_deck_order
from euchre3.engine.facts import view_from_facts
from euchre3.engine.hidden_cards import might_hold
from euchre3.engine.moves import BURIED, LEFT, PLAY, REDEAL, TOOK, Move
from euchre3.engine.rules import Rules
from euchre3.engine.view import View

ME, ON_LEFT, ON_RIGHT = 0, 1, 2
SEAT_WORDS = ("me", "left", "right")


@dataclass(frozen=True)
class Position:
    rules: Rules
    dealer: Seat
    scores: Scores
    dealt: Cards
    upcard: Cards = ()
    """Empty until it is known."""
    received: Cards = ()
    """The dummy or the spare, if the asker takes it."""
    moves: tuple[Move, ...] = ()
    """Another player's secret moves are as they were seen: TOOK, LEFT and BURIED."""

    @cached_property
    def view(self) -> View:
        """Raises a ValueError if no deal fits."""
        return view_from_facts(
            self.rules,
            self.dealer,
            ME,
            dealt=" ".join(self.dealt),
            received=" ".join(self.received),
            upcard=" ".join(self.upcard),
            moves=map(str, self.moves),
            scores=self.scores,
        )

    @property
    def board(self) -> Board:
        return self.view.board

    def after(self, move: Move) -> "Position":
        """Raises a ValueError if the move can't have been made."""
        return replace(self, moves=(*self.moves, move)).checked()

    def checked(self) -> "Position":
        _ = self.view
        return self

    def possible_moves(self) -> tuple[Move, ...]:
        """All that the seat to act could do, for all that the asker knows."""
        if self.board.to_act in (ME, None):
            return self.view.legal_moves()
        return tuple(self._anothers_moves())

    def _anothers_moves(self) -> Iterator[Move]:
        board = self.board
        if board.phase is Phase.DISCARD:
            yield from (TOOK, LEFT)
        elif board.phase is Phase.BURY:
            yield BURIED
        elif board.phase is Phase.PLAY:
            for card in in_deck_order(might_hold(self.view, board.to_act or ME)):
                with suppress(ValueError):
                    yield self.after(PLAY[card]).moves[-1]
        else:
            yield from (move for move in flow.legal_moves(board, DECK) if move != REDEAL)
