"""The page that starts a night asks who is coming, and what they will play."""

import time
from typing import NamedTuple, TypeAlias

from euchre3.app import routes
from euchre3.app.blocks import Block, Details, Field, Group, Heading, Numbered, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent, Typed
from euchre3.app.people import name_picker
from euchre3.app.setup_panel import OpenHouseRules, SetupPanel
from euchre3.engine.phrase import typed_name
from euchre3.engine.players import name_key
from euchre3.engine.rules import Rules
from euchre3.features.night.base_panel import box, night_page
from euchre3.features.night.drafts import FormDraft
from euchre3.features.night.format_form import (
    PickLeftOver,
    PickLength,
    PickRounds,
    changed_format,
    format_blocks,
)
from euchre3.features.night.model import Format, Night
from euchre3.features.night.names import MAX_TEXT, NameList, read_names
from euchre3.features.night.reseating import seat_from
from euchre3.features.night.round_length import GAME_AT_FOUR, GAMES_AT_THREE
from euchre3.features.night.stored import StoredNights
from euchre3.features.night.words import TITLE
from euchre3.session.pacing import result_of
from euchre3.session.settings import chosen_rules
from euchre3.storage.people import timestamp
from euchre3.words.rules import unusual_rules


class NewNightForm(NamedTuple):
    names: str = ""
    rounds: int = 8
    format: Format = Format()


class TypeGuestList(Typed):
    """Its value is the whole list of names."""


class ToggleGuest(Intent):
    """Puts a name on the list, or takes it off."""

    name: str


class StartNight(Intent):
    """Plans the rounds, and shows the first."""


FormIntent: TypeAlias = TypeGuestList | ToggleGuest | PickRounds | PickLength | PickLeftOver


class NewNightPanel(SetupPanel):
    """The form for a new night. What is filled in is kept until the night starts."""

    def __init__(self, context: Context, _: routes.Route) -> None:
        self.context, self._draft = context, FormDraft(context.page.store, "new", NewNightForm())
        self._form, self._problem, self._planning = self._draft.form, "", False

    def came_to_top(self) -> None:
        super().came_to_top()  # This takes the place of any planning.
        self._planning = False

    def press_on_form(self, intent: FormIntent) -> None:
        form = self._form
        match intent:
            case TypeGuestList(text):
                form = form._replace(names=text[: MAX_TEXT + 1])
            case ToggleGuest(name):
                form = form._replace(names=_toggled(form.names, name))
            case PickRounds(rounds):
                form = form._replace(rounds=int(rounds))
            case _:
                form = form._replace(format=changed_format(form.format, intent))
        if self._planning:
            self.context.stop()
        self._form, self._problem, self._planning = form, "", False
        self._draft.keep(form)

    def press_start(self, intent: StartNight) -> None:
        try:
            names = read_names(self._form.names).names
        except ValueError as error:
            self._problem = str(error)
            return
        rules = {game: self._rules(game).differences() for game in (GAME_AT_FOUR, *GAMES_AT_THREE)}
        night = Night(f"{time.time_ns():x}", timestamp(), names, tuple(range(len(names))), rules)
        self._planning = True
        self.context.start(self._plan(night))

    async def _plan(self, night: Night) -> None:
        night = await result_of(seat_from(night, 0, self._form.rounds, self._form.format))
        self.context.app.shared(StoredNights).write(night)
        self._draft.drop()
        self.context.page.navigate((*self.context.routes_before, routes.NightRounds(night.id)))

    def _rules(self, game: str) -> Rules:
        return chosen_rules(self.context.page.form() | {"game": game})

    def scene(self) -> PanelScene:
        text, rounds, format = self._form
        try:
            names, notes = read_names(text)
        except ValueError:
            names, notes = NameList((), ())
        people: list[Block] = [
            Heading("Who’s coming?"),
            Field(
                "night-names",
                "Type or paste 4 to 48 names, on lines or with commas.",
                text,
                TypeGuestList(),
                "Pat\nLee\nSam\nKim",
                "box",
            ),
            Group(tuple(Text(note, "aside") for note in notes), "night-notes", live=True),
        ]
        if names:
            read = Numbered(tuple(map(typed_name, names)))
            people.append(Details(f"{len(names)} names", (read,)))
        if self.known:
            on_list = names or [line.strip('" ') for line in text.splitlines()]
            people.append(name_picker(self.known, ToggleGuest, on_list))
        start = Button("Seat round 1", StartNight(), "go")
        if self._planning:
            start = Button("Seating everyone…", None)
        play = box(*format_blocks(format, rounds, len(names)), self._house_rules())
        return night_page(TITLE, (box(*people), play), (Text(self._problem, "problem"), start))

    def _house_rules(self) -> Block:
        games = map(self._rules, (GAME_AT_FOUR, self._form.format.game_at_three))
        unusual = [f"{each.title}: {line}." for each in games if (line := unusual_rules(each))]
        said = Text(" ".join(unusual) or "Standard rules", id="night-rules")
        return Group((said, Button("Options", OpenHouseRules(GAME_AT_FOUR), "quiet")), "pad-rules")


def _toggled(text: str, name: str) -> str:
    """Return the list without this name if it has it, and otherwise with it on a new line."""
    try:  # A pasted sheet or a numbered list is written out again, a name to a line.
        lines = [*map(_quoted, read_names(text).names)]
    except ValueError:
        lines = [line for line in text.splitlines() if line.strip()]
    others = [line for line in lines if name_key(line) != name_key(_quoted(name))]
    return "".join(f"{line}\n" for line in (others if others != lines else [*lines, _quoted(name)]))


def _quoted(name: str) -> str:
    return f'"{name}"' if "," in name else name
