"""Cards, portraits and buttons are the pieces that both the table and the panels show."""

from typing import Literal, NamedTuple, TypeAlias

from euchre3.app.intents import Intent
from euchre3.engine.cards import Card, Cards, Suit, sorted_hand
from euchre3.engine.phrase import Phrase
from euchre3.engine.players import Player
from euchre3.session.players import BOT_NAMES, person_name

Words: TypeAlias = Phrase | str
CardLook: TypeAlias = Literal["", "legal", "off", "chosen", "winning", "marked"]


class Face(NamedTuple):
    """A face-up card. If `trump` is given, a bower is labeled as one."""

    card: Card
    trump: Suit | None = None
    look: CardLook = ""
    advised: bool = False
    """An advised card has the coach's star."""
    intent: Intent | None = None
    pressed: bool | None = None


class Portrait(NamedTuple):
    """A player's picture."""

    initial: str
    animal: str = ""
    """If there is an animal, it is drawn in place of the initial."""
    seat: int = 0
    """The seat chooses the color behind an initial."""

    @classmethod
    def of(cls, player: Player, seat: int, picked: str = "") -> "Portrait":
        """Return a player's portrait: a bot's own animal, a picked one, or the name's initial."""
        animal = player.name if player.level and player.name in BOT_NAMES else picked
        unnamed = player.name == person_name("", seat, lone=False)
        return cls(str(seat + 1) if unnamed else player.name[:1].upper(), animal, seat)


class Button(NamedTuple):
    """A button, with an optional second line in `detail`."""

    label: Words
    intent: Intent | None
    """A button with no intent is disabled."""
    look: Literal["", "go", "quiet", "suit-call", "switch"] = ""
    """The look "go" is for a screen's one main button."""
    detail: Words = ""
    pressed: bool | None = None


def faces(cards: Cards, trump: Suit | None) -> tuple[Face, ...]:
    """Return the cards face up, sorted as a player would hold them."""
    return tuple(Face(card, trump) for card in sorted_hand(cards, trump))


def card_shortcut(key: str, hand: tuple[Face, ...]) -> Intent | None:
    """Return the tap on the card that a digit stands for, counting from the left of the hand."""
    cards = dict(zip("1234567890", hand, strict=False))
    return cards[key].intent if key in cards else None
