"""What the lobby shows, as plain data."""

from typing import NamedTuple

from euchre3.app.blocks import Block, Field
from euchre3.app.controls import Button, Portrait, Words
from euchre3.features.table.scene import Offer
from euchre3.session.remote.relays import Connectivity


class SeatRow(NamedTuple):
    portrait: Portrait
    name: Words | Field
    about: Words
    button: Button | None = None


class LobbyScene(NamedTuple):
    title: Words
    welcome: tuple[Block, ...]
    """The first box: what to do now."""
    link: str = ""
    code: bool = False
    """Whether the link's QR code is unfolded."""
    seats: tuple[SeatRow, ...] = ()
    boxes: tuple[tuple[Block, ...], ...] = ()
    reach: Connectivity | None = None
    way_out: Button | None = None
    """A quiet button under everything else."""
    corner: Button | None = None
    action: Button | None = None
    offer: Offer | None = None
