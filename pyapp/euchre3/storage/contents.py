"""Reads each kind of store as named entries, and says how two copies of it merge.

An entry is the smallest thing that an import brings or leaves: one setting, one drill, or the
whole score pad. docs/formats.md describes the stored texts.
"""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from euchre3.features.pad.slot import BLANK
from euchre3.features.pad.stored import Pad
from euchre3.features.practice import book
from euchre3.features.practice.drills import Drill, StoredDrills
from euchre3.formats.fields import field, read_json, version_of
from euchre3.storage.save import MAX_LENGTH, SaveHeader

Entries: TypeAlias = dict[str, Any]
_WHOLE = ""
"""The name of the only entry, in a store that can't be taken apart."""


def keep_ours(ours: Entries, theirs: Entries) -> Entries:
    """Add the entries that are missing here, and change none."""
    return ours | {name: entry for name, entry in theirs.items() if name not in ours}


class Contents(NamedTuple):
    read: Callable[[str], Entries]
    """Raises NewerFormat for a later release's text, and another ValueError for a damaged one."""
    write: Callable[[Entries], str]
    """Returns "" if there is nothing to store."""
    merge: Callable[[Entries, Entries], Entries] = keep_ours
    """Takes this device's entries, then the file's."""


def _whole_text(entries: Entries) -> str:
    return str(entries.get(_WHOLE, ""))


def _versioned(text: str, version: int) -> Any:
    data = read_json(text, MAX_LENGTH)
    version_of(data, version)
    return data


PLAIN_TEXT = Contents(lambda text: {_WHOLE: text} if text else {}, _whole_text)


def json_list(version: int, name: str, name_of: Callable[[Any], str]) -> Contents:
    """Describe JSON with one list, whose items `name_of` names or refuses with a ValueError."""

    def read(text: str) -> Entries:
        return {name_of(item): item for item in field(_versioned(text, version), name, list)}

    return Contents(read, lambda items: json.dumps({"version": version, name: [*items.values()]}))


def settings(version: int) -> Contents:
    def read(text: str) -> Entries:
        words = _versioned(text, version).items()
        return {name: word for name, word in words if isinstance(word, str)}

    return Contents(read, lambda words: json.dumps({"version": version, **words}))


def ask(version: int) -> Contents:
    """Describe Ask's fields, which tell of one hand and so are never mixed with another's."""

    def read(text: str) -> Entries:
        typed = field(_versioned(text, version), "typed", dict)
        return {_WHOLE: text} if any(typed.values()) else {}

    return Contents(read, _whole_text)


def rule_sets(version: int) -> Contents:
    return json_list(version, "sets", _rule_set_name)._replace(merge=_keep_both_rule_sets)


def _rule_set_name(rule_set: object) -> str:
    field(rule_set, "game", str)
    field(rule_set, "rules", dict)
    return str(field(rule_set, "name", str)).lower()


def _keep_both_rule_sets(ours: Entries, theirs: Entries) -> Entries:
    """Add the file's sets, with a number after any name that other rules have here."""
    merged = dict(ours)
    for new in theirs.values():
        for number in count(1):
            name = new["name"] if number == 1 else f"{new['name']} {number}"
            kept = merged.setdefault(name.lower(), new | {"name": name})
            if (kept["game"], kept["rules"]) == (new["game"], new["rules"]):
                break
    return merged


def dailies_seen(version: int) -> Contents:
    """Describe the daily deals seen. They merge in order of date, as the first ones are dropped."""
    contents = json_list(version, "seen", str)
    return contents._replace(merge=lambda ours, theirs: dict(sorted((theirs | ours).items())))


def game_of_win(win: object) -> str:
    match win:
        case [str(game), str(), list(), str()]:
            return game
    raise ValueError("Its “wins” are damaged.")


def _read_pad(text: str) -> Entries:
    pad = Pad.from_text(text)
    return {_WHOLE: text} if pad.begun or any(pad.names) or pad.before else {}


# A blank pad is written out, because an open tab keeps its pad when the key only goes missing.
SCORE_PAD = Contents(_read_pad, lambda entries: _whole_text(entries) or BLANK.to_text())


def _read_save(text: str) -> Entries:
    SaveHeader.from_text(text)
    return {_WHOLE: text}


def _keep_later_save(ours: Entries, theirs: Entries) -> Entries:
    """Take the file's copy of a game only if it has more changes and was played no earlier."""
    if not ours:
        return theirs
    here, there = SaveHeader.from_text(ours[_WHOLE]), SaveHeader.from_text(theirs[_WHOLE])
    return theirs if there.revision > here.revision and there.played >= here.played else ours


SAVED_GAME = Contents(_read_save, _whole_text, _keep_later_save)


def _practice_entries(stored: StoredDrills) -> Entries:
    """List the drills by position, and the counts of hands by game, in one mapping."""
    return {**stored.drills, **stored.hands_left}


def _practice_of(entries: Entries) -> StoredDrills:
    drills = {name: entry for name, entry in entries.items() if isinstance(entry, Drill)}
    return StoredDrills(drills, {name: n for name, n in entries.items() if name not in drills})


PRACTICE = Contents(
    lambda text: _practice_entries(StoredDrills.from_text(text)),
    lambda entries: _practice_of(entries).to_text(),
    lambda ours, theirs: _practice_entries(book.merged(_practice_of(ours), _practice_of(theirs))),
)
