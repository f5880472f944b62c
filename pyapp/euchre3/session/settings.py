"""Describes every setting once, and gathers those that change how the table behaves.

The build writes the page's form from `SETTINGS`, and the scripts store what the player changes.
Python gets the form back as a word for each setting's name, and reads it with `chosen`.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from euchre3.ai import DEFAULT_LEVEL, LEVELS
from euchre3.engine.house_rules import HOUSE_RULES, HouseRule
from euchre3.engine.named_games import DEFAULT_GAME, GAMES
from euchre3.engine.players import clean_name
from euchre3.engine.rules import Rules
from euchre3.engine.seating import THREE_HANDED, Seat, Seats
from euchre3.session.players import person_name

Form: TypeAlias = Mapping[str, str]
"""This maps a setting's name to its word, as in {"pace": "fast", "classic.target": "7"}."""

ON, OFF = "on", "off"
PERSON, BOT = "person", "bot"
"""These say who takes a seat. `BOT` plays at the chosen level; a seat may also name its own."""
PACES = {"instant": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.6}
"""Each pace multiplies every pause and animation by its number."""
PORTRAITS = ("Bear", "Cat", "Frog")
"""A person may pick one of these faces in place of an initial."""
FORM_SEATS: Seats = max((Rules(game).seats for game in GAMES), key=len)
"""The form has controls for the seats of the largest game, and shows those of the chosen one."""

GAMES_FOR_THREE = {name: GAMES[name].title for name in GAMES if Rules(name).seating == THREE_HANDED}
"""These are the titles of the games that the start screen offers for three players, by name."""


class SettingRow(NamedTuple):
    """Describes something that the player can set, and that the page remembers."""

    kind: Literal["switch", "choice", "text"]
    label: str
    default: str
    choices: Mapping[str, str]
    """This gives the label of each word that it can be. A text can be anything, and has none."""


def _switch(label: str, default: str = OFF) -> SettingRow:
    return SettingRow("switch", label, default, {OFF: "Off", ON: "On"})


def _seat_settings(seat: Seat) -> dict[str, SettingRow]:
    """Describe who takes this seat, and the name and face that a person has there."""
    takers = {PERSON: "A person", BOT: "A bot"} | {name: f"{name.title()} bot" for name in LEVELS}
    faces = {"": "Initial"} | {animal: animal for animal in PORTRAITS}
    return {
        f"seat{seat}": SettingRow("choice", f"Seat {seat + 1}", BOT if seat else PERSON, takers),
        f"name{seat}": SettingRow("text", "Name", "", {}),
        f"face{seat}": SettingRow("choice", f"Seat {seat + 1}’s face", "", faces),
    }


def _house_rule_setting(rule: HouseRule, standard: str) -> SettingRow:
    """Describe a house rule whose word in the game's standard rules is `standard`."""
    if rule.most is None:
        return _switch(rule.title, standard)
    numbers = {str(number): str(number) for number in range(1, rule.most + 1)}
    if rule.at_least:  # Its standard value rises with another rule, so it is blank until it is set.
        return SettingRow("choice", rule.title, "", {"": standard} | numbers)
    return SettingRow("choice", rule.title, standard, numbers)


SETTINGS: dict[str, SettingRow] = {
    "game": SettingRow("choice", "Game", DEFAULT_GAME, {name: GAMES[name].title for name in GAMES}),
    "game_for_three": SettingRow("choice", "Last game for three", DEFAULT_GAME, GAMES_FOR_THREE),
    "level": SettingRow(
        "choice", "Opponents", DEFAULT_LEVEL, {name: name.title() for name in LEVELS}
    ),
    "ruthless": _switch("Ruthless opponents"),
    "pace": SettingRow("choice", "Pace", "normal", {pace: pace.title() for pace in PACES}),
    "theme": SettingRow(
        "choice", "Colors", "dark", {"dark": "Dark", "light": "Light", "contrast": "High contrast"}
    ),
    "large_cards": _switch("Larger numbers and suits on cards"),
    "memory_aid": _switch("Memory aid: show the cards seen"),
    "confirm": _switch("Confirm before playing a card"),
    "auto_play": _switch("Play my only legal card for me"),
    "always_ask": _switch("Always ask about defending alone"),
    "shortcuts": _switch("Single-key shortcuts", ON),
    "sound": _switch("Sound", ON),
    "embed_sound": _switch("Sound"),
    **{name: setting for seat in FORM_SEATS for name, setting in _seat_settings(seat).items()},
    **{
        f"{game}.{keyword}": _house_rule_setting(HOUSE_RULES[keyword], standard)
        for game in GAMES
        for keyword, standard in Rules(game).to_words().items()
        if keyword not in GAMES[game].defined_by
    },
}
"""This has every setting, by its stored name. Each game has house rules of its own."""


def chosen(form: Form, name: str) -> str:
    """Return the form's word for a setting, or the default if that is missing or not a choice."""
    setting = SETTINGS[name]
    word = form.get(name, setting.default)
    return word if setting.kind == "text" or word in setting.choices else setting.default


def is_on(form: Form, name: str) -> bool:
    return chosen(form, name) == ON


def house_rule_names(game: str) -> dict[str, str]:
    """Return the setting's name for each house rule that this game lets a player change."""
    return {key: f"{game}.{key}" for key in HOUSE_RULES if f"{game}.{key}" in SETTINGS}


def chosen_rules(form: Form) -> Rules:
    """Return the form's game, with the house rules that are set for that game."""
    game = chosen(form, "game")
    changed = {
        keyword: chosen(form, name)
        for keyword, name in house_rule_names(game).items()
        if chosen(form, name) != SETTINGS[name].default
    }
    return Rules.from_words(game, changed)


def _people(form: Form) -> list[Seat]:
    """Return the seats of the chosen game that the form gives to people."""
    seats = Rules(chosen(form, "game")).seats
    return [seat for seat in seats if chosen(form, f"seat{seat}") == PERSON]


def saved_name(form: Form) -> str:
    """Return the name that the form has for its first person, which may be empty."""
    return clean_name(chosen(form, f"name{min(_people(form), default=0)}"))


SWITCHES = ("confirm", "auto_play", "always_ask", "memory_aid", "shortcuts")
"""`Settings` has a field for each of these switches."""


class Settings(NamedTuple):
    """Says how the player likes the table to behave. Each default is that of an empty form."""

    pace: str = chosen({}, "pace")
    confirm: bool = is_on({}, "confirm")
    """A card is chosen first and played by a button."""
    auto_play: bool = is_on({}, "auto_play")
    """A card that is the only legal one plays itself."""
    always_ask: bool = is_on({}, "always_ask")
    """The player is asked about defending alone even with a hand that is too weak for it."""
    memory_aid: bool = is_on({}, "memory_aid")
    shortcuts: bool = is_on({}, "shortcuts")
    portraits: tuple[tuple[str, str], ...] = ()
    """This pairs the name of each person on this device who has picked a face with that face."""

    @classmethod
    def from_form(cls, form: Form) -> "Settings":
        switches = {name: is_on(form, name) for name in SWITCHES}
        lone = len(_people(form)) == 1
        portraits = tuple(
            (person_name(chosen(form, f"name{seat}"), seat, lone=lone), face)
            for seat in FORM_SEATS
            if (face := chosen(form, f"face{seat}"))
        )
        return cls(chosen(form, "pace"), **switches, portraits=portraits)

    @property
    def tempo(self) -> float:
        """Return the multiplier for every pause and animation."""
        return PACES[self.pace]
