"""Defines what a lesson is made of: a fixed deal, its moves, and the notes that go with them.

In a note, {JH} stands for that card.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from euchre3.engine.cards import DECK
from euchre3.engine.hand import Hand
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Seat

LEARNER: Seat = 0
FOX, OWL = 1, 2
"""These are the seats of the two bots in a three-handed lesson."""


class Remark(NamedTuple):
    """A note to read. The table waits, with any finished trick on show, until Go on is tapped."""

    text: str


class Exercise(NamedTuple):
    """A decision for the learner to make, which has one right `move`."""

    move: str
    text: str
    otherwise: str = ""
    """This tells why any other legal move is wrong."""
    why_wrong: Mapping[str, str] = {}
    """This maps a wrong move to its own explanation, which is shown in place of `otherwise`."""


class FreePlay(NamedTuple):
    """The rest of the hand, which the learner plays as they like, with Hint. It is the last step.

    Every way of playing must score the same, as the ending tells the score.
    """

    text: str


Step: TypeAlias = Remark | Exercise | FreePlay | str
"""A string is a move made automatically: a bot's, or the learner's if it needs no asking."""


class Script(NamedTuple):
    """One hand of a lesson: its deal, its steps and the note that ends it."""

    title: str
    dealer: Seat
    hands: tuple[str, ...]
    """These are each seat's cards, starting with the learner's, written like "JH AS 9D"."""
    upcard: str
    steps: tuple[Step, ...]
    ending: str
    game: str = "classic"
    """This names the variant of Euchre."""
    extra: str = ""
    """These are the cards of the extra hand (the dummy or the spare), if the lesson uses one."""
    bidding: tuple[str, ...] = ()
    """These moves are made before the lesson starts, as it is too soon to explain them."""
    before_trump: bool = False
    """If true, trump and sides have not been taught yet, so the screen doesn't mention them."""

    def first_position(self) -> Hand:
        """Deal the scripted cards, and make the moves that come before the lesson starts."""
        scripted = " ".join((*self.hands, self.extra)).split()
        unused = [card for card in DECK if card not in (*scripted, self.upcard)]
        # The kitty is the upcard and three more, at the bottom of the deck.
        deck = [*scripted, *unused[3:], self.upcard, *unused[:3]]
        hand = Hand.deal(Rules(self.game), self.dealer, deck)
        for move in self.bidding:
            hand = hand.play(move)
        return hand
