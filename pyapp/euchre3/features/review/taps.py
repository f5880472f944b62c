"""Defines what the controls of a review ask for, besides a Point to go to."""

from euchre3.app.intents import Intent, Typed


class Scrub(Typed):
    """Go to the slider's position, which is an index into `Stepper.stops`."""


class PickHand(Typed):
    """Go to the start of the hand whose number is the value."""


class TogglePlaying(Intent):
    """Start or pause stepping through the moves automatically."""


class ToggleOpenCards(Intent):
    """Turn the other players' cards face up, or back down."""


class PickSeat(Typed):
    """Grade the decisions of the seat whose number is the value."""


class ShareReview(Intent):
    """Open Share on the position on show."""


class DownloadReviewed(Intent):
    """Download the game's record as a text file."""
