"""Lists the nights on this device, so that one can be carried on, looked back on or removed."""

from datetime import date

from euchre3.app import routes
from euchre3.app.blocks import Block, Group, Heading, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.panel import Panel
from euchre3.engine.phrase import say
from euchre3.features.night.base_panel import box, night_page
from euchre3.features.night.new_night import NewNightPanel
from euchre3.features.night.standings import standings, verdict
from euchre3.features.night.stored import StoredNights
from euchre3.features.night.words import TITLE, round_title
from euchre3.words.games import day

_NIGHTS_AT_ONCE = 10


class AskToRemoveNight(Intent):
    """Asks whether to remove the night with this id. With no id, it stops asking."""

    night: str = ""


class RemoveNight(Intent):
    """Removes the night with this id."""

    night: str


class ShowEarlierNights(Intent):
    """Makes the list longer."""


class NightsPanel(Panel):
    """The list of nights, the latest first."""

    def __init__(self, nights: StoredNights) -> None:
        self._nights, self._in_question, self._shown = nights, "", _NIGHTS_AT_ONCE

    def press(self, intent: AskToRemoveNight | RemoveNight | ShowEarlierNights) -> None:
        if isinstance(intent, AskToRemoveNight):
            self._in_question = intent.night
        elif isinstance(intent, RemoveNight):
            self._nights.remove(intent.night)
        else:
            self._shown += _NIGHTS_AT_ONCE

    def scene(self) -> PanelScene:
        ids = self._nights.ids()
        rows = [*map(self._row, ids[: self._shown])] or [Text("There are none on this device.")]
        if ids[self._shown :]:
            rows.append(Button("Earlier nights", ShowEarlierNights()))
        latest = self._nights.get(ids[0]) if ids else None
        foot = [Button("New night", routes.NewNight(), "go")]
        if latest and not latest.is_over:
            go_on = Button("Continue", routes.NightRounds(latest.id), "go")
            foot = [foot[0]._replace(look=""), go_on]
        return night_page(TITLE, (box(Heading("Your nights"), *rows),), foot)

    def _row(self, night_id: str) -> Block:
        if night_id == self._in_question:
            question = Text("Remove this night? Its rounds leave everyone’s record.", "status")
            yes, no = (
                Button("Yes, remove", RemoveNight(night_id)),
                Button("Keep", AskToRemoveNight()),
            )
            return Group((question, yes, no), "game-row asking")
        remove = Button("Remove", AskToRemoveNight(night_id), "quiet")
        if (night := self._nights.get(night_id)) is None:
            return Group((Text(self._nights.problem(night_id)), remove), "game-row")
        lines = standings(self._nights.renamed(night))
        opener = Button(
            say("{} · {} players", day(night.started, date.today()), len(lines)),
            routes.NightRounds(night_id, standings=night.is_over),
            detail=verdict(night, lines) if night.is_over else round_title(night, night.current),
        )
        return Group((opener, remove), "game-row")


def open_nights(context: Context, route: routes.Nights) -> Panel:
    """Open the list, or go straight to the form if there has never been a night."""
    nights = context.app.shared(StoredNights)
    return NightsPanel(nights) if nights.ids() else NewNightPanel(context, route)
