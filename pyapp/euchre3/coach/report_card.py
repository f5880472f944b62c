"""Sums a game's marks and luck up as a report card, with an accuracy from 0 to 100."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from math import exp
from typing import NamedTuple

from euchre3.coach.luck import rarity
from euchre3.coach.marks import HandMarks
from euchre3.coach.scale import RAW_MARKS
from euchre3.engine.game import Game
from euchre3.engine.scoring import winner_at
from euchre3.engine.seating import Scores, Seat

MARKS = {"beginner": 55, "casual": 85, "strong": 100}
"""Each level of bot has this accuracy, in every game."""
LEAST_STAKE = 0.12
"""This is about the stake early in a game to 10. A lost cause's is far smaller, and dividing by
that would charge heavily for moves that hardly changed the chance of winning."""
_UNIT = 0.07
"""Losing this share of the stake at each decision, on average, gives a raw accuracy of 37."""


class Tally(NamedTuple):
    """Holds what some decisions lost in all, at a table with this many seats."""

    seats: int
    decisions: int
    loss: float


class ReportCard(NamedTuple):
    """Holds one seat's figures for a game. Its fields are stored, in their order."""

    decisions: int | None
    """This many were the player's own. It is None if there was help and no record of where."""
    left_out: int
    """This many more were real choices, but not made unaided."""
    loss: float
    """This is the sum of `loss_of` the player's own decisions."""
    worst: tuple[int, ...]
    """These are the hand's number and the step of the costliest of them, if any was not good."""
    luck: float
    rarity: float
    score: int
    won: bool | None
    """This is None in an unfinished game, as are the coach's figures."""
    coach_score: int | None
    coach_won: bool | None
    seats: int

    @property
    def accuracy(self) -> int | None:
        return accuracy_of([self])


def loss_of(cost: float, stake: float) -> float:
    """Return a cost as a share of its hand's stake, so that a tense ending counts for no more."""
    return min(1.0, cost / max(stake, LEAST_STAKE))


def interpolate(value: float, stops: Iterable[tuple[float, float]]) -> float:
    """Read a value off the straight lines that join these points, which are in rising order."""
    (low, start), (high, end) = next(pair for pair in pairwise(stops) if value <= pair[1][0])
    return start + (end - start) * (value - low) / (high - low)


def raw_accuracy(tallies: Sequence[Tally]) -> float:
    """Return 100 if these decisions lost nothing in all, and less for more, toward 0."""
    loss, decisions = sum(each.loss for each in tallies), sum(each.decisions for each in tallies)
    return 100 * exp(-loss / decisions / _UNIT)


def scaled_accuracy(
    tallies: Sequence[Tally], raw_marks: Mapping[int, Sequence[int]] = RAW_MARKS
) -> float:
    """Stretch the raw accuracy at each size of table to put the bots on `MARKS`, and take the mean.

    The same player loses far less in some games than in others, so raw figures can't be compared.
    """
    total = 0.0
    for seats in {each.seats for each in tallies}:
        some = [each for each in tallies if each.seats == seats]
        stops = zip((0, *raw_marks[seats], 100), (0, *MARKS.values()), strict=True)
        total += interpolate(raw_accuracy(some), stops) * sum(each.decisions for each in some)
    return total / sum(each.decisions for each in tallies)


def accuracy_of(cards: Sequence[ReportCard]) -> int | None:
    """Return the accuracy of all these games' own decisions, or None if there were none."""
    tallies = [Tally(card.seats, card.decisions, card.loss) for card in cards if card.decisions]
    return round(scaled_accuracy(tallies)) if tallies else None


def level_of(accuracy: float) -> str:
    """Return the level of the bot whose accuracy is nearest."""
    return min(MARKS, key=lambda level: abs(MARKS[level] - accuracy))


def report_card(
    game: Game,
    seat: Seat,
    hands: Sequence[HandMarks],
    own_steps: Sequence[Collection[int]] | None,
    lucks: Sequence[float],
    coach: Scores | None,
) -> ReportCard:
    """Make the card from each hand's marks, own steps and luck, and the coach's final scores."""
    own = [
        (number, hand.stake, hand.mark_at(step))
        for number, (hand, steps) in enumerate(zip(hands, own_steps or (), strict=False), 1)
        for step in hand.weighed
        if step in steps
    ]
    bad = [(mark.cost, number, mark.step) for number, _, mark in own if not mark.grade.is_good]
    team = game.rules.seating.team_of(seat)
    return ReportCard(
        None if own_steps is None else len(own),
        sum(len(hand.weighed) for hand in hands) - len(own),
        round(sum((loss_of(mark.cost, stake) for _, stake, mark in own), 0.0), 4),
        max(bad, default=(0.0,))[1:],
        round(sum(lucks, 0.0), 2),
        round(rarity(lucks), 2),
        game.scores[seat],
        None if game.winner is None else game.winner in team,
        coach[seat] if coach else None,
        winner_at(game.rules, coach) in team if coach else None,
        len(game.rules.seats),
    )
