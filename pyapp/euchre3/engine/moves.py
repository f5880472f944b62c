"""Defines moves, and the errors that refuse them."""

from enum import StrEnum
from typing import NamedTuple

from euchre3.engine.cards import DECK, SUITS, Card, Cards, Suit


class IllegalMove(ValueError):
    """The move can't be made now. The message says why, in a player's words."""


class UnreadableMove(IllegalMove):
    """The text is not a move in any position."""


class Action(StrEnum):
    KEEP = "keep"
    SWAP = "swap"
    FLIP = "flip"
    REDEAL = "redeal"
    """As the table sees it, the move has the five cards that were shown."""
    PASS = "pass"
    CALL = "call"
    DISCARD = "discard"
    DUMMY = "dummy"
    ALONE = "alone"
    BURY = "bury"
    TOGETHER = "together"
    PLAY = "play"
    # Not choices: what the table sees of a secret move.
    TOOK = "took"
    LEFT = "left"
    BURIED = "buried"


class Move(NamedTuple):
    """Holds one decision. `str(move)` is its notation."""

    action: Action
    cards: Cards = ()
    suit: Suit | None = None
    alone: bool = False

    @property
    def card(self) -> Card:
        """Return the card played or discarded."""
        return self.cards[0]

    def __str__(self) -> str:
        if self.action is Action.PLAY:
            return self.card
        if self.action is Action.CALL:
            return f"call {self.suit} alone" if self.alone else f"call {self.suit}"
        return " ".join((self.action, *self.cards))

    def __repr__(self) -> str:
        return f"<Move {self}>"


KEEP = Move(Action.KEEP)
SWAP = Move(Action.SWAP)
FLIP = Move(Action.FLIP)
REDEAL = Move(Action.REDEAL)
PASS = Move(Action.PASS)
DUMMY = Move(Action.DUMMY)
ALONE = Move(Action.ALONE)
TOGETHER = Move(Action.TOGETHER)
TOOK = Move(Action.TOOK)
LEFT = Move(Action.LEFT)
BURIED = Move(Action.BURIED)
CALL = {suit: Move(Action.CALL, suit=suit) for suit in SUITS}
CALL_ALONE = {suit: Move(Action.CALL, suit=suit, alone=True) for suit in SUITS}
DISCARD = {card: Move(Action.DISCARD, (card,)) for card in DECK}
PLAY = {card: Move(Action.PLAY, (card,)) for card in DECK}
