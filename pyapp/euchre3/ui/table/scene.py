"""What the table shows, as plain data."""

from typing import Literal, NamedTuple

from euchre3.engine.board import Seat
from euchre3.engine.phrase import Phrase
from euchre3.ui.controls import Button, Face, Words

SIDES = ("me", "left", "right")
"""Where the seats are drawn, clockwise from the bottom."""


def side_of(seat: Seat, bottom: Seat) -> str:
    return SIDES[(seat - bottom) % 3]


class Prompt(NamedTuple):
    title: Words
    detail: Words = ""


class Plate(NamedTuple):
    seat: Seat
    name: Phrase
    role: str
    team: Literal["", "maker", "defender"]
    score: int
    target: int
    dealer: bool
    turn: bool
    backs: int
    """How many cards it holds."""
    tricks: int
    said: str


class Pile(NamedTuple):
    title: str
    caption: Words
    empty: bool = False


class Played(NamedTuple):
    side: str
    face: Face
    note: str


class TallyRow(NamedTuple):
    team: Literal["maker", "defender"]
    names: Phrase
    won: int
    needed: int


class ScoreSheet(NamedTuple):
    """Points by hand. Each column is a heading and the three seats' points."""

    names: tuple[Phrase, ...]
    columns: tuple[tuple[str, tuple[int, ...]], ...]
    totals: tuple[int, ...]


class Result(NamedTuple):
    title: Words
    why: Words
    remark: Words = ""
    gains: tuple[tuple[Phrase, int], ...] = ()
    winner: Seat | None = None
    sheet: ScoreSheet | None = None


class Controls(NamedTuple):
    """The part of a Scene that speaks to the player and takes their answer."""

    prompt: Prompt
    hand: tuple[Face, ...]
    buttons: tuple[Button, ...]
    aside: Button | None = None
    """A lesser control, shown where the tally will be."""


class Menu(NamedTuple):
    """Which of the menu's entries apply now."""

    undo: bool
    last_trick: bool
    review: bool


class Flight(NamedTuple):
    """A packet of face-down cards on its way, between SIDES, "extra", "kitty" and "upcard"."""

    start: str
    end: str
    cards: int
    duration: int
    delay: int = 0


class Motion(NamedTuple):
    """How the cards came to lie as they do. Times are milliseconds at the normal pace."""

    duration: int = 0
    flights: tuple[Flight, ...] = ()
    comes_from: str = ""
    """Where a newly face-up card slides from. With no place, it turns over where it lies."""
    reveal_after: int = 0
    goes_to: str = ""
    """Where a face-up card that leaves the felt slides to."""


class Scene(NamedTuple):
    chip: Words
    plates: tuple[Plate, ...]
    """In the order of SIDES."""
    trick: tuple[Played, ...]
    upcard: Face | None
    extra: Pile
    kitty: Pile
    tally: tuple[TallyRow, ...]
    controls: Controls
    result: Result | None
    to_play: bool
    """Whether it waits for a card from the bottom seat."""
    corner: Button
    """The header's second button."""
    menu: Menu
    tip: Words
    """What the guide says, in a lesson."""
    holder: Seat | None
    """Whose cards are on show."""
    tempo: float
    serial: int
    """`motion` and `news` are played once for each value of this."""
    motion: Motion | None
    """None if the game stands where it stood."""
    news: tuple[str, ...] = ()
    """For a screen reader."""
