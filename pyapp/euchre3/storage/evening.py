"""Counts the games that each of the same players has won in the last few hours."""

from datetime import datetime, timedelta
from typing import NamedTuple

from euchre3.engine.players import name_key
from euchre3.engine.seating import Seat
from euchre3.storage.save import GameKind, Save, local_time
from euchre3.storage.store import RemovedGames, Store, StoreRow, json_list
from euchre3.storage.stored_value import stored_entries

VERSION, KEY = 1, "evening"
LENGTH = timedelta(hours=8)
_DAYTIME_HOURS = range(4, 17)


class Evening(NamedTuple):
    """The games won before the one on the table."""

    wins: tuple[int, ...]
    """There is a count for each seat, and partners have the same one."""
    daytime: bool
    """If true, the screen says "today" instead of "tonight"."""


class _Win(NamedTuple):
    """One finished game, as it is stored."""

    game: str
    at: datetime
    names: list[str]
    """These name the teams, so that a change of partners starts a new count."""
    winner: str


def note_win(store: Store, save: Save) -> None:
    """Record who won this game, and drop the wins that are too old. Practice doesn't count."""
    if save.game.winner is None or save.kind is GameKind.PRACTICE:
        return
    stored, now = stored_entries(store, STORE), local_time(save.played)
    recent = {game: win for game, win in stored.get().items() if now - win.at < LENGTH}
    winner = _team_name(save, save.game.winner)
    stored.set(recent | {save.id: _Win(save.id, now, _names(save), winner)})


def evening_of(store: Store, save: Save) -> Evening | None:
    """Return what this game's players won before it, or None if it is only practice."""
    if save.kind is GameKind.PRACTICE:
        return None
    now = datetime.now() if save.game.winner is None else local_time(save.played)
    teams = {*map(_people, _names(save))}
    winners = [
        _people(win.winner)
        for win in stored_entries(store, STORE).get().values()
        if win.game != save.id
        and now - LENGTH < win.at <= now
        and {*map(_people, win.names)} == teams
    ]
    wins = tuple(winners.count(_people(_team_name(save, seat))) for seat in save.game.rules.seats)
    return Evening(wins, now.hour in _DAYTIME_HOURS)


def _people(team_name: str) -> frozenset[str]:
    return frozenset(map(name_key, team_name.split(" + ")))


def _names(save: Save) -> list[str]:
    return sorted(_team_name(save, team[0]) for team in save.game.rules.seating.teams)


def _team_name(save: Save, seat: Seat) -> str:
    """Return the seat's name together with any partner's, as in "Hare + Pat"."""
    team = save.game.rules.seating.team_of(seat)
    return " + ".join(sorted(save.players[each].name for each in team))


async def _forget_wins(store: Store, removed: RemovedGames) -> None:
    stored = stored_entries(store, STORE)
    rest = {game: win for game, win in stored.get().items() if game not in removed.ids}
    if rest != stored.get():
        stored.set(rest)


STORE = StoreRow(
    KEY,
    "recent wins",
    json_list(VERSION, "wins", _Win, lambda win: win.game),
    forget_games=_forget_wins,
)
