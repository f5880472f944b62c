"""Shows the level that the player plays like, and how that has moved."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from euchre3.app.blocks import Block, Group, Progress, Stress, Text
from euchre3.app.html.tags import styled
from euchre3.coach.report_card import ReportCard, accuracy_of, level_of
from euchre3.coach.scale import ENOUGH_DECISIONS
from euchre3.features.report.card import LEVEL_PLACES, place_of
from euchre3.words.voice import count

LATEST = 10
"""The level rests on this many games, or on more if they have too few decisions."""
CHARTED = 30
"""The chart has this many games, or the ones that the level rests on if those are more."""
_USUAL_SEATS = 3
_LEFT, _HEIGHT = 24, 104


class AccuracyBadge(NamedTuple):
    """The figure at the end of a past game's row."""

    accuracy: int

    def html(self) -> str:
        return styled("b", "accuracy", styled("span", "unseen", "Accuracy "), str(self.accuracy))


class Trend(NamedTuple):
    """A dot for each game's accuracy, the oldest first, and a line through their running ones."""

    games: tuple[int, ...]
    running: tuple[int, ...]

    def html(self) -> str:
        def y(place: float) -> str:
            return f"{10 + _HEIGHT * (1 - place):.1f}"

        step = (98 - _LEFT - 2) / max(1, len(self.games) - 1)
        xs = [f"{_LEFT + 2 + step * index:.1f}%" for index in range(len(self.games))]
        ys = [y(place_of(each)) for each in self.running]
        drawn = [
            f'<text y="{y(place)}" dy="5">{level.title()}</text>'
            f'<line class="level" x1="{_LEFT}%" x2="100%" y1="{y(place)}" y2="{y(place)}"/>'
            for level, place in LEVEL_PLACES.items()
        ]
        dots = zip(xs, map(place_of, self.games), strict=True)
        drawn += (f'<circle cx="{x}" cy="{y(place)}" r="3.5"/>' for x, place in dots)
        drawn += map('<line x1="{}" y1="{}" x2="{}" y2="{}"/>'.format, xs, ys, xs[1:], ys[1:])
        figures = ", ".join(map(str, self.games))
        return (
            f'<svg class="trend" role="img" aria-label="Accuracy by game, oldest first: {figures}">'
            f"{''.join(drawn)}</svg>"
        )


def _evidence(cards: Sequence[ReportCard]) -> float:
    """Return what share these games have of the decisions that it takes to name a level."""
    return round(sum((card.decisions or 0) / ENOUGH_DECISIONS[card.seats] for card in cards), 6)


def _enough(cards: Sequence[ReportCard]) -> Sequence[ReportCard]:
    """Return the first games, as many as it takes to name a level, or none if there are too few."""
    stretches = (cards[:size] for size in range(LATEST, max(LATEST, len(cards)) + 1))
    return next((each for each in stretches if _evidence(each) >= 1), ())


def _rated(cards: Iterable[ReportCard]) -> list[ReportCard]:
    """Read the cards that have an accuracy, until there are enough for the chart and a level."""
    rated = []
    for card in cards:
        if card.decisions:
            rated.append(card)
        if len(rated) >= CHARTED and _evidence(rated) >= 1:
            break
    return rated


def progress_block(cards: Iterable[ReportCard]) -> Block:
    """Sum up the report cards of the player's games, which come latest first."""
    rated = _rated(cards)
    latest = _enough(rated)
    accuracy = accuracy_of(latest)
    if accuracy is None:
        return Group(_not_yet(rated), "report-box", "games-progress")
    stretch = f"Last {count(len(latest), 'game')}"
    if (before := accuracy_of(earlier := _enough(rated[len(latest) :]))) is not None:
        change = f"{'up' if accuracy > before else 'down'} {abs(accuracy - before)} from"
        stretch += f", {'the same as' if accuracy == before else change} the {len(earlier)} before"
    oldest_first = range(len(rated) - 1, -1, -1)
    trend = Trend(
        tuple(rated[index].accuracy or 0 for index in oldest_first),
        tuple(accuracy_of(rated[max(0, i - 4) : i + 5]) or 0 for i in oldest_first),
    )
    blocks = (
        Text([Stress(f"You play like a {level_of(accuracy)} bot"), " ", Stress(stretch, "small")]),
        Text(str(accuracy), id="games-accuracy"),
        trend,
    )
    return Group(blocks, "report-box", "games-progress")


def _not_yet(rated: Sequence[ReportCard]) -> tuple[Block, ...]:
    """Say how many more decisions it takes, at the size of table that was played last."""
    made, share = sum(card.decisions or 0 for card in rated), _evidence(rated)
    more = max(1, round((1 - share) * ENOUGH_DECISIONS[rated[0].seats if rated else _USUAL_SEATS]))
    games = f" That’s about {count(ceil(more * len(rated) / made), 'game')}." if made else ""
    needed = f"It takes {count(more, 'more decision')} of your own to tell.{games}"
    return (
        Text([Stress("What level do you play at?"), " ", Stress(needed, "small")]),
        Progress("Decisions so far", share),
    )
