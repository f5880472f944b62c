"""Estimates what each move is worth, by playing out the same likely deals after each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.neural.policy import warm_up
from euchre3.ai.proof.flaws import Fault, Flaw
from euchre3.ai.score.endings import (
    EUCHRED,
    LONE_MARCH,
    MADE,
    MARCH,
    SWEPT,
    Ending,
    ending_for,
    points_by_ending,
)
from euchre3.ai.score.stakes import net_points_by_ending
from euchre3.ai.score.win_chances import chances_for
from euchre3.ai.search.beliefs import Beliefs
from euchre3.ai.search.playouts import Playout, at_least, playout_of
from euchre3.ai.search.weighted_mean import WeightedMean
from euchre3.engine.board import Phase
from euchre3.engine.moves import Move
from euchre3.engine.refusals import checked
from euchre3.engine.view import View

DEFAULT = 4000
"""This is the usual budget of work. One unit is about one pass through a network."""

_SHORTLIST = 5
# Unlikely bids leave few deals that fit. Then the search goes on, for up to this many budgets,
# until it has as good as one deal of equal weight for this much of the budget.
_STRETCH, _WORK_PER_DEAL = 3, 60


class Sample(NamedTuple):
    """Holds the playouts behind a move's figures. All the moves of a search have the same deals."""

    move: Move
    """This is the move that was played out: the lowest of touching cards stands for them all."""
    playouts: Sequence[Playout]
    weights: Sequence[float]
    aims: Sequence[float]
    """The seat plays for these, by Ending: its chance of winning, and what loyalty adds."""


class Estimate(NamedTuple):
    """Holds the search's figures for one move."""

    move: Move
    win: float
    """This is the chance that the seat wins the game."""
    win_error: float
    """This is the standard error of `win`."""
    gap_error: float
    """This is the standard error of the gap in `aim` from the best move, on the same deals."""
    points: float
    """The seat expects to score this much in this hand."""
    net_points: float
    """This is `points` less the mean of its opponents' points."""
    made: float
    """This is the chance that the maker, whoever it is, makes the bid. It includes a march."""
    march: float
    euchred: float
    """With `made` it adds up to 1, less the chance that the hand is thrown in or redealt."""
    endings: tuple[float, ...] = ()
    """This has the chance of each Ending."""
    sample: Sample | None = None
    loyalty: float = 0.0
    """A loyal defender counts this beside `win`. At most scores it is nothing."""
    flaw: Flaw | None = None
    is_disloyal: bool = False

    @property
    def aim(self) -> float:
        """Return the figure that moves are ranked by."""
        return self.win + self.loyalty

    @property
    def is_ruled_out(self) -> bool:
        """Return whether it ranks below every sound and loyal move, whatever its figures."""
        return self.is_disloyal or self.flaw is not None


def evaluate(
    view: View,
    seed: int,
    budget: int = DEFAULT,
    moves: Iterable[Move | str] = (),
    ruthless: bool = False,
) -> Iterator[tuple[Estimate, ...]]:
    """Yield after each short step; the last yield has an Estimate for each legal move, best first.

    For burying it has a shortlist, and any of `moves`. The earlier yields are empty.
    """
    if view.board.to_act != view.seat:
        raise ValueError(f"Seat {view.seat} has no move: it is not to act.")
    asked = [checked(view.board, view.cards, move) for move in moves]
    for _ in warm_up(view.board.rules):
        yield ()
    encoded = EncodedView(view, ruthless)
    standing_for = {move: encoded.standing_for(move) for move in _candidates(encoded, asked)}
    played: dict[Move, list[Playout]] = {move: [] for move in standing_for.values()}
    beliefs, draws, playouts = Beliefs(encoded, seed), list[list[float]](), 0
    weights = WeightedMean()

    def wants_more() -> bool:
        too_few = weights.count * _WORK_PER_DEAL < budget
        return not encoded.settled and beliefs.work + playouts < budget * _STRETCH**too_few

    while not draws or wants_more():
        yield ()
        deals = beliefs.draw()
        for deal in deals:
            for move, so_far in played.items():
                so_far.append(playout_of(encoded, deal, move))
                playouts += 1
                yield ()
        if deals:
            draws.append([deal.weight for deal in deals])
            weights.add(fsum(draws[-1]), 0)

    flaws = encoded.flaws
    risked = {move: flaw.tricks for move, flaw in flaws.items() if flaw.fault is Fault.RISKS}
    for move in played.keys() - risked if risked else ():
        played[move] = at_least(encoded, played[move], max(risked.values()))

    wins = chances_for(view.board.rules).by_ending(view.board.scores, view.board.dealer)
    estimator = _Estimator(encoded, _truncated(draws), [chances[view.seat] for chances in wins])
    endings = {move: [playout.ending for playout in each] for move, each in played.items()}
    allowed = [move for move in standing_for if not (move in flaws or encoded.is_disloyal(move))]
    best = max((endings[standing_for[move]] for move in allowed), key=estimator.aim)
    estimates = {}
    for move, found in endings.items():
        yield ()
        estimates[move] = estimator.estimate(move, found, best, played[move])
    every = (
        estimates[stand_in]._replace(
            move=move, flaw=flaws.get(move), is_disloyal=encoded.is_disloyal(move)
        )
        for move, stand_in in standing_for.items()
    )
    yield tuple(sorted(every, key=lambda each: (each.is_ruled_out, -each.aim)))


