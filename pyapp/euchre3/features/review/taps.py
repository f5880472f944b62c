"""The intents of a review, and the keys for them."""

from typing import TypeAlias

from euchre3.app.intents import Intent, Typed
from euchre3.engine.seating import Seat


class ShowStep(Intent):
    number: int
    step: int = 0


class StepBy(Intent):
    way: int
    """1 or -1."""


class HandBy(Intent):
    way: int


class Scrub(Typed):
    """To the stop with this index."""


class PickHand(Typed):
    pass


class NextMistake(Intent):
    pass


class TogglePlaying(Intent):
    pass


class ToggleOpenCards(Intent):
    pass


class PickSeat(Typed):
    pass


class SetGrading(Intent):
    on: bool


class PlayFromHere(Intent):
    pass


class Replay(Intent):
    seat: Seat


class ShareReview(Intent):
    pass


class DownloadReviewed(Intent):
    pass


Moving: TypeAlias = ShowStep | StepBy | HandBy | Scrub | PickHand | NextMistake
ReviewTap: TypeAlias = (
    Moving
    | TogglePlaying
    | ToggleOpenCards
    | PickSeat
    | SetGrading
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
