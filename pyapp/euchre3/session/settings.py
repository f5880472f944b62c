"""How a player likes the table to behave. The start screen stores these; see docs/formats.md."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre3.engine.seats import SEATS
from euchre3.session.players import person_name

PACES = {"instant": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.6}
"""Each pace's multiplier for every pause and animation."""
SWITCHES = ("confirm", "auto_play", "always_ask", "memory_aid", "shortcuts")
THEMES = {"dark": "Dark", "light": "Light", "contrast": "High contrast"}
PORTRAITS = ("Bear", "Cat", "Frog")
"""The faces that a person may pick in place of an initial."""


class Settings(NamedTuple):
    pace: str = "normal"
    confirm: bool = False
    """A card is chosen first and played by a button."""
    auto_play: bool = False
    """A card that is the only legal one plays itself."""
    always_ask: bool = False
    """Ask about defending alone even with a hand that can't sweep."""
    memory_aid: bool = False
    shortcuts: bool = True
    portraits: tuple[tuple[str, str], ...] = ()
    """The names of this device's people who have picked a face, each with that face."""

    @classmethod
    def from_form(cls, form: Mapping[str, str]) -> "Settings":
        switches = {name: form[name] == "on" for name in SWITCHES if name in form}
        lone = sum(form.get(f"seat{seat}") == "person" for seat in SEATS) == 1
        portraits = tuple(
            (person_name(form.get(f"name{seat}", ""), seat, lone=lone), face)
            for seat in SEATS
            if (face := form.get(f"face{seat}", "")) in PORTRAITS
        )
        pace = form.get("pace", "")
        return cls(pace if pace in PACES else "normal", **switches, portraits=portraits)

    @property
    def tempo(self) -> float:
        return PACES[self.pace]