def _truncated(draws: list[list[float]]) -> list[list[float]]:
    """Cap the heaviest draws, so that for a little bias no one lucky draw decides the figures."""
    totals = [fsum(draw) for draw in draws]
    most = fsum(totals) / sqrt(len(totals))
    return [
        [weight * min(1, most / total) for weight in draw]
        for draw, total in zip(draws, totals, strict=True)
    ]


def _candidates(encoded: EncodedView, asked: list[Move]) -> list[Move]:
    """Return the moves to search in the network's order, which therefore breaks ties."""
    values = encoded.sensible_values()
    if encoded.board.phase is Phase.BURY:
        return [*sorted(values, key=values.__getitem__, reverse=True)[:_SHORTLIST], *asked]
    last = min(values.values()) - 1
    moves = encoded.view.legal_moves()
    return sorted(moves, key=lambda move: -values.get(encoded.standing_for(move), last))


class _Estimator:
    """Turns the endings that followed a move, one for each deal, into figures."""

    def __init__(self, encoded: EncodedView, draws: list[list[float]], wins: list[float]) -> None:
        self._encoded, self._draws, self._wins = encoded, draws, wins
        self._weights = [weight for draw in draws for weight in draw]
        worth = encoded.policy.stakes.worth[encoded.seat]
        self._loyalty = [aim - plain for aim, plain in zip(encoded.worth, worth, strict=True)]
        self._aims = [win + more for win, more in zip(wins, self._loyalty, strict=True)]

    def shares(self, endings: Sequence[Ending]) -> list[float]:
        """Return the weighted share of the deals that came to each Ending."""
        weights = [0.0] * len(self._wins)
        for ending, weight in zip(endings, self._weights, strict=True):
            weights[ending] += weight
        total = fsum(weights)
        return [weight / total for weight in weights]

    def aim(self, endings: Sequence[Ending]) -> float:
        return fsum(a * b for a, b in zip(self.shares(endings), self._aims, strict=True))

    def estimate(
        self,
        move: Move,
        endings: Sequence[Ending],
        best: Sequence[Ending],
        playouts: Sequence[Playout],
    ) -> Estimate:
        seat, wins, shares = self._encoded.seat, self._wins, self.shares(endings)
        rules, aims = self._encoded.board.rules, self._aims
        points = points_by_ending(rules)

        def mean(value: Callable[[Ending], float]) -> float:
            return fsum(share * value(ending) for ending, share in enumerate(shares))

        def chance(*results: int) -> float:
            counted = [ending_for(maker, result) for maker in rules.seats for result in results]
            return min(1.0, fsum(shares[ending] for ending in counted))

        gaps = [aims[ending] - aims[other] for ending, other in zip(endings, best, strict=True)]
        return Estimate(
            move,
            win=min(1.0, mean(wins.__getitem__)),
            win_error=self._error([wins[ending] for ending in endings]),
            gap_error=0.0 if endings is best else self._error(gaps),
            points=mean(lambda ending: points[ending][seat]),
            net_points=mean(net_points_by_ending(rules)[seat].__getitem__),
            made=chance(MADE, MARCH, LONE_MARCH),
            march=chance(MARCH, LONE_MARCH),
            euchred=chance(EUCHRED, SWEPT),
            endings=tuple(shares),
            sample=Sample(move, playouts, self._weights, aims),
            loyalty=mean(self._loyalty.__getitem__),
        )

    def _error(self, values: list[float]) -> float:
        """Return the standard error of the weighted mean of these values, one for each deal."""
        if self._encoded.settled:
            return 0.0
        mean, each = WeightedMean(), iter(values)
        for draw in self._draws:
            mean.add(fsum(draw), fsum([weight * next(each) for weight in draw]))
        return sqrt(mean.variance(usual=self._encoded.unit**2, doubt=0.5))
