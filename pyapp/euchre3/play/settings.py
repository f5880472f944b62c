"""How a player likes the table to behave. The start screen stores these; see docs/formats.md."""

from collections.abc import Mapping
from typing import NamedTuple

PACES = {"instant": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.6}
"""Each pace's multiplier for every pause and animation."""
THEMES = {"dark": "Dark", "light": "Light", "contrast": "High contrast"}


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

    @classmethod
    def from_form(cls, form: Mapping[str, str]) -> "Settings":
        switches = {name: form[name] == "on" for name in cls._fields[1:] if name in form}
        pace = form.get("pace", "")
        return cls(pace if pace in PACES else "normal", **switches)

    @property
    def tempo(self) -> float:
        return PACES[self.pace]
