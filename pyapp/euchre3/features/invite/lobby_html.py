"""Turns a LobbyScene into HTML."""

from collections.abc import Callable

from euchre3.app.blocks import Group
from euchre3.app.commands import GoBack
from euchre3.app.controls import Button
from euchre3.app.html.art import portrait, words
from euchre3.app.html.buttons import button
from euchre3.app.html.fields import LOCAL_WARNING
from euchre3.app.html.panel import column
from euchre3.app.html.tags import styled, tag
from euchre3.features.invite import taps
from euchre3.features.invite.scene import LobbyScene, SeatRow
from euchre3.features.invite.words import CONNECTIVITY
from euchre3.features.table.html import offer

_TEST_HOOKS = {taps.JoinTable(): "join", taps.DealTable(): "deal"}


def lobby(scene: LobbyScene, qr_code: Callable[[str], str]) -> str:
    """Return the lobby's HTML. `qr_code` draws a link as SVG."""
    header = (
        button(Button("Back", GoBack())),
        tag("h1", {"id": "lobby-title", "tabindex": -1}, words(scene.title)),
        button(scene.corner) if scene.corner else "",
    )
    welcome = column(scene.welcome)
    if scene.link:
        look = "code" if scene.code else "code folded"
        picture = {"class": look, "role": "img", "aria-label": "The link as a QR code"}
        welcome += tag("div", picture, qr_code(scene.link)) + LOCAL_WARNING
    boxes = (
        tag("div", {"class": "box", "id": "lobby-welcome", "data-invite": scene.link}, welcome),
        styled("div", "boxes", *_other_boxes(scene)),
    )
    action = scene.action
    hook = {"data-move": _TEST_HOOKS.get(action.intent) if action and action.intent else None}
    return "".join(
        (
            tag("header", {}, *header),
            tag(
                "div",
                {"id": "lobby-offer", "role": "status"},
                offer(scene.offer) if scene.offer else "",
            ),
            tag("div", {"class": "page", "tabindex": 0}, styled("div", "columns", *boxes)),
            tag("footer", {}, button(action, hook)) if action else "",
        )
    )


def _other_boxes(scene: LobbyScene) -> list[str]:
    """Return the HTML of everything after the first box."""
    seats = {"class": "box", "id": "lobby-seats", "aria-label": "Seats", "aria-live": "polite"}
    boxes = [tag("ul", seats, *map(_seat, scene.seats))] if scene.seats else []
    boxes += [styled("div", "box", column(blocks)) for blocks in scene.boxes]
    if scene.connectivity:
        status = {"id": "lobby-reach", "class": f"reach {scene.connectivity}", "role": "status"}
        boxes.append(tag("p", status, CONNECTIVITY[scene.connectivity]))
    if scene.way_out:
        boxes.append(button(scene.way_out))
    return boxes


def _seat(row: SeatRow) -> str:
    if isinstance(row.name, Group):
        who = column([row.name])
    else:
        name, about = tag("b", {}, words(row.name)), styled("p", "aside", words(row.about))
        partnership = styled("p", "partnership", words(row.partnership)) if row.partnership else ""
        who = styled("div", "lead", name, partnership, about)
    change = button(row.button) if row.button else ""
    return styled("li", "line", portrait(row.portrait), who, change)
