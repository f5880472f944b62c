"""Describes the stores that belong to no one feature: saved games and the settings.

Scripts write the settings, and Python reads them here only for Import.
"""

import json

from euchre3.formats.fields import read_versioned
from euchre3.storage.save import SaveHeader
from euchre3.storage.saved_games import ASIDE_PREFIX, GAME_PREFIX
from euchre3.storage.store import WHOLE, Contents, Entries, StoreRow, whole_text

SETTINGS_VERSION = 1


def _keep_later_save(ours: Entries, theirs: Entries) -> Entries:
    """Take the file's copy of a game only if it has more changes and was played no earlier."""
    if not ours:
        return theirs
    here, there = SaveHeader.from_text(ours[WHOLE]), SaveHeader.from_text(theirs[WHOLE])
    return theirs if there.revision > here.revision and there.played >= here.played else ours


def _read_settings(text: str) -> Entries:
    settings = read_versioned(text, SETTINGS_VERSION)
    return {name: value for name, value in settings.items() if isinstance(value, str)}


def _write_settings(settings: Entries) -> str:
    return json.dumps({"version": SETTINGS_VERSION, **settings})


GAMES = StoreRow(
    GAME_PREFIX,
    "unfinished game",
    whole_text(SaveHeader.from_text)._replace(merge=_keep_later_save),
    keep_damaged=True,
)
SET_ASIDE = StoreRow(ASIDE_PREFIX, "unreadable save", whole_text())
SETTINGS = StoreRow("settings", "settings", Contents(_read_settings, _write_settings))
