"""Describes the stores that belong to no one feature: saved games, settings and sets of rules.

Scripts write the last two, and Python reads them here only for Import.
"""

import json
from itertools import count
from typing import Any, NamedTuple

from euchre3.formats.fields import build, read_versioned
from euchre3.storage.save import SaveHeader
from euchre3.storage.saved_games import ASIDE_PREFIX, GAME_PREFIX
from euchre3.storage.store import WHOLE, Contents, Entries, StoreRow, json_list, whole_text

_SETTINGS_VERSION, _RULE_SETS_VERSION = 1, 1


class _RuleSet(NamedTuple):
    """House rules that the player has saved under a name."""

    name: str
    game: str
    rules: dict[str, str]


def _keep_later_save(ours: Entries, theirs: Entries) -> Entries:
    """Take the file's copy of a game only if it has more changes and was played no earlier."""
    if not ours:
        return theirs
    here, there = SaveHeader.from_text(ours[WHOLE]), SaveHeader.from_text(theirs[WHOLE])
    return theirs if there.revision > here.revision and there.played >= here.played else ours


def _read_settings(text: str) -> Entries:
    settings = read_versioned(text, _SETTINGS_VERSION)
    return {name: value for name, value in settings.items() if isinstance(value, str)}


def _write_settings(settings: Entries) -> str:
    return json.dumps({"version": _SETTINGS_VERSION, **settings})


def _rule_set_name(rule_set: Any) -> str:
    """Check a set of rules, and return its name in lower case."""
    return build(_RuleSet, rule_set).name.lower()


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


GAMES = StoreRow(
    GAME_PREFIX,
    "unfinished game",
    whole_text(SaveHeader.from_text)._replace(merge=_keep_later_save),
    keep_damaged=True,
)
SET_ASIDE = StoreRow(ASIDE_PREFIX, "unreadable save", whole_text())
SETTINGS = StoreRow("settings", "settings", Contents(_read_settings, _write_settings))
RULE_SETS = StoreRow(
    "rule-sets",
    "house rules",
    json_list(_RULE_SETS_VERSION, "sets", dict, _rule_set_name)._replace(
        merge=_keep_both_rule_sets
    ),
)
