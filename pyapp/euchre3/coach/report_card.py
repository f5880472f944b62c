"""Sums a game's marks and luck up as a report card, with an accuracy from 0 to 100."""

from collections.abc import Collection, Sequence
from math import exp
from typing import NamedTuple

from euchre3.coach.luck import rarity
from euchre3.coach.marks import HandMarks
from euchre3.coach.scale import MARKS
from euchre3.engine.game import Game
from euchre3.engine.scoring import winner_at
from euchre3.engine.seating import Scores, Seat

LEAST_STAKE = 0.12
"""This is about the stake early in a game to 10. A lost cause's is far smaller, and dividing by
that would make the accuracy of a player who ignores the score follow the luck."""
_UNIT = 0.07
"""Losing this share of the stake at each decision, on average, gives an accuracy of 37."""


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

    @property
    def accuracy(self) -> int | None:
        return accuracy_of([self])


def loss_of(cost: float, stake: float) -> float:
    """Return a cost as a share of its hand's stake, so that a tense ending counts for no more."""
    return min(1.0, cost / max(stake, LEAST_STAKE))


def accuracy_at(loss: float, decisions: int) -> float:
    """Return 100 if these decisions lost nothing in all, and less for more, toward 0."""
    return 100 * exp(-loss / decisions / _UNIT)


def accuracy_of(cards: Sequence[ReportCard]) -> int | None:
    """Return the accuracy of all these games' own decisions, or None if there were none."""
    made = sum(card.decisions or 0 for card in cards)
    return round(accuracy_at(sum(card.loss for card in cards), made)) if made else None


def level_of(accuracy: float, marks: dict[str, int] = MARKS) -> str:
    """Return the level of the bot whose accuracy is nearest."""
    return min(marks, key=lambda level: abs(marks[level] - accuracy))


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
    )
