"""Defines what the controls of a review ask for, and the keys that do the same."""

from typing import TypeAlias

from euchre3.app.intents import Intent, Typed
from euchre3.engine.seating import Seat


class ShowStep(Intent):
    """Show the hand with this number after `step` of its moves."""

    number: int
    step: int = 0


class StepBy(Intent):
    """Go one move forward (1) or back (-1)."""

    direction: int


class HandBy(Intent):
    """Go to the start of the next hand (1) or the previous one (-1)."""

    direction: int


class Scrub(Typed):
    """Go to the slider's position, which is an index into `Stepper.stops`."""


class PickHand(Typed):
    """Go to the start of the hand whose number is the value."""


class NextMistake(Intent):
    """Go to the next move that cost something."""


class TogglePlaying(Intent):
    """Start or pause stepping through the moves automatically."""


class ToggleOpenCards(Intent):
    """Turn the other players' cards face up, or back down."""


class PickSeat(Typed):
    """Grade the decisions of the seat whose number is the value."""


class PlayFromHere(Intent):
    """Take over the position on show against bots."""


class Replay(Intent):
    """Play the reviewed deals again from this seat."""

    seat: Seat


class ShareReview(Intent):
    """Open Share on the position on show."""


class DownloadReviewed(Intent):
    """Download the game's record as a text file."""


Moving: TypeAlias = ShowStep | StepBy | HandBy | Scrub | PickHand | NextMistake
ReviewTap: TypeAlias = (
    Moving
    | TogglePlaying
    | ToggleOpenCards
    | PickSeat
    | PlayFromHere
    | Replay
    | ShareReview
    | DownloadReviewed
)
KEYS: dict[str, ReviewTap] = {
    "arrowleft": StepBy(-1),
    "arrowright": StepBy(1),
    "[": HandBy(-1),
    "]": HandBy(1),
    "m": NextMistake(),
    "p": TogglePlaying(),
    "o": ToggleOpenCards(),
}
"""The sheet in static/pages/help.html lists them."""
