"""Words a night's tables and rounds."""

from collections.abc import Iterable
from datetime import datetime

from euchre3.engine.phrase import Phrase, say, typed_name
from euchre3.features.night.model import Night, NightTable
from euchre3.features.night.standings import rounds_scored
from euchre3.words.voice import count, listed

TITLE = "Euchre night"


def named(night: Night, players: Iterable[int]) -> Phrase:
    """Name some players, as in "Pat and Lee"."""
    return listed([typed_name(night.names[player]) for player in players])


def sides(night: Night, table: NightTable) -> list[tuple[Phrase, str]]:
    """Return each side's names with its points, which are "" until the table is finished."""
    points = table.result.points
    return [
        (named(night, (table.players[s] for s in team)), str(points[team[0]]) if points else "")
        for team in table.rules.seating.teams
    ]


def length(table: NightTable) -> str:
    """Say what a table plays, as in "8 hands", "9 hands of Exchange" or "Exchange to 10"."""
    at_four = table.rules.seating.has_partners
    if table.hands:
        return count(table.hands, "hand") + ("" if at_four else f" of {table.rules.title}")
    return f"{'Game' if at_four else table.rules.title} to {table.rules.target}"


def sitting_out(night: Night, index: int) -> Phrase:
    """Say who sits out of the round at this index, or return an empty phrase."""
    out = night.rounds[index].seats.out
    return say("{} {} out.", named(night, out), "sit" if out[1:] else "sits") if out else say("")


def round_title(night: Night, index: int) -> str:
    return f"Round {index + 1} of {len(night.rounds)}"


def standings_title(night: Night) -> str:
    scored = rounds_scored(night)
    if night.is_over:
        return "Final standings"
    is_whole = scored and not night.rounds[scored - 1].waiting_for
    return f"After round {scored}" if is_whole else "Standings so far"


def dated_title(night: Night) -> str:
    """Head something that leaves the device, as in "Euchre night, March 4, 2027"."""
    when = datetime.fromisoformat(night.started)
    return f"{TITLE}, {when:%B} {when.day}, {when.year}"
