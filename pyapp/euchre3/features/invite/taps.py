"""Defines the taps in the lobby, and those that only a table across devices has."""

from typing import TypeAlias

from euchre3.app.intents import Intent, Typed
from euchre3.engine.seating import Seat


class TypeName(Typed):
    """The player types their name."""


class JoinTable(Intent):
    """A guest accepts the invite."""


class AskAgain(Intent):
    """A guest asks for a seat after being turned away, or while a bot has theirs."""


class SendLink(Intent):
    """The host shares or copies the invite's link."""


class FindRelays(Intent):
    """The host has the lobby search for working relays again."""


class ToggleCode(Intent):
    """The host shows or hides the link's QR code."""


class PickTableGame(Typed):
    """The host picks the game to play. Between games, that takes the table back to the lobby."""


class PickPartner(Typed):
    """The host picks a partner: a guest by their public key, or else a bot."""


class PutOff(Intent):
    """The host leaves the device with this public key to wait until the game is over."""

    key: str


class ToggleHints(Intent):
    """The host allows or forbids hints, for everyone."""


class DealTable(Intent):
    """The host deals the game that the lobby shows."""


class TurnAway(Intent):
    """The host sends away the device with this public key."""

    key: str


class StandIn(Intent):
    """The host has a bot play a guest's seat, or gives the seat back."""

    seat: Seat
    bot: bool


class GiveSeat(Intent):
    """The host gives a seat to the device with this public key."""

    seat: Seat
    key: str


class CloseTable(Intent):
    """The host closes the table for good."""


class Say(Intent):
    """The player says the phrase with this index."""

    phrase: int


HostTap: TypeAlias = (
    SendLink
    | FindRelays
    | ToggleCode
    | PickTableGame
    | PickPartner
    | PutOff
    | ToggleHints
    | DealTable
    | TurnAway
    | StandIn
    | GiveSeat
    | CloseTable
)
