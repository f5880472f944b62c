"""A hand at a real table, as far as the player who asks has entered it. That player is seat 0."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from random import Random

from euchre3.engine import flow
from euchre3.engine.bidding import is_farmers_hand, may_redeal
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import DECK, Card, Cards, in_deck_order, label
from euchre3.engine.deals import check_can_start
from euchre3.engine.facts import view_from_facts
from euchre3.engine.hidden_cards import complete, might_hold
from euchre3.engine.moves import BURIED, DUMMY, LEFT, PLAY, REDEAL, SWAP, TOOK, Move
from euchre3.engine.notation import read_move
from euchre3.engine.rules import Rules
from euchre3.engine.seating import THREE_HANDED, TWO_SEATS, TWO_TEAMS, Scores, Seat
from euchre3.engine.view import View
from euchre3.features.ask.typed_cards import read_typed_cards

ME = 0
_SEAT_NAMES = {
    TWO_SEATS: ("me", "opponent"),
    THREE_HANDED: ("me", "left", "right"),
    TWO_TEAMS: ("me", "left", "partner", "right"),
}
_SECRET_MOVES = {str(move): move for move in (TOOK, LEFT, BURIED)}


def seat_names(rules: Rules) -> tuple[str, ...]:
    """Return what the asker calls each seat. `euchre3 ask` reads and prints these names."""
    return _SEAT_NAMES[rules.seating]


def read_seen_move(notation: str) -> Move:
    """Read a move's notation, or the word for what is seen of another player's secret move."""
    return _SECRET_MOVES.get(notation) or read_move(notation)


class Revealed(Enum):
    """The cards that a move can show to the asker for the first time."""

    UPCARD = auto()
    RECEIVED = auto()
    FARMERS_HAND = auto()


@dataclass(frozen=True)
class Position:
    """The asker's cards and everyone's moves so far. An impossible one raises a ValueError."""

    rules: Rules
    dealer: Seat
    scores: Scores
    dealt: Cards
    upcard: Cards = ()
    """This is empty until the upcard is known."""
    received: Cards = ()
    """These are the dummy's or the spare's cards, if the asker takes them."""
    moves: tuple[Move, ...] = ()
    """Another player's secret moves are here as they were seen: TOOK, LEFT and BURIED."""

    def __post_init__(self) -> None:
        _ = self.view

    @cached_property
    def view(self) -> View:
        """Return the asker's View. Working it out checks that a deal fits the cards and moves."""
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

    @property
    def moves_with_seats(self) -> list[tuple[Seat, Move]]:
        turns = zip(self.board.history, self.moves, strict=True)
        return [(turn.seat, move) for turn, move in turns]

    def after(self, move: Move) -> "Position":
        """Return the position after the move, or raise a ValueError if it can't have been made."""
        return replace(self, moves=(*self.moves, move))

    def before(self) -> "Position":
        """Return the position before the last choice, without the cards that the choice revealed.

        Another player's burying is no choice to the asker, so it is undone with the move before.
        """
        earlier = replace(self, moves=self.moves[: -2 if self.moves[-1:] == (BURIED,) else -1])
        if self.board.upcard and not earlier.board.upcard:
            earlier = replace(earlier, upcard=())
        if self.view.holding.received and not earlier.view.holding.received:
            earlier = replace(earlier, received=())
        return earlier

    def revealed_by(self, move: Move) -> Revealed | None:
        """Return which cards the asker must still enter before the move can be made, if any."""
        board = self.board
        if board.to_act == ME and move in (SWAP, DUMMY) and not self.received:
            return Revealed.RECEIVED
        if move == REDEAL:
            return None if board.to_act == ME else Revealed.FARMERS_HAND
        # Any card will do to see whether the move turns the upcard.
        turns = not self.upcard and flow.advance(board, board.to_act or ME, move, DECK[0]).upcard
        return Revealed.UPCARD if turns else None

    def could_be(self, revealed: Revealed) -> list[Card]:
        """Return the cards that could be among those revealed."""
        seen = (*self.dealt, *self.upcard, *self.received)
        unseen = [card for card in DECK if card not in seen]
        if revealed is Revealed.FARMERS_HAND:
            return [card for card in unseen if is_farmers_hand((card,))]
        return unseen

    @cached_property
    def possible_moves(self) -> tuple[Move, ...]:
        """Return every move that the seat to act could make, as far as the asker knows."""
        if self.board.to_act in (ME, None):
            return self.view.legal_moves()
        return tuple(self._other_players_moves())

    def _other_players_moves(self) -> Iterator[Move]:
        board = self.board
        if board.phase is Phase.DISCARD:
            yield from (TOOK, LEFT)
        elif board.phase is Phase.BURY:
            yield BURIED
        elif board.phase is Phase.PLAY:
            seat = board.to_act or ME
            for card in in_deck_order(might_hold(self.view, seat)):
                played = flow.advance(board, seat, PLAY[card], board.upcard)
                # The player may hold the card, and yet be known to have to follow suit.
                with suppress(ValueError):
                    complete(replace(self.view, board=played), Random(0))
                    yield PLAY[card]
        else:
            yield from (move for move in flow.legal_moves(board, DECK) if move != REDEAL)
            if may_redeal(board) and len(self.could_be(Revealed.FARMERS_HAND)) >= 5:
                yield REDEAL


def read_deal(
    rules: Rules, dealer: Seat, scores: Sequence[str], *, dealt: str, upcard: str, received: str
) -> Position:
    """Return the position before any move, from the teams' scores and the cards as typed."""
    return Position(
        rules,
        dealer,
        _read_scores(rules, scores),
        _read_cards("Your hand", dealt, 5),
        _read_cards("The upcard", upcard, 1, optional=True),
        _read_cards("The dummy or spare", received, 5, optional=True),
    )


def _read_scores(rules: Rules, typed: Sequence[str]) -> Scores:
    """Read the score of each team, taking a blank for 0, and return that of each seat."""
    digits = [score.strip() or "0" for score in typed]
    if not all(score.isdecimal() and len(score) <= 2 for score in digits):
        raise ValueError("A score is a whole number from 0 to 99.")
    by_team = dict(zip(rules.seating.teams, map(int, digits), strict=True))
    scores = tuple(by_team[rules.seating.team_of(seat)] for seat in rules.seats)
    check_can_start(rules, scores)
    return scores


def _read_cards(name: str, text: str, count: int, *, optional: bool = False) -> Cards:
    """Read exactly `count` cards, or none if they are optional. An error starts with `name`."""
    try:
        cards = read_typed_cards(text)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    if len(cards) != count and (cards or not optional):
        given = f" ({' '.join(map(label, cards))})" if cards else ""
        wanted = "1 card" if count == 1 else f"{count} cards"
        raise ValueError(f"{name} needs {wanted}, not {len(cards)}{given}.")
    return cards
