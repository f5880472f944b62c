"""Shows the round that is being played, or the standings, large enough for a TV."""

from math import ceil

from euchre3.app import routes
from euchre3.app.blocks import Block, Group, Heading, PanelScene, Stress, Text
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.engine.phrase import say, typed_name
from euchre3.features.night.base_panel import BaseNightPanel
from euchre3.features.night.model import Night, NightTable
from euchre3.features.night.standings import TIES, figure, not_in_yet, standings
from euchre3.features.night.words import length, round_title, sitting_out, standings_title

_LONG_NAME = 13


class SwitchTv(Intent):
    """Switches between the tables and the standings."""


class NightTvPanel(BaseNightPanel[routes.NightTv]):
    """It follows the night, so one tab can be on the TV while the host works in another."""

    def press(self, intent: SwitchTv) -> None:
        self.route = routes.NightTv(self.route.night, not self.route.standings)
        self.context.replace(self.route)

    def page(self, night: Night) -> PanelScene:
        switch = Button("Tables" if self.route.standings else "Standings", SwitchTv())
        if self.route.standings:
            cells: tuple[Block, ...] = tuple(
                Text([say("{}. {}", n.place, typed_name(n.name)), Stress(figure(n.total))])
                for n in standings(night)
            )
            look = f"tv-standings tv-{min(4, ceil(len(cells) / 12))}"
            title, note = standings_title(night), Text(not_in_yet(night) or TIES)
        else:
            cells = tuple(_table(night, table) for table in night.tables(night.current))
            look = f"tv-tables tv-{next(n for n in (1, 2, 4, 6, 9, 12) if n >= len(cells))}"
            title, note = round_title(night, night.current), Text(sitting_out(night, night.current))
        blocks = (Group((switch,), "pad-corner"), Group(cells, look), note)
        return PanelScene(title, blocks, "pad setup night")


def _table(night: Night, table: NightTable) -> Block:
    sides = []
    for team in table.rules.seating.teams:
        names = [night.names[table.players[seat]] for seat in team]
        size = "long" if max(map(len, names)) > _LONG_NAME else ""
        lines = Group(tuple(Text(typed_name(name)) for name in names), size)
        points = str(table.result.points[team[0]]) if table.result.points else ""
        sides.append(Group((lines, Text(points and Stress(points))), "tv-side"))
    heading = Group((Heading(f"Table {table.number}"), Text(length(table))), "tv-heading")
    return Group((Group((heading, *sides), ""),), "tv-table")
