"""The intents of the table itself."""

from typing import TypeAlias

from euchre3.app.intents import Intent
from euchre3.engine.cards import Card
from euchre3.engine.moves import Move


class Play(Intent):
    move: Move


class Choose(Intent):
    """Pick a card towards a move, or put it back."""

    card: Card


class Explain(Intent):
    """Ask why a card can't be played."""

    card: Card


class ToggleAlone(Intent):
    pass


class Suggest(Intent):
    pass


class Undo(Intent):
    pass


class NextHand(Intent):
    pass


class SkipToResult(Intent):
    pass


class ClaimTheRest(Intent):
    pass


class HideMyCards(Intent):
    pass


class ShowMyCards(Intent):
    """Among friends, the person to act says that they have the device."""


class GoOn(Intent):
    """From a lesson's note."""

    step: int
    """The note's own, so that a second tap can't skip the next."""


class DescribeTable(Intent):
    """For a screen reader."""


Choosing: TypeAlias = Play | Choose | Explain | ToggleAlone | Suggest
Tap: TypeAlias = (
    Choosing
    | Undo
    | NextHand
    | SkipToResult
    | ClaimTheRest
    | HideMyCards
    | ShowMyCards
    | GoOn
    | DescribeTable
)
