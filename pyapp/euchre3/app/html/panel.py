"""This module draws a panel's blocks as HTML."""

from collections.abc import Iterable

from euchre3.app import blocks
from euchre3.app.blocks import Block, Prose
from euchre3.app.controls import Button, Face, Portrait
from euchre3.app.html import art, fields
from euchre3.app.html.art import words
from euchre3.app.html.buttons import button, card_button_attributes
from euchre3.app.html.tags import styled, tag

_ROLES = {"problem": "alert", "status": "status"}


def column(contents: Iterable[Block]) -> str:
    """Draw the blocks one after another."""
    return "".join(map(_block, contents))


def _block(block: Block) -> str:
    match block:
        case blocks.Text(prose, look, element_id):
            return tag(
                "p", {"class": look, "id": element_id, "role": _ROLES.get(look)}, _prose(prose)
            )
        case blocks.Heading(heading):
            return tag("h3", {}, words(heading))
        case blocks.Numbered(items):
            return tag("ol", {}, *(tag("li", {}, _prose(item)) for item in items))
        case Button():
            return button(block)
        case blocks.Buttons(controls, look, element_id):
            # Buttons that step through things are meant to be tapped in quick runs.
            drawn = (button(each, {"data-repeats": look == "stepping"}) for each in controls)
            return tag("div", {"class": look, "id": element_id}, *drawn)
        case blocks.CardRow():
            return _card_row(block)
        case blocks.Grid():
            return _grid(block)
        case blocks.Field():
            return fields.field(block)
        case blocks.Choice():
            return fields.choice(block)
        case blocks.Switch():
            return fields.switch(block)
        case blocks.CopyBox():
            return fields.copy_box(block)
        case blocks.FilePicker():
            return fields.file_picker(block)
        case blocks.Progress(label, share):
            return tag("progress", {"aria-label": label, "value": f"{share:.3f}"})
        case Portrait():
            return art.portrait(block)
        case blocks.Group(inside, look, element_id, live):
            attributes = {"class": look, "id": element_id, "aria-live": live and "polite"}
            return tag("div", attributes, column(inside))
        case blocks.Details(summary, inside, shown):
            return tag(
                "details", {"open": shown}, tag("summary", {}, words(summary)), column(inside)
            )
        case _:
            return block.html()


def _prose(prose: Prose) -> str:
    if isinstance(prose, list):
        return "".join(map(_prose, prose))
    if isinstance(prose, blocks.Stress):
        return tag(prose.look, {}, words(prose.words))
    return words(prose)


def _card(face: Face) -> str:
    if face.intent:
        return tag("button", card_button_attributes(face), art.card_inside(face))
    return art.card(face)


def _card_row(row: blocks.CardRow) -> str:
    if row.look == "cards example":
        return styled("div", row.look, *(art.card(face, dealt=False) for face in row.faces))
    cards = map(_card, row.faces)
    if not row.captions:
        return styled("div", row.look, *cards)
    captions = (tag("figcaption", {}, words(caption)) for caption in row.captions)
    figures = (tag("figure", {}, *pair) for pair in zip(cards, captions, strict=True))
    return styled("div", row.look, *figures)


def _grid(grid: blocks.Grid) -> str:
    def row(cells: tuple[Prose | Button, ...]) -> str:
        first, *rest = (button(c) if isinstance(c, Button) else _prose(c) for c in cells)
        return tag("tr", {}, tag("th", {"scope": "row"}, first), *(f"<td>{c}</td>" for c in rest))

    headings = (tag("th", {"scope": "col"}, words(heading)) for heading in grid.headings)
    return styled(
        "table",
        grid.look,
        tag("thead", {}, tag("tr", {}, *headings)),
        tag("tbody", {}, *map(row, grid.rows)),
        tag("tfoot", {}, row(grid.totals)) if grid.totals else "",
    )
