"""A named set of rules, and the stored list of them. docs/formats.md describes its text.

static/js/start/rule-sets.js reads the same list, to show it before Python is up.
"""

import json
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import urlencode

from euchre3.engine.rules import Rules
from euchre3.formats.fields import build, field, read_versioned
from euchre3.session.setup import MAX_RULES_NAME
from euchre3.storage.store import Entries, Store, StoreRow, json_list
from euchre3.storage.stored_value import StoredValue

VERSION, KEY = 1, "rule-sets"
NEWER = "Your rules were saved by a newer version of the game. Reload to change them."
NO_ROOM = "The browser’s storage is full or blocked, so this lasts only until you leave."


class RuleSet(NamedTuple):
    """House rules that the player has saved under a name."""

    name: str
    game: str
    rules: dict[str, str]
    """The word for each house rule that isn't standard in this game, by its keyword."""

    @classmethod
    def of(cls, name: str, rules: Rules) -> "RuleSet":
        return cls(name, rules.game, rules.differences())

    def playable(self) -> Rules | None:
        """Return the rules to deal by, or None if this release lacks the game or a house rule."""
        with suppress(ValueError):
            return Rules.from_words(self.game, self.rules)
        return None

    def link(self, home: str) -> str:
        """Return an address that deals a game by these rules, and offers to save them."""
        return f"{home}?{urlencode({'game': self.game, **self.rules, 'name': self.name})}"


def _read(text: str) -> list[RuleSet]:
    """Read the stored list, skipping any damaged set so that the others aren't lost with it."""
    sets = []
    for item in field(read_versioned(text, VERSION), "sets", list):
        with suppress(ValueError):
            sets.append(build(RuleSet, item))
    return sets


def _write(sets: list[RuleSet]) -> str:
    return json.dumps({"version": VERSION, "sets": [each._asdict() for each in sets]})


class SavedRuleSets(StoredValue[list[RuleSet]]):
    """The player's sets, newest first. Names that differ only in case count as the same."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, KEY, _read, _write, [])

    def named(self, name: str) -> RuleSet | None:
        return next((each for each in self.get() if each.name.lower() == name.lower()), None)

    def name_for(self, name: str, rules: Rules) -> str:
        """Return this name, with a number after it if other rules are already saved under it."""
        free, number = name, 1
        while (taken := self.named(free)) and taken.playable() != rules:
            number += 1
            suffix = f" ({number})"
            free = name[: MAX_RULES_NAME - len(suffix)] + suffix
        return free

    def add(self, new: RuleSet) -> str:
        """Save a set at the top of the list. Return what went wrong, or ""."""
        return self._save([new, *self.get()])

    def replace(self, name: str, new: RuleSet | None) -> str:
        """Put `new` in place of the named set, or delete that. Return what went wrong, or ""."""
        sets = (new if each.name == name else each for each in self.get())
        return self._save([each for each in sets if each])

    def _save(self, sets: list[RuleSet]) -> str:
        if self.newer:
            return NEWER
        self.set(sets)
        return NO_ROOM if self.refused else ""


def _entry_name(item: Any) -> str:
    """Check a set from an imported file, and return its name in lower case."""
    return build(RuleSet, item).name.lower()


def _keep_both(ours: Entries, theirs: Entries) -> Entries:
    """Add an imported file's sets, with a number after any name that other rules have here."""
    merged = dict(ours)
    for new in theirs.values():
        for number in count(1):
            name = new["name"] if number == 1 else f"{new['name']} ({number})"
            kept = merged.setdefault(name.lower(), new | {"name": name})
            if (kept["game"], kept["rules"]) == (new["game"], new["rules"]):
                break
    return merged


STORE = StoreRow(
    KEY, "house rules", json_list(VERSION, "sets", dict, _entry_name)._replace(merge=_keep_both)
)
