"""Describes what the lobby shows, as plain data."""

from typing import Literal, NamedTuple, TypeAlias

from euchre3.app.blocks import Block, Group
from euchre3.app.controls import Button, Portrait, Words
from euchre3.features.table.scene import Offer
from euchre3.session.remote.relays import Connectivity

Sent: TypeAlias = Literal["", "shared", "copied", "failed"]
"""This says what became of the link, once the host has asked to send it."""


class SeatRow(NamedTuple):
    """Describes one seat in the lobby's list. The host's own name is a field to edit."""

    portrait: Portrait
    name: Words | Group
    about: Words
    partnership: Words
    button: Button | None = None


class LobbyScene(NamedTuple):
    """Describes a screen before the deal, or one that says why there is no seat."""

    title: Words
    welcome: tuple[Block, ...]
    """The first box says what to do now."""
    link: str = ""
    code: bool = False
    """This says whether the link's QR code is unfolded."""
    seats: tuple[SeatRow, ...] = ()
    boxes: tuple[tuple[Block, ...], ...] = ()
    connectivity: Connectivity | None = None
    way_out: Button | None = None
    """This quiet button goes under everything else."""
    corner: Button | None = None
    action: Button | None = None
    """This is the main button, at the foot of the screen."""
    offer: Offer | None = None
