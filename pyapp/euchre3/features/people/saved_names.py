"""Changes the names that the start screen's seats and the lobby remember."""

from collections.abc import Iterable

from euchre3.app import routes
from euchre3.app.blocks import PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.intents import Intent
from euchre3.app.page import Page
from euchre3.app.panel import Panel
from euchre3.app.people import known_names, name_picker
from euchre3.session.settings import FORM_SEATS
from euchre3.storage.common_stores import SETTINGS
from euchre3.storage.people import seat_name, stands_for
from euchre3.storage.stored_value import stored_entries

_LOBBY_NAME = "name"
_SEAT_NAMES = [f"name{seat}" for seat in FORM_SEATS]


class NameSeat(Intent):
    """Gives this name to the seat that is being picked for."""

    name: str


class SeatNamePanel(Panel):
    """Offers the names that have been used before, for one of the start screen's seats."""

    def __init__(self, context: Context, setting: str, names: list[str]) -> None:
        self._context, self._setting, self._names = context, setting, names

    def press(self, intent: NameSeat) -> None:
        """Seat the person. If they have another seat, its name and this one's change places."""
        page, name = self._context.page, seat_name(intent.name, self._names)
        swapped = dict.fromkeys(_seats_of(page, intent.name), page.form().get(self._setting, ""))
        _store_settings(page, swapped | {self._setting: name})
        self._context.back()

    def scene(self) -> PanelScene:
        here = self._context.page.form().get(self._setting, "")
        picker = name_picker(self._names, NameSeat, [n for n in self._names if stands_for(here, n)])
        nobody = Text("Nobody has played here yet. Type a name once, and it’s here next time.")
        return PanelScene("Who sits here?", (picker if self._names else nobody,))


async def open_seat_names(context: Context, route: routes.SeatNames) -> SeatNamePanel:
    return SeatNamePanel(context, f"name{route.seat}", await known_names(context.app))


def replace_saved_name(page: Page, old: str, new: str, everyone: Iterable[str]) -> None:
    """Put the new name wherever the old one would be dealt in next time."""
    new = seat_name(new, (name for name in everyone if name != old))
    if stands_for(page.store.get(_LOBBY_NAME) or "", old):
        page.store.set(_LOBBY_NAME, new)
    if seats := _seats_of(page, old):
        _store_settings(page, dict.fromkeys(seats, new))


def _seats_of(page: Page, name: str) -> list[str]:
    """Return the settings that hold this name."""
    stored = stored_entries(page.store, SETTINGS).get()
    return [each for each in _SEAT_NAMES if stands_for(stored.get(each, ""), name)]


def _store_settings(page: Page, words: dict[str, str]) -> None:
    settings = stored_entries(page.store, SETTINGS)
    settings.set(settings.get() | words)
    page.announce_stored()
