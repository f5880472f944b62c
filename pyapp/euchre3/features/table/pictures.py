"""Draws the tables for Continue and for the next Deal, which the shell shows while Python starts.

static/js/table/picture.js reads them, and docs/formats.md describes them.
"""

import json
from contextlib import suppress

from euchre3.app.page import Page
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.features.table.session import Session
from euchre3.formats.fields import read_json
from euchre3.session.host import Host
from euchre3.session.settings import SWITCHES, Settings
from euchre3.session.setup import Setup
from euchre3.storage.save import MAX_LENGTH, GameKind, Save
from euchre3.storage.saved_games import SavedGames

PICTURES = CONTINUE, DEAL = ("picture:continue", "picture:deal")
OFFERED = (GameKind.OWN, GameKind.LINK, GameKind.DAILY)
"""The kinds of game that Continue offers."""
_LOOKS = (*SWITCHES, *(f"{name}{seat}" for name in ("seat", "name", "face") for seat in range(3)))
"""The settings that can change how a table is drawn."""


def draw_ahead(page: Page, saved_games: SavedGames, on_the_table: Save | None) -> None:
    """Whichever of the two pictures is out of date."""
    form = page.form()
    looks = {name: form.get(name) for name in _LOOKS}
    save = on_the_table if on_the_table and on_the_table.game.winner is None else None
    for header, entry in saved_games.headers() if save is None else ():
        if header.kind in OFFERED and not header.finished:
            with suppress(ValueError):
                save = entry.read()
            break
    if save is None:
        page.store.remove(CONTINUE)
    else:
        stamp = {"settings": looks, "game": save.id, "revision": save.revision}
        if not _is_current(page, CONTINUE, stamp):
            _store(page, CONTINUE, stamp, save)

    choices = (
        "game",
        "level",
        "ruthless",
        *(f"{form.get('game')}.{keyword}" for keyword in HOUSE_RULES),
    )
    stamp = {"settings": looks | {name: form.get(name) for name in choices}}
    if not _is_current(page, DEAL, stamp):
        save = Setup.from_form(form).deal()
        _store(page, DEAL, stamp | {"game": save.id, "save": save.to_text()}, save)


def _is_current(page: Page, key: str, stamp: dict[str, object]) -> bool:
    with suppress(ValueError):
        stored = read_json(page.store.get(key) or "", MAX_LENGTH)
        wanted = stamp | {"release": page.release}
        return isinstance(stored, dict) and all(stored.get(k) == v for k, v in wanted.items())
    return False


def _store(page: Page, key: str, stamp: dict[str, object], save: Save) -> None:
    """A new Session shows no hand among friends, so neither does its picture."""
    scene = Session.at_home(Host(save), Settings.from_form(page.form())).scene()
    picture = stamp | {"release": page.release, "regions": page.picture(scene)}
    if not page.store.set(key, json.dumps(picture)):
        page.store.remove(key)
