"""The two things that every screen has: cards and buttons."""

from typing import Literal, NamedTuple, TypeAlias

from euchre3.app.intents import Intent
from euchre3.engine.cards import Card, Cards, Suit, sorted_hand
from euchre3.engine.phrase import Phrase
from euchre3.engine.players import Player
from euchre3.session.players import BOT_NAMES, person_name

Words: TypeAlias = Phrase | str
CardLook: TypeAlias = Literal["", "legal", "off", "chosen", "winning", "marked"]


class Face(NamedTuple):
    """A face-up card. With trump named, a bower is tagged."""

    card: Card
    trump: Suit | None = None
    look: CardLook = ""
    advised: bool = False
    intent: Intent | None = None
    pressed: bool | None = None


class Portrait(NamedTuple):
    """A player's picture."""

    initial: str
    animal: str = ""
    """Drawn in place of the initial: a bot's own, or one that a person picked."""
    seat: int = 0
    """Chooses the colour behind an initial."""

    @classmethod
    def of(cls, player: Player, seat: int, picked: str = "") -> "Portrait":
        animal = player.name if player.level and player.name in BOT_NAMES else picked
        unnamed = player.name == person_name("", seat, lone=False)
        return cls(str(seat + 1) if unnamed else player.name[:1].upper(), animal, seat)


class Button(NamedTuple):
    label: Words
    intent: Intent | None
    """None while it can't be pressed."""
    look: Literal["", "go", "quiet", "suit-call", "switch"] = ""
    """"go" is for a screen's one main button."""
    detail: Words = ""
    pressed: bool | None = None


def faces(cards: Cards, trump: Suit | None) -> tuple[Face, ...]:
    return tuple(Face(card, trump) for card in sorted_hand(cards, trump))
