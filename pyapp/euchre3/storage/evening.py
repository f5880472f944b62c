"""The evening's tally: who has won how many of the games that these same players just played."""

import json
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from euchre3.formats.fields import NewerFormat, field, read_json, version_of
from euchre3.storage.save import GameKind, Save
from euchre3.storage.store import Store

VERSION, KEY = 1, "evening"
LENGTH = timedelta(hours=8)
_LONGEST = 1_000_000
_DAYTIME = range(4, 17)


class Evening(NamedTuple):
    wins: tuple[int, ...]
    """By seat, in the games before this one."""
    daytime: bool


class _Win(NamedTuple):
    game: str
    at: datetime
    names: list[str]
    winner: str


def _wins(store: Store) -> Iterator[_Win]:
    """It is only a tally, so one that can't be read starts again."""
    with suppress(ValueError, TypeError):
        data = read_json(store.get(KEY) or "", _LONGEST)
        version_of(data, VERSION)
        for game, at, names, winner in field(data, "wins", list):
            yield _Win(game, datetime.fromisoformat(at).replace(tzinfo=None), names, winner)


def _names(save: Save) -> list[str]:
    return sorted(player.name for player in save.players)


def _played(save: Save) -> datetime:
    return datetime.fromisoformat(save.played).replace(tzinfo=None)


def note_win(store: Store, save: Save) -> None:
    if save.game.winner is None or save.kind is GameKind.PRACTICE:
        return
    now = _played(save)
    wins = [win for win in _wins(store) if now - win.at < LENGTH and win.game != save.id]
    wins.append(_Win(save.id, now, _names(save), save.players[save.game.winner].name))
    _write(store, wins)


def forget_wins(store: Store, games: Collection[str]) -> None:
    """Take the games with these ids out of the tally."""
    wins = list(_wins(store))
    if any(win.game in games for win in wins):
        _write(store, [win for win in wins if win.game not in games])


def _write(store: Store, wins: list[_Win]) -> None:
    """Store the tally, unless a newer release's is there."""
    try:
        version_of(read_json(store.get(KEY) or "", _LONGEST), VERSION)
    except ValueError as error:
        if isinstance(error, NewerFormat):
            return
    rows = [(win.game, win.at.isoformat(), win.names, win.winner) for win in wins]
    store.set(KEY, json.dumps({"version": VERSION, "wins": rows}))


def evening_of(store: Store, save: Save) -> Evening | None:
    if save.kind is GameKind.PRACTICE:
        return None
    now = datetime.now() if save.game.winner is None else _played(save)
    winners = [
        win.winner
        for win in _wins(store)
        if win.game != save.id and win.names == _names(save) and now - LENGTH < win.at <= now
    ]
    return Evening(tuple(winners.count(p.name) for p in save.players), now.hour in _DAYTIME)
