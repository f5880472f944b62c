"""The intents of the lobby, and those that a table across devices adds to any other's."""

from typing import TypeAlias

from euchre3.engine.board import Seat
from euchre3.ui.intents import Intent, Typed


class TypeName(Typed):
    pass


class JoinTable(Intent):
    pass


class AskAgain(Intent):
    """For a seat, as a new device, after being turned away."""


class SendLink(Intent):
    pass


class ToggleCode(Intent):
    pass


class PickTableGame(Typed):
    pass


class ToggleHints(Intent):
    pass


class DealTable(Intent):
    pass


class TurnAway(Intent):
    key: str


class StandIn(Intent):
    seat: Seat
    bot: bool


class GiveSeat(Intent):
    seat: Seat
    key: str


class CloseTable(Intent):
    pass


class Say(Intent):
    phrase: int


HostTap: TypeAlias = (
    SendLink
    | ToggleCode
    | PickTableGame
    | ToggleHints
    | DealTable
    | TurnAway
    | StandIn
    | GiveSeat
    | CloseTable
)
