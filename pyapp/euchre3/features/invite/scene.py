"""What the lobby shows, as plain data."""

from enum import StrEnum
from typing import NamedTuple

from euchre3.app.blocks import Block, Field
from euchre3.app.controls import Button, Portrait, Words
from euchre3.features.table.scene import Offer


class Reach(StrEnum):
    """Whether a move would get through to the other devices."""

    CONNECTING = "connecting"
    UP = "up"
    READ_ONLY = "read-only"
    """We can read from a relay, but none takes our writes."""
    DOWN = "down"

    @property
    def is_broken(self) -> bool:
        return self in (Reach.READ_ONLY, Reach.DOWN)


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
    reach: Reach | None = None
    way_out: Button | None = None
    """A quiet button under everything else."""
    corner: Button | None = None
    action: Button | None = None
    offer: Offer | None = None
