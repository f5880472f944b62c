"""A hand at a real table, as far as it has been told. The asker is seat 0."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from random import Random

from euchre3.engine import flow
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import DECK, Cards, in_deck_order
from euchre3.engine.facts import view_from_facts
from euchre3.engine.hidden_cards import complete, might_hold
from euchre3.engine.moves import BURIED, DUMMY, LEFT, PLAY, REDEAL, SWAP, TOOK, Move
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.view import View

ME, ON_LEFT, ON_RIGHT = 0, 1, 2
SEAT_WORDS = ("me", "left", "right")


class Unseen(Enum):
    """Cards that a move can bring to light."""

    UPCARD = auto()
    RECEIVED = auto()
    SHOWN = auto()
    """A farmer's hand."""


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

    def before(self) -> "Position":
        """Without the last move that was anyone's choice, or the cards that it brought to light."""
        earlier = replace(self, moves=self.moves[: -2 if self.moves[-1:] == (BURIED,) else -1])
        if self.board.upcard and not earlier.board.upcard:
            earlier = replace(earlier, upcard=())
        if self.view.holding.received and not earlier.view.holding.received:
            earlier = replace(earlier, received=())
        return earlier

    def brought_to_light(self, move: Move) -> Unseen | None:
        """The cards that have still to be given before the move can be made."""
        board = self.board
        if board.to_act == ME and move in (SWAP, DUMMY) and not self.received:
            return Unseen.RECEIVED
        if move == REDEAL:
            return None if board.to_act == ME else Unseen.SHOWN
        # Any card will do to see whether the move turns the upcard.
        turns = not self.upcard and flow.advance(board, board.to_act or ME, move, DECK[0]).upcard
        return Unseen.UPCARD if turns else None

    def checked(self) -> "Position":
        _ = self.view
        return self

    @cached_property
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
            seat = board.to_act or ME
            for card in in_deck_order(might_hold(self.view, seat)):
                played = flow.advance(board, seat, PLAY[card], board.upcard)
                # They may hold the card and yet be known to have had to follow suit.
                with suppress(ValueError):
                    complete(replace(self.view, board=played), Random(0))
                    yield PLAY[card]
        else:
            yield from (move for move in flow.legal_moves(board, DECK) if move != REDEAL)
