"""Counts what strong bots do, and what comes of it, in whole games against each other."""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple, TypeAlias

from euchre3.ai.score.stakes import net_points
from euchre3.coach.reasons.facts import Strength
from euchre3.coach.reasons.measures import strength_if_called, strength_of
from euchre3.engine.bidding import callable_suits
from euchre3.engine.board import Phase
from euchre3.engine.cards import SAME_COLOR, SUITS, Cards, Suit
from euchre3.engine.hand import Hand
from euchre3.engine.moves import PASS, SWAP, TOOK
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import Outcome, outcome_of
from euchre3.lab.arena import Z, play_game

BOWERS = ("none", "left", "right", "both")


class Trumps(NamedTuple):
    """Classes a hand by how many trump and which bowers it holds."""

    length: int
    bowers: str

    @classmethod
    def of(cls, held: Strength) -> "Trumps":
        return cls(min(held.trumps, 5), BOWERS[held.left_bower + 2 * held.right_bower])

    @classmethod
    def longest(cls, cards: Cards, suits: Iterable[Suit]) -> "Trumps":
        kinds = [cls.of(strength_of(cards, suit)) for suit in suits]
        return max(kinds, key=lambda kind: (kind.length, BOWERS.index(kind.bowers)))


Question: TypeAlias = tuple[str, Trumps | int | None]
"""A Question names what is counted, and any kind of hand or place from the dealer to count by."""
Census: TypeAlias = dict[Question, list[float]]
"""A Census has all the answers to each Question."""


class Mean(NamedTuple):
    """Holds a mean and the number of cases behind it."""

    value: float
    margin: float
    """The 95% interval reaches this far to either side."""
    cases: int


def mean(answers: Sequence[float]) -> Mean:
    if len(answers) < 2:
        return Mean(fmean(answers or [0]), float("inf"), len(answers))
    return Mean(fmean(answers), Z * stdev(answers) / sqrt(len(answers)), len(answers))


def observe_game(rules: Rules, seed: int, number: int) -> list[tuple[Question, float]]:
    """Play one game, and return the answers that it gives."""
    game = play_game(rules, ["strong" for _ in rules.seats], seed, number)
    return [
        (("hands", None), len(game.hands)),
        (
            ("first dealer wins", None),
            game.winner in rules.seating.team_of(game.hands[0].board.dealer),
        ),
        *(((name, None), answer) for hand in game.hands for name, answer in outcomes(hand)),
        *(choice for hand in game.hands for choice in choices(hand)),
        *(answer for hand in game.hands for answer in bids_by_seat(hand)),
    ]


def outcomes(hand: Hand) -> Iterator[tuple[str, float]]:
    """Yield the name and answer of each question about how a finished hand went."""
    board, contract = hand.board, hand.board.contract
    yield "picked up", bool(board.who(TOOK))
    yield "round two", any(turn.phase is Phase.ROUND_TWO for turn in board.history)
    yield "thrown in", contract is None
    points = hand.points or board.seating.no_points
    yield "points", fmean(points)
    yield "dealer's edge", net_points(board.seating, points, board.dealer)
    if contract:
        outcome = outcome_of(board.rules, contract, board.maker_tricks)
        yield "dealer makes", contract.maker == board.dealer
        yield "euchred", not outcome.made
        yield "march", outcome is Outcome.MARCH
        yield "alone", contract.alone
        yield "lone defender", contract.lone_defender is not None


def bids_by_seat(hand: Hand) -> Iterator[tuple[Question, float]]:
    """Yield what was said at each turn to bid, and whether a call was made, by the seat."""
    board = hand.board
    next_suit = SAME_COLOR[hand.kitty[0][1]]
    for seat, phase, move in board.history:
        place, suit = board.seating.places_from(board.dealer, seat), move.suit
        said = {
            Phase.ROUND_ONE: {"orders": suit is not None},
            Phase.ROUND_TWO: {"next": suit == next_suit, "crosses": suit not in (None, next_suit)},
        }
        for name, is_said in said.get(phase, {}).items():
            yield (name, place), is_said
            if is_said:
                made = outcome_of(board.rules, board.called, board.maker_tricks).made
                yield from (((f"{name} made", place), made), (("seat alone", place), move.alone))


def choices(hand: Hand) -> Iterator[tuple[Question, float]]:
    """Yield each swap and free bid, by the kind of hand that it was made with."""
    end = hand.board
    made = bool(end.contract) and outcome_of(end.rules, end.called, end.maker_tricks).made
    for state, move in zip(hand.positions(), hand.moves, strict=False):
        board, view = state.board, state.view(state.to_act or 0)
        if board.phase is Phase.EXCHANGE:
            yield ("swap", Trumps.longest(view.cards, SUITS)), move == SWAP
        elif board.phase is Phase.ROUND_ONE and board.upcard:
            kind = Trumps.of(strength_if_called(view, board.upcard[1]))
            yield ("call", kind), move.suit is not None
            if move.suit:
                yield ("call alone", kind), end.called.alone
                yield ("make", kind), made
        elif board.phase is Phase.ROUND_TWO and PASS in state.legal_moves():
            kind = Trumps.longest(view.cards, callable_suits(board, view.cards))
            yield ("name", kind), move.suit is not None
            if move.suit:
                yield ("make named", kind), made
        else:
            return
