"""These intents are what the controls on the table ask for."""

from typing import TypeAlias

from euchre3.app.intents import Intent
from euchre3.engine.cards import Card
from euchre3.engine.moves import Move


class Play(Intent):
    """Make this move."""

    move: Move


class Choose(Intent):
    """Choose a card to discard, keep or play, or put a chosen one back."""

    card: Card


class Explain(Intent):
    """Ask why a card can't be played."""

    card: Card


class ToggleAlone(Intent):
    """Turn the Alone switch on or off."""


class Suggest(Intent):
    """Choose a sensible five to keep after taking the dummy."""


class Undo(Intent):
    """Take back the player's last choice."""


class NextHand(Intent):
    """Deal the next hand."""


class SkipToResult(Intent):
    """Play out a hand whose points can't change, or that the player is sitting out."""


class ClaimTheRest(Intent):
    """Lay down cards that can't be beaten."""


class HideMyCards(Intent):
    """Turn the hand face down, on a device that friends share."""


class ShowMyCards(Intent):
    """Show the hand of the friend whose turn it is, who now has the device."""


class GoOn(Intent):
    """Move on from a lesson's note."""

    step: int
    """The tap names its note's step, so that a second tap can't skip the next note."""


class GotIt(Intent):
    """Put away the card that introduces a game."""


class DescribeTable(Intent):
    """Have the screen reader describe the whole table."""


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
    | GotIt
    | DescribeTable
)
