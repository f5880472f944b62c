"""Keeps what is filled in on a night's forms, so that neither Back nor a reload loses any of it."""

import json
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from euchre3.app.intents import Intent
from euchre3.features.night.model import Format, Night, NightTable
from euchre3.formats.fields import build, read_versioned
from euchre3.storage.store import Store
from euchre3.storage.stores import write_making_room

VERSION, PREFIX = 1, "night-form:"
Form = TypeVar("Form")


class DiscardDraft(Intent):
    """Puts the form back to what is saved."""


class FormDraft(Generic[Form]):
    """The edits to one form. They lapse if what they were made to is changed somewhere else."""

    def __init__(self, store: Store, name: str, saved: Form) -> None:
        """`saved` is what the form shows with no edits."""
        self._store, self._key, self.saved = store, PREFIX + name, saved

    @property
    def form(self) -> Form:
        with suppress(ValueError):
            data = read_versioned(self._store.get(self._key) or "", VERSION)
            if build(type(self.saved), data.get("saved")) == self.saved:
                return build(type(self.saved), data.get("form"))
        return self.saved

    @property
    def has_edits(self) -> bool:
        return self.form != self.saved

    def keep(self, form: Form) -> None:
        text = json.dumps({"version": VERSION, "saved": self.saved, "form": form})
        write_making_room(self._store, self._key, text)

    def drop(self) -> None:
        self._store.remove(self._key)


class PlayersForm(NamedTuple):
    names: tuple[str, ...]
    here: tuple[int, ...]
    rounds: int
    format: Format
    arriving: str = ""


class TotalsForm(NamedTuple):
    points: tuple[str, ...]
    """These are as typed, by side."""
    loners: tuple[int, ...]
    """These go by seat."""


def players_draft(store: Store, night: Night) -> FormDraft[PlayersForm]:
    """Return the changes to come, for a night that has its people's present names."""
    saved = PlayersForm(night.names, night.here, len(night.rounds), night.rounds[-1].format)
    return FormDraft(store, f"{night.id} players", saved)


def totals_draft(store: Store, night_id: str, table: NightTable) -> FormDraft[TotalsForm]:
    """Return a table's totals. They belong to its players, so a new seating doesn't get them."""
    (points, loners, *_), seating = table.result, table.rules.seating
    typed = tuple(str(points[team[0]]) if points else "" for team in seating.teams)
    saved = TotalsForm(typed, loners or seating.no_points)
    return FormDraft(store, f"{night_id} {table.round} {table.players}", saved)


def drop_drafts(store: Store, night_id: str) -> None:
    for name in store.names(f"{PREFIX}{night_id} "):
        store.remove(f"{PREFIX}{night_id} {name}")
