"""A Scene is everything that the table shows at one moment, as plain data."""

from typing import Literal, NamedTuple, TypeAlias

from euchre3.app.blocks import Block
from euchre3.app.controls import Button, Face, Portrait, Words
from euchre3.engine.phrase import Phrase
from euchre3.engine.seating import Scores, Seat, Seating

SIDES = ("me", "left", "top", "right")
"""These are the sides of the screen at which a seat can be drawn. Each has elements and styles."""
_SIDES_BY_SEAT_COUNT = {2: ("me", "top"), 3: ("me", "left", "right"), 4: SIDES}
"""For each size of table, this gives the sides that it uses, clockwise from the bottom."""
Team: TypeAlias = Literal["", "maker", "defender"]
Moment: TypeAlias = Literal["", "euchre", "march", "lone-march", "win", "loss"]
Sound: TypeAlias = Literal["snap", "riffle", "knock", "chime"] | Moment


def sides_of(seating: Seating, bottom: Seat) -> dict[Seat, str]:
    """Return the side of the screen that each seat is drawn at, clockwise from the bottom seat."""
    sides = _SIDES_BY_SEAT_COUNT[len(seating.seats)]
    return dict(zip(seating.clockwise_from(bottom), sides, strict=True))


class Prompt(NamedTuple):
    """The two lines above the hand, which say what has happened or what to do."""

    title: Words
    detail: Words = ""


class Plate(NamedTuple):
    """A seat's name plate, with the cards and the speech bubble that are drawn beside it."""

    seat: Seat
    side: str
    name: Phrase
    portrait: Portrait
    role: str
    team: Team
    score: int
    dealer: bool
    turn: bool
    backs: int
    """This is how many cards the seat holds."""
    tricks: int
    said: str
    open_cards: tuple[Face, ...] = ()
    """A review shows these face up, in place of the backs."""
    called: bool = False
    """This is set for the seat that named trump, and not for its partner."""
    laid_down: bool = False
    """A loner's partner has laid their hand face down on the felt."""


class Pile(NamedTuple):
    """A face-down pile in a corner of the felt."""

    title: str
    caption: Words
    empty: bool = False


class Played(NamedTuple):
    """A card in the trick, with a note such as "Led"."""

    side: str
    face: Face
    note: str


class TallyRow(NamedTuple):
    """The count of tricks that the makers or the defenders have won in this hand."""

    team: Team
    names: Phrase
    won: int
    tricks_told: str
    """These are words such as "2 tricks, need 3", or just "4 tricks" once there are enough."""


class AtStake(NamedTuple):
    """The line that says what this hand could score."""

    words: Words
    decisive: bool
    """A decisive hand is one that could end the game."""


class TrickRow(NamedTuple):
    """A row that holds one seat's card from each trick so far."""

    name: Phrase
    portrait: Portrait
    team: Team
    cards: tuple[Face | None, ...]
    sat_out: bool = False


Figure: TypeAlias = str | tuple[tuple[Phrase, int], ...]
"""A statistic is either the player's own, or a number beside each name."""


class Result(NamedTuple):
    """The summary that covers the felt at the end of a hand, or of a game if it has a winner."""

    title: Words
    why: Words
    moment: Moment
    teams: tuple[tuple[Plate, ...], ...]
    """Each team has its players' plates, with its lowest seat first."""
    gained: Scores
    remark: Words = ""
    reaction: Plate | None = None
    """This bot has `said` a few words about the result."""
    winner: Seat | None = None
    figures: tuple[tuple[str, Figure], ...] = ()
    """A finished game has statistics, each with its label."""
    rematch: str = ""
    """This says what Rematch will deal."""
    report: tuple[Block, ...] = ()
    """A finished game has its report card, once the code for that has loaded."""


class SideColumn(NamedTuple):
    """The score sheet and this hand's tricks, which a wide screen shows beside the table."""

    title: str
    house_rules: str
    names: tuple[Phrase, ...]
    hands: tuple[tuple[Words, tuple[int, ...]], ...]
    """Each hand has who called which suit, and the points that it scored."""
    totals: tuple[int, ...]
    bidding: Words
    tricks: tuple[TrickRow, ...]


class Owner(NamedTuple):
    """The label that says whose hand is showing, when friends share one device."""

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
    """This less important button is shown where the tally will be."""
    hand_over: Button | None = None
    """"Show my cards" goes in the middle of the felt, where no other tap ever lands."""


class Menu(NamedTuple):
    """These flags say which of the menu's entries apply now."""

    last_trick: bool
    review: bool
    hide: bool


class Flight(NamedTuple):
    """A packet of face-down cards that flies between SIDES, "extra", "kitty" and "upcard"."""

    start: str
    end: str
    cards: int
    duration: int
    delay: int = 0


class Motion(NamedTuple):
    """The animation that leads to a Scene. Its times are milliseconds at the normal pace."""

    duration: int = 0
    flights: tuple[Flight, ...] = ()
    comes_from: str = ""
    """A newly face-up card slides from here. If this is empty, it turns over where it lies."""
    reveal_after: int = 0
    goes_to: str = ""
    """A face-up card that leaves the felt slides to here."""


class Scene(NamedTuple):
    """Everything that the table shows. html.py draws it."""

    chip: Words
    """The header names trump here, or else the game."""
    target: int
    plates: tuple[Plate, ...]
    """The plates are listed clockwise from the bottom."""
    trick: tuple[Played, ...]
    upcard: Face | None
    laid: tuple[Face, ...]
    """These cards were laid down to claim the rest of the tricks."""
    extra: Pile | None
    """This is the dummy or the spare, in a game that uses one."""
    kitty: Pile
    tally: tuple[TallyRow, ...]
    stakes: AtStake | None
    controls: Controls
    result: Result | None
    column: SideColumn
    to_play: bool
    """This is set while the table waits for the player to play a card."""
    corner: tuple[Button, ...]
    """These buttons go at the right of the header."""
    menu: Menu
    tip: Words
    """A lesson shows its note here, above the table."""
    holder: Seat | None
    """This seat's cards are showing."""
    tempo: float
    """Animations take this many times their normal time. At 0 there are none."""
    serial: int
    """`motion`, `news` and `sounds` are played once for each value of this."""
    motion: Motion | None
    """There is no motion if the game has not changed."""
    news: tuple[str, ...] = ()
    """A screen reader speaks these lines."""
    sounds: tuple[Sound, ...] = ()
    owner: Owner | None = None
    own_side: str = "me"
    """The hand that is showing belongs to the seat on this side."""
    offer: Offer | None = None
    scoreboard: tuple[tuple[Words, ...], ...] = ()
    """With partners, a bar takes the place of the tally and of the scores on the plates. Each team
    has "Us", "Them" or its players' names on it, and the bottom seat's team is first."""
    primer: tuple[str, ...] = ()
    """These lines, above the table, introduce a game that the player hasn't played here."""
