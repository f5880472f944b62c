"""What the table is told about the people who are on other devices."""

from typing import NamedTuple

from euchre3.app.controls import Button, Words
from euchre3.engine.phrase import say
from euchre3.engine.seating import Seat
from euchre3.features.table.scene import Offer
from euchre3.words.voice import Voice


class Company(NamedTuple):
    away: frozenset[Seat] = frozenset()
    with_bots: frozenset[Seat] = frozenset()
    """The people's seats that a bot is playing for them."""
    said: tuple[tuple[Seat, str], ...] = ()
    """The phrases on show, with the latest last."""
    delay: Words | None = None
    """What is holding up the game, if the prompt's usual second line wouldn't say."""
    portraits: tuple[tuple[str, str], ...] = ()
    """The portrait that each person picked on their own device, by their name."""
    offer: Offer | None = None
    cards_open: bool = False
    """Whether this device has every card of the game, which it gets only at the end."""
    verdict: str = ""
    """How the check of a finished game's deals came out."""
    rematch: Button | None = None
    """The button to show in place of the usual Rematch."""

    def note_on(self, seat: Seat) -> str:
        """Return the word that a seat's plate shows before its role."""
        if seat in self.with_bots:
            return "Bot"
        return "Away" if seat in self.away else ""

    def last_phrase(self, voice: Voice) -> Words:
        if not self.said:
            return ""
        seat, phrase = self.said[-1]
        return say("{}: “{}”", voice.name(seat), phrase)
