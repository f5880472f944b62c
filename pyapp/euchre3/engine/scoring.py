"""Says how a hand ends, what that scores, and who has won the game. This is the one scorer."""

from enum import StrEnum

from euchre3.engine.board import Board, Contract, Phase
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.variants import variant_of


class Outcome(StrEnum):
    MADE = "made"
    MARCH = "march"
    """The maker took all five tricks."""
    EUCHRED = "euchred"
    SWEPT = "swept"
    """A lone defender took all five."""
    THROWN_IN = "thrown in"
    REDEALT = "redealt"
    """Someone showed a farmer's hand."""

    @property
    def made(self) -> bool:
        """Return whether the maker scores."""
        return self in (Outcome.MADE, Outcome.MARCH)


def tricks_to_make(rules: Rules, contract: Contract) -> int:
    """Return the fewest tricks with which the maker scores."""
    return variant_of(rules).tricks_to_make_alone if contract.alone else 3


def outcome_of(
    rules: Rules, contract: Contract | None, maker_tricks: int, redealer: Seat | None = None
) -> Outcome:
    """Return how a hand ends if the maker ends with this many tricks, or if it has no contract."""
    if contract is None:
        return Outcome.THROWN_IN if redealer is None else Outcome.REDEALT
    if maker_tricks == 5:
        return Outcome.MARCH
    if maker_tricks >= tricks_to_make(rules, contract):
        return Outcome.MADE
    if maker_tricks == 0 and contract.lone_defender is not None:
        return Outcome.SWEPT
    return Outcome.EUCHRED


def is_doubled(rules: Rules, contract: Contract, maker_tricks: int) -> bool:
    """Tell whether a lone defender takes enough tricks to score double."""
    defended_alone = contract.lone_defender is not None
    return defended_alone and 5 - maker_tricks >= variant_of(rules).tricks_to_double_alone


def score(rules: Rules, contract: Contract, maker_tricks: int) -> Scores:
    """Return each seat's points, if the maker ends with this many tricks."""
    outcome = outcome_of(rules, contract, maker_tricks)
    euchre_points = rules.euchre_points * (2 if is_doubled(rules, contract, maker_tricks) else 1)
    worth = {
        Outcome.MADE: 1,
        Outcome.MARCH: rules.lone_march_points if contract.alone else rules.march_points,
        Outcome.EUCHRED: euchre_points,
        Outcome.SWEPT: euchre_points,
    }[outcome]
    scorers = contract.makers if outcome.made else contract.defenders
    return tuple([worth if seat in scorers else 0 for seat in rules.seats])


def points(board: Board) -> Scores | None:
    """Return what the hand scored, or None until it is over."""
    if board.phase is not Phase.OVER:
        return None
    if board.contract is None:
        return board.seating.no_points
    return score(board.rules, board.contract, board.maker_tricks)


def add(scores: Scores, gained: Scores) -> Scores:
    return tuple([before + more for before, more in zip(scores, gained, strict=True)])


def totals(board: Board) -> Scores:
    """Return the game's scores, with this hand's points once it is over."""
    gained = points(board)
    return board.scores if gained is None else add(board.scores, gained)


def after_a_euchre(board: Board) -> Scores:
    """Return the scores as they would be if this maker were euchred by one trick."""
    rules, contract = board.rules, board.called
    return add(board.scores, score(rules, contract, tricks_to_make(rules, contract) - 1))


def winner_at(rules: Rules, scores: Scores) -> Seat | None:
    """Return who has won: the one team with the highest score, if that has reached the target.

    A team is known by its lowest seat.
    """
    top = max(scores)
    if top < rules.target:
        return None
    leaders = [team[0] for team in rules.seating.teams if scores[team[0]] == top]
    return leaders[0] if len(leaders) == 1 else None
