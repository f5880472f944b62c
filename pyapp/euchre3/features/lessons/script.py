"""What a lesson is made of: a set deal, its moves, and the notes that go with them.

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


class Remark(NamedTuple):
    """The table waits, with a finished trick still on show, until the learner goes on."""

    text: str


class Exercise(NamedTuple):
    """A decision of the learner's, with one right answer."""

    move: str
    text: str
    otherwise: str = ""
    """Why any other legal move is wrong."""
    unless: Mapping[str, str] = {}
    """By move, a reason of its own."""


class FreeMove(NamedTuple):
    """Any move will do, and Hint is there to be tried. Nothing scripted can follow it."""

    text: str


Step: TypeAlias = Remark | Exercise | FreeMove | str
"""A string is a move that makes itself: a bot's, or one that the table never asks for."""


class Script(NamedTuple):
    title: str
    dealer: Seat
    hands: tuple[str, str, str]
    """The learner's, Fox's and Owl's."""
    upcard: str
    steps: tuple[Step, ...]
    ending: str
    game: str = "classic"
    extra: str = ""
    """The dummy or the spare, where it matters."""
    bidding: tuple[str, ...] = ()
    """Moves that are made before the lesson starts, as it is too soon to explain them."""
    before_trump: bool = False
    """Whether the table keeps quiet about trump and sides, which the learner has yet to meet."""

    def first_position(self) -> Hand:
        named = " ".join((*self.hands, self.extra)).split()
        rest = [card for card in DECK if card not in (*named, self.upcard)]
        # The kitty is the upcard and three more, at the bottom of the deck.
        deck = [*named, *rest[3:], self.upcard, *rest[:3]]
        hand = Hand.deal(Rules(self.game), self.dealer, deck)
        for move in self.bidding:
            hand = hand.play(move)
        return hand
