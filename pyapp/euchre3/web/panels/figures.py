"""HTML for the coach's numbers and for charts. Nothing in them is told by colour alone."""

from collections.abc import Sequence

from euchre3.coach.advice import Advice
from euchre3.engine.board import SEATS, Phase
from euchre3.engine.moves import Move
from euchre3.table.voice import Voice
from euchre3.ui.words.moves import move_label, percent
from euchre3.ui.words.reasons import word_reason
from euchre3.web.art import spoken, text

_WIDTH, _HEIGHT, _LEFT, _TOP = 320, 110, 42, 10


def advice(given: Advice, made: Move | None = None) -> str:
    """The sentence first, and the numbers on request."""
    view, best = given.view, given.best.move
    equals = [str(move_label(view, o.move)) for o in given.options[1:] if given.as_good(o.move)]
    if len(equals) == len(given.options) - 1:
        equal = "The choices here are too close to tell apart." if equals else ""
    elif view.board.phase is Phase.BURY:
        equal = "Some other fives are as good." if equals else ""
    else:
        equal = f"As good: {'; '.join(equals)}." if equals else ""
    return (
        f'<div class="advice"><h3>{text(str(move_label(view, best)))}</h3>'
        f"<p>{text(str(word_reason(given.reason)))}</p>"
        f'<p class="aside">{text(equal)}</p></div>'
        f"<details><summary>What each choice is worth</summary>{_values(given, made)}</details>"
    )


def _values(given: Advice, made: Move | None) -> str:
    rows = []
    for option in given.options:
        notes = ["advised" if option is given.best else "equal"] * given.as_good(option.move)
        notes += ["played"] * (option.move == made)
        cells = (
            f"<b>{100 * option.win:.1f}%</b>",
            f"{option.points:.1f}",
            *map(percent, (option.made, option.march, option.euchred)),
        )
        rows.append(
            f'<tr><th scope="row">{text(str(move_label(given.view, option.move)))}'
            f" <small>{', '.join(notes)}</small></th>"
            f"{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
        )
    headings = ("Choice", "Win", "Points", "Made", "March", "Euchre")
    error = max(option.win_error for option in given.options)
    return (
        '<table class="figures values"><thead><tr>'
        + "".join(f'<th scope="col">{heading}</th>' for heading in headings)
        + f"</tr></thead><tbody>{''.join(rows)}</tbody></table>"
        f'<p class="aside">Win is your chance of winning the game, give or take {200 * error:.1f}. '
        "Points are yours for this hand, on average. The rest are the maker’s chances, whoever "
        "that is. Equal means too close to tell apart, and there the coach goes by experience.</p>"
    )


def chances(rows: Sequence[Sequence[float]], first: int, voice: Voice) -> str:
    """Each player's chance of winning before hand number `first`, and after each hand."""
    step = (_WIDTH - _LEFT - 12) / (len(rows) - 1)

    def y(chance: float) -> float:
        return round(_TOP + _HEIGHT * (1 - chance), 1)

    drawn = [
        f'<path class="grid" d="M{_LEFT} {y(level)}H{_WIDTH - 12}"/>'
        f'<text x="{_LEFT - 5}" y="{y(level) + 4}" text-anchor="end">{percent(level)}</text>'
        for level in (0, 0.5, 1)
    ]
    for index in range(len(rows) - 1, 0, -(len(rows) // 12 + 1)):
        spot = f'x="{_LEFT + step * index:.1f}" y="{y(0) + 16}"'
        drawn.append(f'<text {spot} text-anchor="middle">{first + index - 1}</text>')
    drawn.append(f'<text x="{_LEFT - 5}" y="{y(0) + 16}" text-anchor="end">Hand</text>')
    keys, told = [], []
    for seat in SEATS:
        look = f"line-{(seat - (voice.you or 0)) % 3}"
        points = " ".join(f"{_LEFT + step * i:.1f},{y(row[seat])}" for i, row in enumerate(rows))
        drawn.append(f'<polyline class="{look}" points="{points}"/>')
        keys.append(
            f'<span><svg viewBox="0 0 28 8" aria-hidden="true"><path class="{look}" d="M1 4H27"/>'
            f"</svg>{text(voice.name(seat))}</span>"
        )
        told.append(f"{spoken(voice.name(seat))}: {', '.join(percent(r[seat]) for r in rows)}.")
    return (
        "<figcaption>Chance of winning the game</figcaption>"
        f'<svg viewBox="0 0 {_WIDTH} {y(0) + 20}" aria-hidden="true">{"".join(drawn)}</svg>'
        f'<div class="keys" aria-hidden="true">{"".join(keys)}</div>'
        f'<p class="unseen">{text(" ".join(told))}</p>'
    )


def bar(caption: str, figure: str, share: float, mark: float | None = None) -> str:
    """A labelled bar, with a tick at `mark`."""
    tick = (
        "" if mark is None else f'<rect class="tick" x="{100 * mark:.1f}%" width="3" height="18"/>'
    )
    return (
        f'<div class="bar"><span>{caption}</span><b>{figure}</b><svg aria-hidden="true">'
        '<rect class="track" y="4" width="100%" height="10" rx="5"/>'
        f'<rect y="4" width="{100 * share:.1f}%" height="10" rx="5"/>{tick}</svg></div>'
    )
