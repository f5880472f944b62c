"""Ranks a night's players, and says how the ranking was worked out."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from euchre3.engine.phrase import Phrase, joined, say, typed_name
from euchre3.features.night.model import Night
from euchre3.words.voice import listed

TIES = "Ties go to rounds won, then loners. Anyone still tied shares the place."
_MOST_NAMED = 4


class StandingsLine(NamedTuple):
    """One player's line in the standings. Points are in tenths, since an average has them."""

    place: int
    name: str
    rounds: tuple[int | None, ...]
    """These are the points in each round so far, or None where there are none to give."""
    sat_out: frozenset[int]
    won: int
    loners: int

    @property
    def total(self) -> int:
        return sum(filter(None, self.rounds))

    @property
    def rank(self) -> tuple[int, int, int]:
        return self.total, self.won, self.loners


def figure(tenths: int) -> str:
    """Write points that are in tenths, as in "7" or "6.5"."""
    return f"{tenths / 10:g}"


def rounds_scored(night: Night) -> int:
    """Count the rounds up to the last that has a result."""
    return max((n for n, each in enumerate(night.rounds, 1) if each.has_scores), default=0)


def standings(night: Night) -> list[StandingsLine]:
    """Return a line for everyone who has a seat in some round, from first place down."""
    rounds = night.rounds[: rounds_scored(night)]
    points: list[dict[int, int]] = [{} for _ in rounds]
    won, loners = Counter[int](), Counter[int]()
    for scored, each in zip(points, rounds, strict=True):
        for table, result in zip(each.seats.tables, each.results, strict=True):
            for seat, player in enumerate(table if result.points else ()):
                scored[player] = 10 * result.points[seat]
                won[player] += result.won(seat)
                loners[player] += result.loners[seat]
    lines = []
    for player in sorted({player for each in night.rounds for player in each.seats.players}):
        own = [scored[player] for scored in points if player in scored]
        out = {n for n, each in enumerate(rounds) if player in each.seats.out and each.has_scores}
        by_round = tuple(
            _average(own or scored.values()) if index in out else scored.get(player)
            for index, scored in enumerate(points)
        )
        name = night.names[player]
        lines.append(StandingsLine(0, name, by_round, frozenset(out), won[player], loners[player]))
    lines.sort(key=lambda line: line.name.casefold())
    lines.sort(key=lambda line: line.rank, reverse=True)
    ranks = [line.rank for line in lines]
    return [line._replace(place=ranks.index(line.rank) + 1) for line in lines]


def _average(tenths: Collection[int]) -> int:
    """Return the mean to the nearest tenth, with a half going up."""
    return (2 * sum(tenths) + len(tenths)) // (2 * len(tenths))


def verdict(night: Night, lines: Sequence[StandingsLine]) -> Phrase:
    """Say who leads or has won, and what broke a tie on points."""
    if not rounds_scored(night):
        return say("No scores are in yet.")
    leaders, top = [typed_name(line.name) for line in lines if line.place == 1], lines[0]
    if len(leaders) > 1:
        who = listed(leaders) if len(leaders) <= _MOST_NAMED else f"{len(leaders)} players"
        do = "share the win" if night.is_over else "are tied for the lead"
        return say("{} {} with {}.", who, do, figure(top.total))
    how = ", on loners" if top.won == lines[1].won else ", on rounds won"
    does = "wins" if night.is_over else "leads"
    tied = top.total == lines[1].total
    return say("{} {} with {}{}.", leaders[0], does, figure(top.total), how * tied)


def notes(night: Night, lines: Sequence[StandingsLine]) -> list[Phrase]:
    """Say how ties, rounds out and missed rounds count."""
    rounds, said = night.rounds[: rounds_scored(night)], [say(TIES)]
    if any(line.sat_out for line in lines):
        said.append(
            say(
                "* Sitting out scores your own average, which moves as you play. Until you have "
                "played, it is the room’s."
            )
        )
    missed = []
    for player in sorted({player for each in night.rounds for player in each.seats.players}):
        if gone := [n for n, each in enumerate(rounds, 1) if player not in each.seats.players]:
            missed.append(say("{} missed {}.", typed_name(night.names[player]), _numbered(gone)))
    if missed:
        said.append(joined(("A missed round scores nothing.", *missed)))
    return said


def not_in_yet(night: Night) -> str:
    """Say which tables the standings lack, or return "" if they lack none."""
    waiting = [
        f"{_numbered([index + 1 for index in each.waiting_for], 'table')} of round {number}"
        if each.has_scores
        else f"round {number}"
        for number, each in enumerate(night.rounds[: rounds_scored(night)], 1)
        if each.waiting_for
    ]
    return f"Not in yet: {'; '.join(waiting)}." if waiting else ""


def _numbered(numbers: Sequence[int], noun: str = "round") -> str:
    """Word some numbers, as in "round 2", "rounds 1 and 3" or "rounds 4 to 8"."""
    if len(numbers) > 2 and all(after == before + 1 for before, after in pairwise(numbers)):
        return f"{noun}s {numbers[0]} to {numbers[-1]}"
    return f"{noun}{'s' * (len(numbers) > 1)} {listed([*map(str, numbers)])}"
