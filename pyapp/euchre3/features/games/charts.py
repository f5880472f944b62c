"""Draws the statistics of past games as bars."""

from euchre3.app.blocks import Bar, Group, Heading
from euchre3.engine.rules import Rules
from euchre3.storage.statistics import Counts
from euchre3.words.moves import percent


def charts(groups: dict[tuple[str, str], Counts]) -> list[Group]:
    """Draw a chart for each game and level of bots."""
    return [_chart(Rules(game), level, counts) for (game, level), counts in groups.items()]


def _chart(rules: Rules, level: str, counts: Counts) -> Group:
    teams = len(rules.seating.teams)
    bars = (
        _bar(f"Wins (average is 1 in {teams})", counts.wins, counts.games, mark=1 / teams),
        _bar("Calls made", counts.made, counts.calls),
        _bar("Sweeps", counts.marches, counts.calls),
        _bar("Euchres", counts.euchres, counts.defenses),
    )
    return Group((Heading(f"{rules.title}, {level} bots"), *bars), "bars")


def _bar(caption: str, part: int, whole: int, mark: float | None = None) -> Bar:
    share = part / (whole or 1)
    figure = f"{part:,} of {whole:,}" + (f" · {percent(share)}" if whole else "")
    return Bar(caption, figure, share, mark)
