"""Lists the nights on this device, so that one can be carried on, looked back on or removed."""

from datetime import date

from euchre3.app import routes
from euchre3.app.blocks import Block, Heading, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.list_panel import ListPanel, RemoveRow, ShowEarlierRows
from euchre3.app.panel import Panel
from euchre3.engine.phrase import say
from euchre3.features.night.base_panel import box, night_page
from euchre3.features.night.new_night import NewNightPanel
from euchre3.features.night.standings import standings, verdict
from euchre3.features.night.stored import StoredNights
from euchre3.features.night.words import TITLE, round_title
from euchre3.words.games import day

_NIGHTS_AT_ONCE = 10
_REMOVE = "Remove this night? Its rounds leave everyone’s record."


class NightsPanel(ListPanel):
    """The list of nights, the latest first."""

    def __init__(self, nights: StoredNights) -> None:
        self._nights = nights

    def press(self, intent: RemoveRow) -> None:
        self._nights.remove(intent.row)

    def scene(self) -> PanelScene:
        ids, shown = self._nights.ids(), self.pages * _NIGHTS_AT_ONCE
        rows = [self.removable(each, self._opener(each), _REMOVE) for each in ids[:shown]]
        rows = rows or [Text("There are none on this device.")]
        if ids[shown:]:
            rows.append(Button("Earlier nights", ShowEarlierRows()))
        latest = self._nights.get(ids[0]) if ids else None
        foot = [Button("New night", routes.NewNight(), "go")]
        if latest and not latest.is_over:
            go_on = Button("Continue", routes.NightRounds(latest.id), "go")
            foot = [foot[0]._replace(look=""), go_on]
        return night_page(TITLE, (box(Heading("Your nights"), *rows),), foot)

    def _opener(self, night_id: str) -> Block:
        """Return the button that opens a night, or else why it can't be opened."""
        if (night := self._nights.get(night_id)) is None:
            return Text(self._nights.problem(night_id))
        lines = standings(self._nights.renamed(night))
        return Button(
            say("{} · {} players", day(night.started, date.today()), len(lines)),
            routes.NightRounds(night_id, standings=night.is_over),
            detail=verdict(night, lines) if night.is_over else round_title(night, night.current),
        )


def open_nights(context: Context, route: routes.Nights) -> Panel:
    """Open the list, or go straight to the form if there has never been a night."""
    nights = context.app.shared(StoredNights)
    return NightsPanel(nights) if nights.ids() else NewNightPanel(context, route)
