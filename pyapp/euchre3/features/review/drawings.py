"""The two blocks that only a review draws: the chart of chances, and the slider over the moves."""

from typing import NamedTuple

from euchre3.app.controls import Words
from euchre3.app.html.art import words
from euchre3.app.html.tags import styled, tag
from euchre3.app.intents import Typed, write_intent
from euchre3.words.moves import percent

_WIDTH, _HEIGHT, _LEFT, _TOP = 320, 110, 42, 10


def _y(chance: float) -> float:
    return round(_TOP + _HEIGHT * (1 - chance), 1)


class ChanceChart(NamedTuple):
    """A chart of each team's chance of winning, before hand number `first` and after each hand."""

    rows: tuple[tuple[float, ...], ...]
    first: int
    names: tuple[Words, ...]
    you: int

    def html(self) -> str:
        """Draw a line for each team in its own pattern, and list the figures for screen readers."""
        rows = self.rows
        step = (_WIDTH - _LEFT - 12) / (len(rows) - 1)
        drawn = [
            f'<path class="grid" d="M{_LEFT} {_y(level)}H{_WIDTH - 12}"/>'
            f'<text x="{_LEFT - 5}" y="{_y(level) + 4}" text-anchor="end">{percent(level)}</text>'
            for level in (0, 0.5, 1)
        ]
        for index in range(len(rows) - 1, 0, -(len(rows) // 12 + 1)):
            spot = f'x="{_LEFT + step * index:.1f}" y="{_y(0) + 16}"'
            drawn.append(f'<text {spot} text-anchor="middle">{self.first + index - 1}</text>')
        drawn.append(f'<text x="{_LEFT - 5}" y="{_y(0) + 16}" text-anchor="end">Hand</text>')
        keys, figures = [], []
        for seat, name in enumerate(map(words, self.names)):
            look = f"line-{(seat - self.you) % len(self.names)}"
            points = (f"{_LEFT + step * i:.1f},{_y(row[seat])}" for i, row in enumerate(rows))
            drawn.append(f'<polyline class="{look}" points="{" ".join(points)}"/>')
            keys.append(
                '<span><svg viewBox="0 0 28 8" aria-hidden="true">'
                f'<path class="{look}" d="M1 4H27"/></svg>{name}</span>'
            )
            figures.append(f"{name}: {', '.join(percent(row[seat]) for row in rows)}.")
        return (
            "<b>Chance of winning the game</b>"
            f'<svg viewBox="0 0 {_WIDTH} {_y(0) + 20}" aria-hidden="true">{"".join(drawn)}</svg>'
            f'<div class="keys" aria-hidden="true">{"".join(keys)}</div>'
            f'<p class="unseen">{" ".join(figures)}</p>'
        )


class Scrubber(NamedTuple):
    """The slider over a hand's moves, which runs from 0 to `last`."""

    id: str
    value: int
    last: int
    marks: tuple[tuple[int, bool], ...]
    """Each is a value to draw a mark at, and whether that mark is a warning."""
    intent: Typed

    def html(self) -> str:
        marks = (
            f'<svg x="{100 * value / (self.last or 1):.1f}%" y="7">'
            + ('<path class="warning" d="M-6-6H6L0 5Z"/>' if warning else '<circle r="2.5"/>')
            + "</svg>"
            for value, warning in self.marks
        )
        slider = {"type": "range", "id": self.id, "max": self.last, "value": str(self.value)}
        slider |= {"aria-label": "Move", "data-input": write_intent(self.intent)}
        drawn = tag("svg", {"aria-hidden": "true"}, *marks)
        return styled("div", "scrubber", drawn, tag("input", slider))
