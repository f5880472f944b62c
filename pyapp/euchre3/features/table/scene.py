"""What the table shows, as plain data."""

from typing import Literal, NamedTuple, TypeAlias

from euchre3.app.controls import Button, Face, Portrait, Words
from euchre3.engine.phrase import Phrase
from euchre3.engine.seating import Seat

SIDES = ("me", "left", "right")
"""Where the seats are drawn, clockwise from the bottom."""
Team: TypeAlias = Literal["", "maker", "defender"]
Moment: TypeAlias = Literal["", "euchre", "march", "lone-march", "win", "loss"]
Sound: TypeAlias = Literal["snap", "riffle", "knock", "chime"] | Moment


def side_of(seat: Seat, bottom: Seat) -> str:
    return SIDES[(seat - bottom) % 3]


class Prompt(NamedTuple):
    title: Words
    detail: Words = ""


class Plate(NamedTuple):
    seat: Seat
    name: Phrase
    portrait: Portrait
    role: str
    team: Team
    score: int
    dealer: bool
    turn: bool
    backs: int
    """How many cards it holds."""
    tricks: int
    said: str
    open_cards: tuple[Face, ...] = ()
    """In place of the backs, in the review of a finished hand."""


class Pile(NamedTuple):
    title: str
    caption: Words
    empty: bool = False


class Played(NamedTuple):
    side: str
    face: Face
    note: str


class TallyRow(NamedTuple):
    team: Team
    names: Phrase
    won: int
    needed: int


class AtStake(NamedTuple):
    words: Words
    decisive: bool
    """Whether this hand could end the game."""


class TrickRow(NamedTuple):
    """One seat's card in each trick so far."""

    name: Phrase
    portrait: Portrait
    team: Team
    cards: tuple[Face | None, ...]


class Runner(NamedTuple):
    """One seat in the race to the target."""

    seat: Seat
    name: Phrase
    portrait: Portrait
    score: int
    gained: int


class Reaction(NamedTuple):
    name: Phrase
    portrait: Portrait
    words: str


Figure: TypeAlias = str | tuple[tuple[Phrase, int], ...]
"""One for the player, or one beside each name."""


class Result(NamedTuple):
    title: Words
    why: Words
    moment: Moment
    race: tuple[Runner, ...]
    target: int
    remark: Words = ""
    reaction: Reaction | None = None
    tricks: tuple[TrickRow, ...] = ()
    winner: Seat | None = None
    figures: tuple[tuple[str, Figure], ...] = ()
    """Of a finished game."""
    rematch: str = ""


class SideColumn(NamedTuple):
    """What a wide screen has room for."""

    title: str
    house_rules: str
    names: tuple[Phrase, ...]
    hands: tuple[tuple[Words, tuple[int, ...]], ...]
    """Who named what, and the points."""
    totals: tuple[int, ...]
    bidding: Words
    tricks: tuple[TrickRow, ...]


class Owner(NamedTuple):
    """Among friends the plates stay put, so the hand says whose it is."""

    words: Words
    portrait: Portrait | None = None


class Offer(NamedTuple):
    """A line above the table that says what a friend needs, with the buttons that answer it."""

    words: Words
    buttons: tuple[Button, ...] = ()


class Controls(NamedTuple):
    """The part of a Scene that speaks to the player and takes their answer."""

    prompt: Prompt
    hand: tuple[Face, ...]
    buttons: tuple[Button, ...]
    aside: Button | None = None
    """A lesser control, shown where the tally will be."""
    hand_over: Button | None = None
    """Shown in the middle of the felt, where no other tap ever lands."""


class Menu(NamedTuple):
    """Which of the menu's entries apply now."""

    last_trick: bool
    review: bool
    hide: bool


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
    laid: tuple[Face, ...]
    """The cards of a claim."""
    extra: Pile
    kitty: Pile
    tally: tuple[TallyRow, ...]
    stakes: AtStake | None
    controls: Controls
    result: Result | None
    column: SideColumn
    to_play: bool
    """Whether it waits for a card from the hand."""
    corner: tuple[Button, ...]
    """The header's buttons, beside Menu."""
    menu: Menu
    tip: Words
    """A lesson's note, above the table."""
    holder: Seat | None
    """Whose cards are on show."""
    tempo: float
    serial: int
    """`motion`, `news` and `sounds` are played once for each value of this."""
    motion: Motion | None
    """None if the game stands where it stood."""
    news: tuple[str, ...] = ()
    """For a screen reader."""
    sounds: tuple[Sound, ...] = ()
    owner: Owner | None = None
    own_side: str = "me"
    """The one of SIDES to which the hand belongs."""
    offer: Offer | None = None
