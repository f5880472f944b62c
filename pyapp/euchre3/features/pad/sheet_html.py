"""The score pad's sheet."""

from typing import NamedTuple

from euchre3.app.controls import Button, Portrait, Words
from euchre3.app.html.art import portrait, words
from euchre3.app.html.buttons import button
from euchre3.app.html.tags import styled, tag

_DEALER = '<span class="pad-dealer" role="img" aria-label="Dealer">D</span>'
_NO_POINTS = '<span aria-hidden="true">·</span><span class="unseen">0</span>'
# It takes up what room is left, so that the totals stay at the foot.
_BLANK_LINES = '<tr class="pad-blank" aria-hidden="true"><td colspan="4"></td></tr>'


class PadColumn(NamedTuple):
    portrait: Portrait
    name: Words
    wins: str
    total: int
    deals: bool
    leads: bool


class PadRow(NamedTuple):
    hand: Button
    points: tuple[int, ...]
    counts: bool


class PadSheet(NamedTuple):
    """The score pad's hands, between names and totals that stay in sight."""

    house_rules: Words
    change: Button
    columns: tuple[PadColumn, ...]
    rows: tuple[PadRow, ...]
    note: str

    def html(self) -> str:
        rules = tag("p", {}, words(self.house_rules))
        totals = (styled("td", "leads" if c.leads else "", str(c.total)) for c in self.columns)
        title = styled("span", "unseen", "Total. ") + words(self.note)
        table = tag(
            "table",
            {"aria-label": "Score sheet"},
            tag("thead", {}, tag("tr", {}, "<td></td>", *map(_heading, self.columns))),
            tag("tbody", {}, *map(_row, self.rows), _BLANK_LINES),
            tag("tfoot", {}, tag("tr", {}, tag("th", {"scope": "row"}, title), *totals)),
        )
        # With another id it is drawn afresh, and so scrolled to the latest hand.
        lines = tag("div", {"class": "pad-lines", "id": f"pad-lines-{len(self.rows)}"}, table)
        return styled("div", "pad-sheet", rules, button(self.change), lines)


def _heading(column: PadColumn) -> str:
    face = styled("div", "pad-face", portrait(column.portrait), _DEALER if column.deals else "")
    name = tag("b", {}, words(column.name))
    return tag("th", {"scope": "col"}, face, name, tag("small", {}, words(column.wins)))


def _row(row: PadRow) -> str:
    points = (tag("td", {}, str(each) if each else _NO_POINTS) for each in row.points)
    hand = tag("th", {"scope": "row"}, button(row.hand))
    return styled("tr", "" if row.counts else "uncounted", hand, *points)
