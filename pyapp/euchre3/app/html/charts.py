"""Charts. Nothing in them is told by colour alone."""

from euchre3.app.blocks import Bar, ChanceChart
from euchre3.app.html.art import words
from euchre3.engine.seats import SEATS
from euchre3.words.moves import percent

_WIDTH, _HEIGHT, _LEFT, _TOP = 320, 110, 42, 10


def _y(chance: float) -> float:
    return round(_TOP + _HEIGHT * (1 - chance), 1)


def chances(chart: ChanceChart) -> str:
    rows = chart.rows
    step = (_WIDTH - _LEFT - 12) / (len(rows) - 1)
    drawn = [
        f'<path class="grid" d="M{_LEFT} {_y(level)}H{_WIDTH - 12}"/>'
        f'<text x="{_LEFT - 5}" y="{_y(level) + 4}" text-anchor="end">{percent(level)}</text>'
        for level in (0, 0.5, 1)
    ]
    for index in range(len(rows) - 1, 0, -(len(rows) // 12 + 1)):
        spot = f'x="{_LEFT + step * index:.1f}" y="{_y(0) + 16}"'
        drawn.append(f'<text {spot} text-anchor="middle">{chart.first + index - 1}</text>')
    drawn.append(f'<text x="{_LEFT - 5}" y="{_y(0) + 16}" text-anchor="end">Hand</text>')
    keys, told = [], []
    for seat in SEATS:
        look, name = f"line-{(seat - chart.you) % 3}", words(chart.names[seat])
        points = " ".join(f"{_LEFT + step * i:.1f},{_y(row[seat])}" for i, row in enumerate(rows))
        drawn.append(f'<polyline class="{look}" points="{points}"/>')
        keys.append(
            f'<span><svg viewBox="0 0 28 8" aria-hidden="true"><path class="{look}" d="M1 4H27"/>'
            f"</svg>{name}</span>"
        )
        told.append(f"{name}: {', '.join(percent(row[seat]) for row in rows)}.")
    return (
        "<b>Chance of winning the game</b>"
        f'<svg viewBox="0 0 {_WIDTH} {_y(0) + 20}" aria-hidden="true">{"".join(drawn)}</svg>'
        f'<div class="keys" aria-hidden="true">{"".join(keys)}</div>'
        f'<p class="unseen">{" ".join(told)}</p>'
    )


def bar(block: Bar) -> str:
    tick = ""
    if block.mark is not None:
        tick = f'<rect class="tick" x="{100 * block.mark:.1f}%" width="3" height="18"/>'
    return (
        f'<div class="bar"><span>{words(block.caption)}</span><b>{words(block.figure)}</b>'
        '<svg aria-hidden="true"><rect class="track" y="4" width="100%" height="10" rx="5"/>'
        f'<rect y="4" width="{100 * block.share:.1f}%" height="10" rx="5"/>{tick}</svg></div>'
    )
