"""Stores drawings of the tables that Continue and Deal lead to, to show while Python starts.

static/js/table/picture.js reads them, and docs/formats.md describes them.
"""

import json
from contextlib import suppress

from euchre3.app.app import App
from euchre3.app.game_saver import OFFERED
from euchre3.app.screen import Responder
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.features.table.html import picture
from euchre3.features.table.known_games import is_first_deal, is_known
from euchre3.features.table.session import Session
from euchre3.formats.fields import read_json
from euchre3.session.host import Host
from euchre3.session.settings import SWITCHES
from euchre3.session.setup import Setup
from euchre3.storage.save import Save
from euchre3.storage.saved_games import SaveEntry

CONTINUE, DEAL = "picture:continue", "picture:deal"


class Pictures(Responder):
    """The service that keeps both pictures up to date.

    Each is stored with a stamp: the settings and the game that it was drawn for.
    """

    def __init__(self, app: App) -> None:
        self._app, self._page = app, app.page
        self.on_table: tuple[Save, SaveEntry] | None = None
        """The game that is being played here, which saves reading it from storage."""
        self.draw_soon()

    def draw_soon(self) -> None:
        self._page.when_idle(self._draw)

    def settings_changed(self) -> None:
        self.draw_soon()

    def page_hidden(self) -> None:
        self._draw()

    def _draw(self) -> None:
        """Draw whichever of the two pictures is out of date."""
        if self._page.embed:
            return
        form = self._page.form()
        setup, save = Setup.from_form(form), self._game_to_continue()
        seats = {*setup.rules.seats, *(save.game.rules.seats if save else ())}
        per_seat = (f"{name}{seat}" for name in ("seat", "name", "face") for seat in sorted(seats))
        looks = {name: form.get(name) for name in (*SWITCHES, *per_seat)}

        if save is None:
            self._page.store.remove(CONTINUE)
        else:
            stamp = {"settings": looks, "game": save.id, "revision": save.revision}
            stamp["primer"] = is_first_deal(self._page.store, save)
            if not self._is_current(CONTINUE, stamp):
                self._store(CONTINUE, stamp, save)

        house_rules = (f"{form.get('game')}.{keyword}" for keyword in HOUSE_RULES)
        choices = {name: form.get(name) for name in ("game", "level", "ruthless", *house_rules)}
        stamp = {"settings": looks | choices, "primer": not is_known(self._page.store, setup.rules)}
        if not self._is_current(DEAL, stamp):
            save = setup.deal()
            self._store(DEAL, stamp | {"game": save.id, "save": save.to_text()}, save)

    def _game_to_continue(self) -> Save | None:
        if self.on_table:
            save, entry = self.on_table
            if save.game.winner is None and not entry.changed_in_another_tab:
                return save
        with suppress(ValueError):
            for header, entry in self._app.saver.saved_games.headers():
                if header.kind in OFFERED and not header.finished:
                    return entry.read()
        return None

    def _is_current(self, key: str, stamp: dict[str, object]) -> bool:
        with suppress(ValueError):
            stored = read_json(self._page.store.get(key) or "")
            wanted = stamp | {"release": self._page.release}
            return isinstance(stored, dict) and all(stored.get(k) == v for k, v in wanted.items())
        return False

    def _store(self, key: str, stamp: dict[str, object], save: Save) -> None:
        """Draw and store a picture. Among friends a new Session shows no hand, so nor does this."""
        session = Session.at_home(Host(save), self._app.settings)
        session.ui = session.ui._replace(is_new_game=bool(stamp["primer"]))
        stored = stamp | {"release": self._page.release, "regions": picture(session.scene())}
        if not self._page.store.set(key, json.dumps(stored)):
            self._page.store.remove(key)
