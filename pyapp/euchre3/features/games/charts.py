"""The statistics of past games, as bars."""

from euchre3.app.blocks import Bar, Group, Heading
from euchre3.engine.rules import Rules
from euchre3.storage import statistics
from euchre3.storage.statistics import Counts
from euchre3.words.moves import percent

PAR = 1 / 3


def charts(groups: dict[tuple[str, str], Counts]) -> list[Group]:
    drawn = [
        _group(f"{Rules(game).title}, {level} bots", counts)
        for (game, level), counts in groups.items()
    ]
    return [*drawn, _bowers(statistics.total(groups.values()))] if groups else []


def _share(caption: str, part: int, whole: int, mark: float | None = None) -> Bar:
    share = part / (whole or 1)
    figure = f"{part:,} of {whole:,}" + (f" · {percent(share)}" if whole else "")
    return Bar(caption, figure, share, mark)


def _group(title: str, counts: Counts) -> Group:
    bars = (
        _share("Wins (par is 1 in 3)", counts.wins, counts.games, PAR),
        _share("Bids made", counts.made, counts.bids),
        _share("Marches", counts.marches, counts.bids),
        _share("Makers you euchred", counts.euchres, counts.defences),
    )
    return Group((Heading(title), *bars), "bars")


def _bowers(counts: Counts) -> Group:
    most = max(counts.bowers, counts.expected_bowers, 1)
    bars = (
        Bar("Dealt to you", f"{counts.bowers:,}", counts.bowers / most),
        Bar("Expected", f"{counts.expected_bowers:,.1f}", counts.expected_bowers / most),
    )
    return Group((Heading("Bowers of the upcard’s suit"), *bars), "bars")
