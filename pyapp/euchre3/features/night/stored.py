"""Keeps each night under a key of its own in localStorage. docs/formats.md describes the text."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from euchre3.app.app import App
from euchre3.engine.players import MAX_FULL_NAME, clean_name
from euchre3.engine.rules import Rules
from euchre3.features.night.drafts import drop_drafts
from euchre3.features.night.model import MOST_HANDS, MOST_TARGET, Night, NightRound
from euchre3.features.night.round_length import GAMES_AT_THREE
from euchre3.features.night.rounds import FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS, table_sizes
from euchre3.formats.fields import build, field, json_data, read_versioned, require
from euchre3.storage.people import (
    GameResult,
    PersonRecord,
    names_to_store,
    present_names,
)
from euchre3.storage.store import Store, StoreRow, latest_text
from euchre3.storage.stored_value import StoredValue

VERSION, PREFIX = 1, "night:"
CANT_SAVE = "It can’t be saved, so keep this page open."
GONE = "That night is no longer here."


def write_night(night: Night | None) -> str:
    return json.dumps({"version": VERSION, **json_data(night)}, separators=(",", ":"))


def read_night(text: str) -> Night:
    """Read a night, or raise a ValueError that names what is wrong."""
    data = read_versioned(text, VERSION)
    night = build(Night, data)
    field(data, "started", datetime)
    build(datetime, night.named or night.started, "named")
    for game, words in night.house_rules.items():
        Rules.from_words(game, words)
    players = {*range(len(night.names))}
    require(
        FEWEST_PLAYERS <= len(night.here) == len(players & {*night.here}) <= MOST_PLAYERS, "here"
    )
    require(1 <= len(night.rounds) <= MOST_ROUNDS, "rounds")
    require(night.current in range(len(night.rounds)), "current")
    for each in night.rounds:
        _check_round(each, players)
    return night._replace(names=tuple(clean_name(name, MAX_FULL_NAME) for name in night.names))


def _check_round(each: NightRound, players: set[int]) -> None:
    seats, format, results = each
    require(
        FEWEST_PLAYERS <= len(seats.players) == len(players & {*seats.players}) <= MOST_PLAYERS,
        "seats",
    )
    require(
        tuple(map(len, seats.tables)) == table_sizes(len(seats.players), format.sit_out), "tables"
    )
    require(1 <= format.hands <= MOST_HANDS and 1 <= format.hands_at_three <= 30, "hands")
    require(0 <= format.target <= MOST_TARGET, "target")
    require(format.game_at_three in GAMES_AT_THREE, "game_at_three")
    require(len(results) == len(seats.tables), "results")
    for table, (points, loners, records, _) in zip(seats.tables, results, strict=True):
        require(len(points) in (0, len(table)) and all(abs(n) < 1000 for n in points), "points")
        require(len(points) < 4 or points[:2] == points[2:], "points")
        require(len(loners) == len(points) and min(loners, default=0) >= 0, "loners")
        require(len(records) in (0, len(points)), "records")


STORE = StoreRow(PREFIX, "Euchre night", latest_text(read_night), keep_damaged=True)


def game_results(store: Store) -> Iterator[GameResult]:
    """Yield each table of each night as one game, for people's records."""
    for night_id in store.names(PREFIX):
        with suppress(ValueError):
            night = read_night(store.get(PREFIX + night_id) or "")
            seated = {night.names[p] for each in night.rounds for p in each.seats.players}
            for records in (dict.fromkeys(sorted(seated), PersonRecord()), *_table_records(night)):
                yield GameResult(night.named or night.started, "Nights", records)


def _table_records(night: Night) -> Iterator[dict[str, PersonRecord]]:
    for seats, _, results in night.rounds:
        for table, result in zip(seats.tables, results, strict=True):
            yield {
                night.names[player]: result.records[seat]
                if result.records
                else PersonRecord(1, result.won(seat), loners=result.loners[seat])
                for seat, player in enumerate(table if result.points else ())
            }


class StoredNights:
    """Every night, which all tabs share. A change is always made to the latest stored copy."""

    def __init__(self, app: App) -> None:
        self._store = app.page.store
        self._values: dict[str, StoredValue[Night | None]] = {}

    def _value(self, night_id: str) -> StoredValue[Night | None]:
        if night_id not in self._values:
            key = PREFIX + night_id
            self._values[night_id] = StoredValue(self._store, key, read_night, write_night, None)
        return self._values[night_id]

    def ids(self) -> list[str]:
        """Return the id of every night, the latest first."""
        return sorted(self._store.names(PREFIX), reverse=True)

    def get(self, night_id: str) -> Night | None:
        """Return a night with its names as they were typed, or None if it can't be read."""
        night = self._value(night_id).get()
        return night and night._replace(id=night_id)

    def renamed(self, night: Night) -> Night:
        """Return the night with its people's present names. A removed person keeps theirs."""
        since = night.named or night.started
        return night._replace(names=present_names(self._store, night.names, since))

    def with_names(self, night: Night, names: tuple[str, ...]) -> Night:
        """Return a stored night, changed so that `renamed` gives it these names."""
        names, named = names_to_store(self._store, night.names, night.named or night.started, names)
        return night._replace(names=names, named=named or night.named)

    def problem(self, night_id: str) -> str:
        """Say why a night can't be read, or that its last change couldn't be stored."""
        value = self._value(night_id)
        if value.get() is None:
            return f"That night can’t be opened. {value.error}" if value.error else GONE
        return CANT_SAVE if value.refused else ""

    def write(self, night: Night) -> None:
        changed = max(int(time.time() * 1000), night.changed + 1)
        self._value(night.id).set(night._replace(changed=changed))

    def remove(self, night_id: str) -> None:
        self._store.remove(PREFIX + night_id)
        drop_drafts(self._store, night_id)
