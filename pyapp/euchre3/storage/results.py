"""Gathers the result of every game that has people in it, from wherever it is stored."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from importlib import import_module

from euchre3.engine.players import Player
from euchre3.formats.fields import field, read_json
from euchre3.storage.history import History, HistoryUnavailable
from euchre3.storage.people import GameResult, PersonRecord, is_named
from euchre3.storage.save import Save, SaveHeader
from euchre3.storage.statistics import FRIENDS, GameSummary, counted
from euchre3.storage.store import Store

SOURCES = ("euchre3.features.pad.stored", "euchre3.features.night.stored")
"""Each of these modules keeps games of its own, and yields them from `game_results(store)`."""
_BATCH = 50


def results_in_local_storage(store: Store, history: History) -> Iterator[GameResult]:
    """Yield the results from each of `SOURCES`, and the names in the unfinished saves."""
    for module in SOURCES:
        yield from import_module(module).game_results(store)
    for _, entry in history.saved_games.headers():
        with suppress(ValueError):
            names = dict.fromkeys(_names(entry.text or ""), PersonRecord())
            started = field(read_json(entry.text or ""), "started", datetime)
            yield GameResult(started.isoformat(), "", names)


async def results_in_history(history: History, summaries: list[GameSummary]) -> list[GameResult]:
    """Return the results of the finished games that count in the statistics."""
    games = {summary.id: summary for summary in counted(summaries)}
    for save in history.unarchived():
        if save.id in games and games[save.id].people is None:
            games[save.id] = games[save.id]._replace(people=_records(save))
    uncounted = [summary.id for summary in games.values() if summary.people is None]
    with suppress(HistoryUnavailable):  # What isn't stored is worked out again next time.
        for start in range(0, len(uncounted), _BATCH):
            await _count_people(history, uncounted[start : start + _BATCH], games)
    return [*map(_result, games.values())]


def _result(summary: GameSummary) -> GameResult:
    place = "With friends" if summary.level == FRIENDS else "Against bots"
    records = {
        name: PersonRecord(*row[: len(PersonRecord())])
        for name, row in (summary.people or {}).items()
    }
    return GameResult(summary.started, place, records)


async def _count_people(history: History, ids: list[str], games: dict[str, GameSummary]) -> None:
    """Add their people's records to these games' summaries, and store those, so it is done once."""
    for text in await history.database.saves(ids):
        await asyncio.sleep(0)
        with suppress(ValueError, KeyError):
            game_id = SaveHeader.from_text(text).id
            people = _records(Save.from_text(text)) if _names(text) else {}
            games[game_id] = games[game_id]._replace(people=people)
    with suppress(HistoryUnavailable):
        still_there = await history.archived_among(ids)
        await history.database.replace_summaries({i: games[i].to_text() for i in still_there})


def _names(save_text: str) -> list[str]:
    """Return the names of a save's people, without replaying it."""
    players = field(read_json(save_text), "players", list[Player])
    return [player.name for player in players if player.level is None and is_named(player.name)]


def _records(save: Save) -> dict[str, tuple[int, ...]]:
    game = save.game
    hands = [(h.board.contract, h.board.maker_tricks) for h in game.hands if h.board.contract]
    return {
        save.players[seat].name: PersonRecord.of_game(game.rules, seat, game.winner, hands)
        for seat in save.people
    }
