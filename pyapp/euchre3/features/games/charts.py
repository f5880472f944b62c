"""Draws the statistics of past games as bars."""

from typing import NamedTuple

from euchre3.app.blocks import Block, Group, Heading, Text
from euchre3.app.html.art import words
from euchre3.engine.rules import Rules
from euchre3.storage.statistics import Counts
from euchre3.words.moves import percent


class Bar(NamedTuple):
    """A bar that is filled to `share` of its width, with a tick at `mark` to compare it with."""

    caption: str
    figure: str
    share: float
    mark: float | None = None

    def html(self) -> str:
        tick = ""
        if self.mark is not None:
            tick = f'<rect class="tick" x="{100 * self.mark:.1f}%" width="3" height="18"/>'
        return (
            f'<div class="bar"><span>{words(self.caption)}</span><b>{words(self.figure)}</b>'
            '<svg aria-hidden="true"><rect class="track" y="4" width="100%" height="10" rx="5"/>'
            f'<rect y="4" width="{100 * self.share:.1f}%" height="10" rx="5"/>{tick}</svg></div>'
        )


def chart(rules: Rules, level: str, counts: Counts) -> Group:
    """Draw the chart of one game against one level of bots."""
    teams = len(rules.seating.teams)
    bars: tuple[Block, ...] = (
        _bar(f"Wins (average is 1 in {teams})", counts.wins, counts.games, mark=1 / teams),
        _bar("Calls made", counts.made, counts.calls),
        _bar("Sweeps", counts.marches, counts.calls),
        _bar("Euchres", counts.euchres, counts.defenses),
    )
    if rules.seating.has_partners:
        bars += (
            _bar("Loners that took all five", counts.lone_marches, counts.loners),
            Text("You and your partner are counted together.", "aside"),
        )
    return Group((Heading(f"{rules.title}, {level} bots"), *bars), "bars")


def _bar(caption: str, part: int, whole: int, mark: float | None = None) -> Bar:
    share = part / (whole or 1)
    figure = f"{part:,} of {whole:,}" + (f" · {percent(share)}" if whole else "")
    return Bar(caption, figure, share, mark)
