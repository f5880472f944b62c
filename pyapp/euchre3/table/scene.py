"""What the screen shows, as plain data. The page draws a Scene and knows no rules."""

from typing import NamedTuple

from euchre3.engine.board import Seat
from euchre3.engine.cards import (
    SUIT_SYMBOLS,
    Card,
    Cards,
    Suit,
    left_bower,
    right_bower,
    sorted_hand,
)
from euchre3.table.voice import card_name

PLACES = ("me", "left", "right")
"""Where the seats are drawn, clockwise from the bottom."""


class Face(NamedTuple):
    """A face-up card."""

    card: Card
    name: str
    tag: str = ""
    look: str = ""
    """"legal", "off", "chosen", "winning" or "advised", or several with spaces between."""
    intent: str = ""
    """What a tap asks the Table for."""
    move: str = ""
    """The move that the tap makes at once, if it does."""
    pressed: bool | None = None

    @classmethod
    def of(cls, card: Card, trump: Suit | None, look: str = "") -> "Face":
        tag = ""
        if trump:
            tags = {right_bower(trump): "Right", left_bower(trump): f"Left {SUIT_SYMBOLS[trump]}"}
            tag = tags.get(card, "")
        return cls(card, card_name(card, trump), tag, look)


class Button(NamedTuple):
    label: str
    intent: str
    move: str = ""
    look: str = ""
    """"go" for the one main button, or "quiet", "suit" or "switch"."""
    detail: str = ""
    enabled: bool = True
    pressed: bool | None = None


class Prompt(NamedTuple):
    title: str
    detail: str = ""


class Plate(NamedTuple):
    seat: Seat
    name: str
    role: str
    side: str
    """"maker", "defender", or empty before trump is named."""
    score: int
    target: int
    dealer: bool
    turn: bool
    backs: int
    """How many cards it holds face down."""
    said: str


class Pile(NamedTuple):
    title: str
    caption: str
    empty: bool = False


class Played(NamedTuple):
    place: str
    face: Face
    note: str


class TallyRow(NamedTuple):
    side: str
    names: str
    won: int
    needed: int


class Sheet(NamedTuple):
    """Points by hand. Each column is a heading and the three seats' points."""

    names: tuple[str, ...]
    columns: tuple[tuple[str, tuple[int, ...]], ...]
    totals: tuple[int, ...]


class Result(NamedTuple):
    title: str
    why: str
    remark: str = ""
    gains: tuple[tuple[str, int], ...] = ()
    winner: Seat | None = None
    sheet: Sheet | None = None


class Controls(NamedTuple):
    """The part of a Scene that speaks to the player and takes their answer."""

    prompt: Prompt
    hand: tuple[Face, ...]
    buttons: tuple[Button, ...]
    aside: Button | None = None
    """A lesser control, shown where the tally will be."""


class Scene(NamedTuple):
    chip: str
    plates: tuple[Plate, ...]
    """In the order of PLACES."""
    trick: tuple[Played, ...]
    upcard: Face | None
    extra: Pile
    kitty: Pile
    tally: tuple[TallyRow, ...]
    controls: Controls
    result: Result | None
    asking: bool
    """Whether the table waits for a person."""
    to_play: bool
    """Whether it waits for a card from the bottom seat."""
    corner: Button
    """The header's second button."""
    tip: str = ""
    """What the guide says, in a lesson."""


def faces(cards: Cards, trump: Suit | None, look: str = "") -> tuple[Face, ...]:
    return tuple(Face.of(card, trump, look) for card in sorted_hand(cards, trump))


def standing(scene: Scene) -> str:
    """The whole table in a few sentences, for a screen reader."""
    plates = [
        ", ".join(filter(None, (f"{p.name} {p.score}", "dealer" * p.dealer, p.role.strip("★ "))))
        for p in scene.plates
    ]
    tricks = [f"{row.names}: {row.won} of {row.needed} tricks" for row in scene.tally]
    upcard = [scene.upcard] if scene.upcard else []
    cards = {
        "Upcard": upcard,
        "In the trick": [played.face for played in scene.trick],
        "You hold": list(scene.controls.hand),
    }
    shown = [f"{what}: {'; '.join(f.name for f in some)}" for what, some in cards.items() if some]
    return ". ".join((scene.chip, *plates, *tricks, *shown, " ".join(scene.controls.prompt)))
