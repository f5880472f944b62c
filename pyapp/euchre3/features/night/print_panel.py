"""Shows the seating, the tally cards or the standings as they will be on paper, and prints them."""

from euchre3.app import routes
from euchre3.app.blocks import Block, Choice, Grid, Group, Heading, PanelScene, Text
from euchre3.app.controls import Words
from euchre3.app.intents import Typed
from euchre3.engine.phrase import joined, say, typed_name
from euchre3.engine.players import name_key
from euchre3.features.night.base_panel import BaseNightPanel, night_page
from euchre3.features.night.model import Night, NightTable
from euchre3.features.night.rounds_panel import standings_grid
from euchre3.features.night.standings import not_in_yet, notes, standings
from euchre3.features.night.words import (
    dated_title,
    length,
    named,
    sides,
    sitting_out,
    standings_title,
)

_SHEETS = {"seating": "Seating", "cards": "Tally cards", "standings": "Standings"}


class PickPrintout(Typed):
    """Its value names what to print."""


class _PrintButton:
    """A block for the button that opens the browser's own Print, which a script answers."""

    def html(self) -> str:
        return '<button class="go" data-print>Print</button>'


class NightPrintPanel(BaseNightPanel[routes.NightPrint]):
    """The preview. The styles for print leave out all of the page but its paper."""

    _sheet = "seating"

    def press(self, intent: PickPrintout) -> None:
        self._sheet = intent.value

    def page(self, night: Night) -> PanelScene:
        which = Choice("night-sheet", "Print", _SHEETS, self._sheet, PickPrintout(), "segments")
        blocks = {"seating": _seating, "cards": _cards, "standings": _standings}[self._sheet](night)
        paper = Group(tuple(blocks), f"paper paper-{self._sheet}", f"paper-{self._sheet}")
        return night_page("Print", (which, paper), (_PrintButton(),))


def _seating(night: Night) -> list[Block]:
    advice = "Partners sit across from each other, and the first name deals first."
    blocks: list[Block] = [Heading(dated_title(night)), Text(advice)]
    for index in range(len(night.rounds)):
        tables = [*night.tables(index)]
        rows = tuple((str(table.number), _who_plays(night, table)) for table in tables)
        grid = Grid(("Table", f"Players ({length(tables[0])})"), rows, look="")
        out = Text(sitting_out(night, index))
        blocks.append(Group((Heading(f"Round {index + 1}"), grid, out), "paper-round"))
    return blocks


def _who_plays(night: Night, table: NightTable) -> Words:
    who = joined((who for who, _ in sides(night, table)), " vs. ")
    return who if table.rules.seating.has_partners else say("{} ({})", who, length(table))


def _cards(night: Night) -> list[Block]:
    """Make a card for everyone who is here, with any points that are already in."""
    rows: dict[int, list[tuple[Words, ...]]] = {player: [] for player in night.here}
    for index, each in enumerate(night.rounds):
        seats = {p: (t, seat) for t in night.tables(index) for seat, p in enumerate(t.players)}
        for player, card in rows.items():
            away = ("–", "Sit out" if player in each.seats.out else "–", "", "")
            card.append(
                (str(index + 1), *(_seat(night, *seats[player]) if player in seats else away))
            )
    headings, total = ("Round", "Table", "Partner", "Points", "Loners"), ("Total", "", "", "", "")
    return [
        Group(
            (Heading(typed_name(night.names[player])), Grid(headings, (*rows[player],), total, "")),
            "paper-card",
        )
        for player in sorted(rows, key=lambda player: name_key(night.names[player]))
    ]


def _seat(night: Night, table: NightTable, seat: int) -> tuple[Words, ...]:
    partners = [table.players[s] for s in table.rules.seating.team_of(seat) if s != seat]
    points, loners, *_ = table.result
    scored = (str(points[seat]), str(loners[seat])) if points else ("", "")
    partner = named(night, partners) if partners else say("Table of three")
    return str(table.number), partner, *scored


def _standings(night: Night) -> list[Block]:
    lines = standings(night)
    heading = Heading(f"{dated_title(night)}: {standings_title(night).lower()}")
    return [
        heading,
        Text(not_in_yet(night)),
        standings_grid(lines),
        *map(Text, notes(night, lines)),
    ]
