"""A Company tells the table about the people who are playing on other devices."""

from typing import NamedTuple

from euchre3.app.controls import Button, Words
from euchre3.engine.phrase import say
from euchre3.engine.seating import Seat
from euchre3.features.table.scene import Offer
from euchre3.words.voice import Voice


class Company(NamedTuple):
    """Everything that the table shows about the other devices in a game."""

    away: frozenset[Seat] = frozenset()
    is_closed: bool = False
    """Whether the host has closed the table, so that there can be no rematch."""
    with_bots: frozenset[Seat] = frozenset()
    """A bot is playing these seats for people who have left."""
    said: tuple[tuple[Seat, str], ...] = ()
    """These phrases are showing in speech bubbles. The latest is last."""
    delay: Words | None = None
    """This replaces the prompt's second line, to say what is holding up the game."""
    portraits: tuple[tuple[str, str], ...] = ()
    """The portrait that each person picked on their own device, by their name."""
    offer: Offer | None = None
    cards_open: bool = False
    """This is set once the device has every card, which it gets only at the end of the game."""
    verdict: str = ""
    """This says how the check of a finished game's deals came out."""
    rematch: Button | None = None
    """This button takes the place of the usual Rematch."""

    def last_phrase(self, voice: Voice) -> Words:
        """Return the latest thing that someone said, with their name."""
        if not self.said:
            return ""
        seat, phrase = self.said[-1]
        return say("{}: “{}”", voice.name(seat), phrase)
