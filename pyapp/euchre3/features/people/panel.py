"""Shows everyone's games and wins, and one person's record with the ways to change their name."""

from datetime import date
from typing import TypeAlias, assert_never

from euchre3.app import routes
from euchre3.app.blocks import (
    Block,
    Buttons,
    Details,
    Field,
    Grid,
    Group,
    Heading,
    PanelScene,
    Stress,
    Text,
)
from euchre3.app.context import Context
from euchre3.app.controls import Button, Portrait
from euchre3.app.intents import Intent, Typed
from euchre3.app.panel import Panel
from euchre3.app.people import all_results, name_picker
from euchre3.engine.phrase import Phrase, say, typed_name
from euchre3.engine.players import MAX_FULL_NAME, clean_name, name_key
from euchre3.features.people.saved_names import replace_saved_name
from euchre3.storage import people
from euchre3.storage.people import GameResult, NameChange, Person, PersonRecord
from euchre3.storage.stored_value import stored_entries
from euchre3.words.games import day
from euchre3.words.voice import count

NOBODY_YET = (
    "Nobody yet. Type your names on the score pad, for a Euchre night, in Pass and play or at a "
    "table with friends, and each of you gets a record here."
)
CANT_SAVE = "Changes to names can’t be saved just now."
_TERMS = (
    "A loner is all five tricks alone. A euchre is a hand in which their side set the caller. Only "
    "finished games count."
)


class OpenPerson(Intent):
    """Shows one person's record."""

    name: str


class TypeNewName(Typed):
    """Its value is the name that was typed for the person on show."""


class RenamePerson(Intent):
    """Gives the person on show the typed name, or asks about merging if that is someone else's."""


class AskToMerge(Intent):
    """Asks whether the person on show is the same as this one. With no name, it stops asking."""

    name: str = ""


class ChangePerson(Intent):
    """Merges the person on show into this one, or with no name takes them off the list."""

    into: str = ""


class UndoNameChange(Intent):
    """Takes back the change that has this id."""

    change: str


PeopleIntent: TypeAlias = (
    OpenPerson | TypeNewName | RenamePerson | AskToMerge | ChangePerson | UndoNameChange
)


class PeoplePanel(Panel):
    """The list of people. One person's page is a step inside it, which Back leaves."""

    def __init__(self, context: Context, _: routes.People) -> None:
        self._context, self._stored = context, stored_entries(context.page.store, people.STORE)
        self._results: list[GameResult] | None = None
        self._people: dict[str, Person] = {}
        self._shown = self._typed = self._merging_into = ""
        self._just_changed: NameChange | None = None
        self.storage_changed()
        if context.within:  # A reload has forgotten whose page it was.
            context.back()

    def storage_changed(self) -> None:
        self._context.start(self._load())

    async def _load(self) -> None:
        self._results = await all_results(self._context.app)
        self._count()
        self._context.redraw()

    @property
    def _changes(self) -> list[NameChange]:
        return people.name_changes(self._context.page.store)

    @property
    def _names(self) -> list[str]:
        return [person.name for person in self._people.values()]

    @property
    def _person(self) -> Person | None:
        return self._people.get(name_key(self._shown)) if self._context.within else None

    def _count(self) -> None:
        self._people = people.people_in(self._results or (), self._changes)

    def press(self, intent: PeopleIntent) -> None:
        match intent:
            case OpenPerson(name):
                self._shown, self._typed, self._merging_into = name, name, ""
                if not self._context.within:
                    self._context.push(routes.Within())
            case TypeNewName(name):
                self._typed, self._merging_into = name, ""
            case RenamePerson():
                self._rename(clean_name(self._typed, MAX_FULL_NAME))
            case AskToMerge(name):
                self._merging_into = name
            case ChangePerson(name):
                self._change(name, merged=bool(name))
            case UndoNameChange(change):
                self._undo(change)
            case _:
                assert_never(intent)

    def _rename(self, name: str) -> None:
        key = name_key(people.present_name(name, people.timestamp(), self._changes))
        if key in self._people and key != name_key(self._shown):
            self._merging_into = self._people[key].name
        elif people.is_named(name) and name != self._shown:
            self._change(name)

    def _change(self, new: str, *, merged: bool = False) -> None:
        """Store a change to the person on show, and go back to the list, which can undo it."""
        if person := self._person:
            # It must come after all that it applies to, even if a clock was ahead for those.
            at = max(people.timestamp(), person.last_played, *(c.at for c in self._changes))
            self._just_changed = change = NameChange(at, person.name, new, merged)
            self._stored.set(self._stored.get() | {change.id: change})
            if not merged:
                replace_saved_name(self._context.page, person.name, new, self._names)
            self._count()
            self._context.back()

    def _undo(self, change_id: str) -> None:
        changes = dict(self._stored.get())
        if change := changes.pop(change_id, None):
            self._stored.set(changes)
            if change.new and not change.merged:
                replace_saved_name(self._context.page, change.new, change.old, self._names)
            self._count()

    def scene(self) -> PanelScene:
        if person := self._person:
            return PanelScene(
                typed_name(person.name), (*_record(person), self._name_box(person)), "tall"
            )
        problem = Text(CANT_SAVE if self._stored.refused or self._stored.newer else "", "problem")
        if self._results is None:
            return PanelScene("People", (Text("Counting the games…", "status"),), "tall")
        blocks = _everyone([*self._people.values()]) if self._people else (Text(NOBODY_YET),)
        changes = self._changes
        if changes and changes[-1] == self._just_changed:
            blocks = (Group((_change_row(changes.pop()),), "outcome"), *blocks)
        if changes:
            blocks += (Details("Changes to names", tuple(map(_change_row, reversed(changes)))),)
        return PanelScene("People", (problem, *blocks), "tall")

    def _name_box(self, person: Person) -> Block:
        name, typed = typed_name(person.name), clean_name(self._typed, MAX_FULL_NAME)
        if into := self._merging_into:
            question = say(
                "Are {} and {} the same person? All their games will count for {}.",
                *(name, typed_name(into), typed_name(into)),
            )
            answers = (Button("Yes, merge", ChangePerson(into)), Button("No", AskToMerge()))
            return Group((Text(question, "status", "person-question"), *answers), "game-row asking")
        rename = RenamePerson() if people.is_named(typed) and typed != person.name else None
        field = Field(
            "person-name",
            "Name",
            self._typed,
            TypeNewName(),
            longest=MAX_FULL_NAME,
            enter=RenamePerson(),
        )
        others = [other for other in self._names if other != person.name]
        merge = (Heading("Merge with someone"), name_picker(others, AskToMerge)) if others else ()
        remove = Button(say("Remove {}", name), ChangePerson(), detail="Their games are kept")
        return Group(
            (Group((field, Button("Rename", rename)), "with-button"), *merge, Buttons((remove,)))
        )


