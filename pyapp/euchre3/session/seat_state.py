"""Defines what the Host tells one seat, and what can be worked out from that alone."""

from collections.abc import Iterator
from typing import NamedTuple

from euchre3.engine import flow, scoring
from euchre3.engine.board import Board, Contract, Turn
from euchre3.engine.cards import Cards
from euchre3.engine.moves import BURIED, DISCARD, LEFT, TOOK, Action, Move
from euchre3.engine.players import Player
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import Outcome, outcome_of, winner_at
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.view import Holding, View
from euchre3.session.events import Event


class HandResult(NamedTuple):
    """Says how one hand ended. It is a line of the score sheet."""

    contract: Contract | None
    maker_tricks: int
    points: Scores
    redealer: Seat | None = None
    shown: Cards = ()
    """This is the farmer's hand that the redealer showed."""

    @classmethod
    def of(cls, board: Board) -> "HandResult":
        tricks = board.maker_tricks if board.contract else 0
        points = scoring.points(board) or board.seating.no_points
        return cls(board.contract, tricks, points, board.redealer, board.shown)

    def outcome(self, rules: Rules) -> Outcome:
        return outcome_of(rules, self.contract, self.maker_tricks, self.redealer)


class SeatState(NamedTuple):
    """Holds all that a seat needs to draw its table and choose its moves, and no secret."""

    revision: int
    view: View
    """With no cards in it, this is the table as an onlooker behind that seat sees it."""
    players: tuple[Player, ...]
    """The bots' seeds are left out."""
    earlier: tuple[HandResult, ...] = ()
    """These are the results of the hands before this one."""
    events: tuple[Event, ...] = ()
    """These events led here from the last revision."""
    played_out_from: int | None = None
    """From this step of the hand, a claim or a skip had the table play the cards."""
    bot_turns: frozenset[Turn] = frozenset()
    """A bot took these turns of this hand for this seat's person, who was away."""

    @property
    def ruthless(self) -> bool:
        return self.players[0].ruthless

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def you(self) -> Seat | None:
        """Return the seat whose cards these are, or None for an onlooker."""
        return self.view.seat if self.view.holding.dealt else None

    @property
    def people(self) -> tuple[Seat, ...]:
        """Return the seats that people have, rather than bots."""
        return tuple(seat for seat, player in enumerate(self.players) if player.level is None)

    @property
    def number(self) -> int:
        """Return the number of this hand, counting from 1."""
        return len(self.earlier) + 1

    @property
    def results(self) -> tuple[HandResult, ...]:
        """Return the result of every finished hand, including this one once it is over."""
        over = self.board.to_act is None
        return (*self.earlier, HandResult.of(self.board)) if over else self.earlier

    @property
    def scores(self) -> Scores:
        return scoring.totals(self.board)

    @property
    def winner(self) -> Seat | None:
        return winner_at(self.board.rules, self.scores)


def known_moves(view: View) -> Iterator[Move]:
    """Yield the hand's moves as the table saw them, with the seat's own secret ones in full."""
    held = view.holding
    secrets = {
        TOOK: DISCARD.get(held.discard or ""),
        LEFT: DISCARD.get(view.board.upcard or ""),
        BURIED: Move(Action.BURY, held.buried),
    }
    for seat, _, move in view.board.history:
        yield (secrets.get(move) or move) if seat == view.seat else move


def earlier_views(view: View) -> Iterator[View]:
    """Yield the seat's View before each move of the hand so far."""
    now, held = view.board, view.holding
    board = flow.begin(now.rules, now.dealer, now.scores, now.upcard)
    holding = Holding.of(held.dealt)
    for (seat, _, seen), move in zip(now.history, known_moves(view), strict=True):
        yield View(board, view.seat, holding)
        if seat == view.seat and held.dealt:
            holding = holding.after(move, now.upcard, held.received)
        board = flow.advance(board, seat, seen, now.upcard)


def may_take_back(state: SeatState, step: int) -> bool:
    """Return whether the seat may go back to just before this step, which must be its own move.

    Among friends it may not go back past a friend's move, nor past any move that showed it a new
    card, since it would then know cards that end up in a friend's hand.
    """
    seat = state.view.seat
    movers = [turn.seat for turn in state.board.history[step:]]
    if state.winner is not None or step < 0 or movers[:1] != [seat]:
        return False
    friends = set(state.people) - {seat}
    if not friends:
        return True
    before = list(earlier_views(state.view))[step]
    hand_is_open = state.board.to_act is None  # Anyone may look at all of a finished hand's cards.
    return not (hand_is_open or friends & set(movers) or before.seen() != state.view.seen())
