"""What a panel shows, as plain data: a title and a column of blocks."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from euchre3.app.controls import Button, Face, Portrait, Words
from euchre3.app.intents import Intent, Typed
from euchre3.features.table.scene import Scene

if TYPE_CHECKING:  # It is fetched after the first deal.
    from euchre3.features.share.postcard import Postcard


class Stress(NamedTuple):
    words: Words
    look: Literal["b", "mark", "small"] = "b"


Prose: TypeAlias = Words | Stress | list[Words | Stress]


class Text(NamedTuple):
    prose: Prose
    look: Literal["", "aside", "problem", "status", "address"] = ""
    """A problem or a status is read out when it changes, so keep it there while it is empty."""
    id: str = ""


class Heading(NamedTuple):
    words: Words


class Numbered(NamedTuple):
    items: tuple[Prose, ...]


class Buttons(NamedTuple):
    buttons: tuple[Button, ...]
    look: Literal["buttons", "list", "buttons foot", "stepping"] = "buttons"
    id: str = ""


class CardRow(NamedTuple):
    faces: tuple[Face, ...]
    look: Literal["cards", "cards example", "played", "deck"] = "cards"
    captions: tuple[Words, ...] = ()


class Grid(NamedTuple):
    """A table of figures. The first cell of each row is its heading."""

    headings: tuple[Words, ...]
    rows: tuple[tuple[Prose | Button, ...], ...]
    totals: tuple[Words, ...] = ()
    look: Literal["", "figures", "figures values"] = "figures"


class Field(NamedTuple):
    id: str
    caption: str
    value: str
    intent: Typed
    example: str = ""
    look: Literal["line", "number", "box"] = "line"
    longest: int = 0
    enter: Intent | None = None


class Choice(NamedTuple):
    id: str
    caption: str
    options: Mapping[str, Words]
    chosen: str
    intent: Typed
    look: Literal["field", "row", "segments", "question", "bare"] = "field"


class Scrubber(NamedTuple):
    """A slider from 0 to `last`."""

    id: str
    caption: str
    value: int
    last: int
    marks: tuple[tuple[int, bool], ...]
    """Values to draw a mark at, each with whether it is a warning."""
    intent: Typed


class Switch(NamedTuple):
    caption: str
    on: bool
    intent: Intent


class CopyBox(NamedTuple):
    id: str
    caption: str
    button: str
    text: str
    rows: int = 3
    """With none, the text shows only if the browser refuses to copy it."""
    main: bool = False


class Picture(NamedTuple):
    """With the buttons that save, copy and share it."""

    postcard: "Postcard"
    home: str
    link: str


class FilePicker(NamedTuple):
    label: str


class Progress(NamedTuple):
    label: str
    share: float


class Bar(NamedTuple):
    caption: str
    figure: str
    share: float
    mark: float | None = None


class ChanceChart(NamedTuple):
    """Each seat's chance of winning before hand number `first`, and after each hand."""

    rows: tuple[tuple[float, float, float], ...]
    first: int
    names: tuple[Words, ...]
    you: int


class PadColumn(NamedTuple):
    portrait: Portrait
    name: Words
    wins: str
    total: int
    deals: bool
    leads: bool


class PadRow(NamedTuple):
    hand: Button
    points: tuple[int, ...]
    counts: bool


class PadSheet(NamedTuple):
    """The score pad's hands, between names and totals that stay in sight."""

    house_rules: Words
    change: Button
    columns: tuple[PadColumn, ...]
    rows: tuple[PadRow, ...]
    note: str


class Group(NamedTuple):
    blocks: tuple["Block", ...]
    look: str = "parts"
    id: str = ""
    live: bool = False
    """Whether it is read out when it changes."""


class Details(NamedTuple):
    summary: str
    blocks: tuple["Block", ...]
    open: bool = False


Block: TypeAlias = (
    Text
    | Heading
    | Numbered
    | Button
    | Buttons
    | CardRow
    | Grid
    | Field
    | Choice
    | Scrubber
    | Switch
    | CopyBox
    | Picture
    | FilePicker
    | Progress
    | Bar
    | ChanceChart
    | PadSheet
    | Portrait
    | Group
    | Details
)


class PanelScene(NamedTuple):
    title: Words
    blocks: tuple[Block, ...]
    look: Literal["", "tall", "wide", "wide tall", "wide prose", "high", "pad", "pad setup"] = ""
    felt: Scene | None = None
    """A position on the real table, which the blocks then stand beside. See panels/felt.py."""
