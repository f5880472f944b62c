"""Says who a name stands for, and adds up each person's record from the games that are stored.

No counter is kept, so a record stays right when a game is corrected, removed or imported twice. A
game keeps its names as they were typed. All that is stored here is a list of changes to names.
"""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from euchre3.engine.board import Contract
from euchre3.engine.players import GAP, MAX_NAME, clean_name, name_key
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import Outcome, outcome_of
from euchre3.engine.seating import Seat
from euchre3.storage.store import Store, StoreRow, json_list
from euchre3.storage.stored_value import stored_entries

VERSION, KEY = 1, "people"
_UNNAMED = re.compile(r"(you|player\d)?")


class PersonRecord(NamedTuple):
    """What one person did in some finished games."""

    games: int = 0
    wins: int = 0
    calls: int = 0
    """This counts the person's own calls, and not a partner's."""
    made: int = 0
    loners: int = 0
    """This counts the hands in which they went alone and took all five tricks."""
    euchres: int = 0
    """This counts the hands in which their side euchred the caller."""

    @classmethod
    def sum(cls, records: Iterable["PersonRecord"]) -> "PersonRecord":
        return cls(*map(sum, zip(*records, strict=True)))

    @classmethod
    def of_game(
        cls,
        rules: Rules,
        seat: Seat,
        winner: Seat | None,
        hands: Iterable[tuple[Contract, int]],
    ) -> "PersonRecord":
        """Count a seat's finished game from each called hand's contract and tricks."""
        records = [cls(games=1, wins=winner in rules.seating.team_of(seat))]
        for contract, tricks in hands:
            outcome = outcome_of(rules, contract, tricks)
            if seat == contract.maker:
                loner = contract.alone and outcome is Outcome.MARCH
                records.append(cls(calls=1, made=outcome.made, loners=loner))
            elif seat in contract.defenders:
                records.append(cls(euchres=not outcome.made))
        return cls.sum(records)


class GameResult(NamedTuple):
    """One game, wherever it was played. An unfinished one has names, with empty records."""

    started: str
    """This is when its names were given, as a local time in ISO 8601, or "" if it isn't known."""
    place: str
    """This heads its part of a person's record, as in "Score pad"."""
    records: dict[str, PersonRecord]
    """These are by name, as it was typed."""


class NameChange(NamedTuple):
    """A person was renamed, merged into another, or removed.

    It applies to the games that were started by then, so that the old name is free for someone
    else. A merge applies to later games too, since a friend goes on typing the same nickname.
    """

    at: str
    old: str
    new: str
    """This is "" for a removal."""
    merged: bool = False

    @property
    def id(self) -> str:
        return f"{self.at} {self.old}"


class Person(NamedTuple):
    """Someone who is named in a stored game."""

    name: str
    last_played: str
    records: dict[str, PersonRecord]
    """These are by the place where the games were played."""

    @property
    def record(self) -> PersonRecord:
        return PersonRecord.sum(self.records.values())


STORE = StoreRow(
    KEY, "changes to names", json_list(VERSION, "changes", NameChange, lambda change: change.id)
)


def timestamp() -> str:
    return datetime.now().isoformat(timespec="microseconds")


def is_named(name: str) -> bool:
    """Return whether this is a person's name, and not a seat's default such as "Player 2"."""
    return not _UNNAMED.fullmatch(name_key(name))


def seat_name(name: str, everyone: Iterable[str]) -> str:
    """Return the name as it fits a seat on the screen, with "…" for whatever is left out.

    It keeps its ending too if its start could be someone else's.
    """
    if len(name) <= MAX_NAME:
        return name
    short = name[: MAX_NAME - 1].rstrip() + GAP
    if any(stands_for(short, other) for other in everyone if name_key(other) != name_key(name)):
        return clean_name(name)
    return short


def stands_for(seated: str, name: str) -> bool:
    """Return whether a seat's name is this one, either whole or as `seat_name` shortens it."""
    start, gap, end = map(name_key, seated.partition(GAP))
    key = name_key(name)
    is_shortened = gap and len(seated) <= MAX_NAME < len(name) and start
    return key == name_key(seated) or bool(
        is_shortened and key.startswith(start) and key.endswith(end)
    )


def name_changes(store: Store) -> list[NameChange]:
    """Return the stored changes, the earliest first."""
    return sorted(stored_entries(store, STORE).get().values(), key=lambda change: change.at)


def present_name(name: str, started: str, changes: Sequence[NameChange]) -> str:
    """Return what a player of a game that started then is called now, or "" if they are removed."""
    for change in changes:
        if name_key(name) == name_key(change.old) and (change.merged or started <= change.at):
            name, started = change.new, min(started, change.at)
    return name


def present_names(store: Store, names: Iterable[str], since: str) -> tuple[str, ...]:
    """Return what people who were named then are called now. A removed person keeps their name."""
    changes = name_changes(store)
    return tuple(present_name(name, since, changes) or name for name in names)


def names_to_store(
    store: Store, stored: Sequence[str], since: str, names: tuple[str, ...]
) -> tuple[tuple[str, ...], str]:
    """Return what to store so that a game shows these names, and a new date for them or else "".

    A name that wasn't edited stays as it was typed, so a rename can still be undone. But one that
    has been freed since then is now someone else's, and so the whole list is dated again.
    """
    kept = dict(zip(enumerate(present_names(store, stored, since)), stored, strict=True))
    typed = {name_key(name) for place, name in enumerate(names) if (place, name) not in kept}
    if any(name_key(c.old) in typed and since <= c.at for c in name_changes(store) if not c.merged):
        return names, timestamp()
    return tuple(kept.get((place, name), name) for place, name in enumerate(names)), ""


def _full_name(
    typed: str, started: str, seen: dict[str, str], changes: Sequence[NameChange]
) -> str:
    """Return the name that a seat's is short for, as it was then. `seen` dates every name."""
    if GAP not in typed:
        return typed
    earlier = [change for change in changes if change.at < started]
    names = (present_name(name, when, earlier) for name, when in seen.items())
    return next((name for name in names if GAP not in name and stands_for(typed, name)), typed)


def people_in(results: Iterable[GameResult], changes: Sequence[NameChange]) -> dict[str, Person]:
    """Return everyone by `name_key`, the latest to play first. A name keeps its first spelling."""
    people: dict[str, Person] = {}
    results = sorted(results, key=lambda result: result.started)
    seen: dict[str, str] = {}  # A name's date says who had it, since a rename frees it.
    for result in results:
        seen.update({name: result.started for name in result.records if name not in seen})
    seen.update({change.new: change.at for change in changes if change.new not in seen})
    for result in results:
        # Two names that were merged may have met in a game, which still counts once.
        named = {}
        for typed, record in sorted(result.records.items(), key=lambda item: item[1]):
            full = _full_name(typed, result.started, seen, changes)
            seen[full] = result.started
            if is_named(name := present_name(full, result.started, changes)):
                named[name_key(name)] = name, record
        for key, (name, record) in named.items():
            first_spelling, _, records = people.pop(key, Person(name, "", {}))
            records[result.place] = PersonRecord.sum(
                (records.get(result.place, PersonRecord()), record)
            )
            people[key] = Person(first_spelling, result.started, records)
    return dict(reversed(people.items()))