def _won(person: Person) -> Phrase:
    games, wins, *_ = person.record
    if not games:
        return say("{} hasn’t finished a game yet.", typed_name(person.name))
    return say("{} has won {} of {}.", typed_name(person.name), f"{wins:,}", count(games, "game"))


def _everyone(everyone: list[Person]) -> tuple[Block, ...]:
    """List the people by wins, and then by fewest games."""
    ranked = sorted(everyone, key=lambda p: (-p.record.wins, not p.record.games, p.record.games))
    rows = tuple(map(_row, ranked))
    return (
        Text(Stress(_won(ranked[0]))),
        Grid(("Name", "Games", "Wins", "Loners", "Euchres"), rows),
        Text("Tap a name for the whole record, or to rename, merge or remove it.", "aside"),
    )


def _row(person: Person) -> tuple[Button | str, ...]:
    games, wins, _, _, loners, euchres = _figures(person.record)
    return Button(typed_name(person.name), OpenPerson(person.name)), games, wins, loners, euchres


def _record(person: Person) -> tuple[Block, ...]:
    """Show a person's record, with a column for each place where they have finished a game."""
    records = {place: record for place, record in sorted(person.records.items()) if record.games}
    columns = records | {"All": person.record} if len(records) > 1 else records
    figures = map(_figures, columns.values())
    rows = zip(("Games", "Wins", "Calls", "Calls made", "Loners", "Euchres"), *figures, strict=True)
    when = person.last_played and f"Last played: {day(person.last_played, date.today())}."
    words = Group((Text(Stress(_won(person))), Text(when, "aside")), "")
    lead = Group((Portrait(person.name[:1].upper()), words), "person latest", "person")
    table = Grid(("Record", *columns), tuple(rows))
    return (lead, table, Text(_TERMS, "aside")) if records else (lead,)


def _figures(record: PersonRecord) -> tuple[str, ...]:
    return tuple(f"{number:,}" for number in record)


def _change_row(change: NameChange) -> Block:
    old, new = typed_name(change.old), typed_name(change.new)
    template = "{} was merged with {}." if change.merged else "{} is now {}."
    told = say(template, old, new) if change.new else say("{} was removed.", old)
    return Group((Text(told, "status"), Button("Undo", UndoNameChange(change.id))), "name-change")
