"""The intents of the lobby, and those that a table across devices adds to any other's."""

from typing import TypeAlias

from euchre3.app.intents import Intent, Typed
from euchre3.engine.seating import Seat


class TypeName(Typed):
    pass


class JoinTable(Intent):
    pass


class AskAgain(Intent):
    """A guest asks for a seat after being turned away, or while a bot has theirs."""


class SendLink(Intent):
    pass


class FindRelays(Intent):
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
    | FindRelays
    | ToggleCode
    | PickTableGame
    | ToggleHints
    | DealTable
    | TurnAway
    | StandIn
    | GiveSeat
    | CloseTable
)
