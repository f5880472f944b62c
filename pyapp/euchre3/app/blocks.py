"""A panel describes what it shows as a PanelScene: a title and a column of blocks.

Blocks are plain data, which app/html/panel.py draws. A `look` is the block's CSS class.
"""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from euchre3.app.controls import Button, Face, Portrait, Words
from euchre3.app.intents import Intent, Typed


class Stress(NamedTuple):
    """A run of words that is set in bold, highlighted or small."""

    words: Words
    look: Literal["b", "mark", "small"] = "b"


Prose: TypeAlias = Words | Stress | list[Words | Stress]


class Text(NamedTuple):
    """A paragraph."""

    prose: Prose
    look: Literal["", "aside", "problem", "status", "address"] = ""
    """Screen readers speak a problem or a status when it changes, so keep an empty one there."""
    id: str = ""


class Heading(NamedTuple):
    """A heading inside a panel."""

    words: Words


class Numbered(NamedTuple):
    """A numbered list."""

    items: tuple[Prose, ...]


class Buttons(NamedTuple):
    """A row or a list of buttons."""

    buttons: tuple[Button, ...]
    look: Literal["buttons", "list", "stepping"] = "buttons"
    id: str = ""


class CardRow(NamedTuple):
    """A row of face-up cards, which may each have a caption."""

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
    """A field to type in. Each change sends `intent`, and the Enter key sends `enter`."""

    id: str
    caption: str
    value: str
    intent: Typed
    example: str = ""
    look: Literal["line", "number", "box"] = "line"
    longest: int = 0
    enter: Intent | None = None


class Choice(NamedTuple):
    """A drop-down list or a set of radio buttons. `options` maps each value to its label."""

    id: str
    caption: str
    options: Mapping[str, Words]
    chosen: str
    intent: Typed
    look: Literal["field", "row", "segments", "question", "bare"] = "field"


class Switch(NamedTuple):
    """A checkbox that sends `intent` when it is turned on or off."""

    caption: str
    on: bool
    intent: Intent


class CopyBox(NamedTuple):
    """A read-only text, with a button that copies it."""

    id: str
    caption: str
    button: str
    text: str
    rows: int = 3
    """With 0 rows, the text is shown only if the browser refuses to copy it."""
    main: bool = False


class FilePicker(NamedTuple):
    """A button that asks for a file."""

    label: str


class Progress(NamedTuple):
    """A progress bar. `share` runs from 0 to 1."""

    label: str
    share: float


class CustomBlock(Protocol):
    """A block that belongs to one feature, such as a chart, and writes its own markup."""

    def html(self) -> str:
        """Return the block's markup, with all of its words escaped."""


class Group(NamedTuple):
    """A container that lays out several blocks together."""

    blocks: tuple["Block", ...]
    look: str = "parts"
    id: str = ""
    live: bool = False
    """If this is set, screen readers speak the group when it changes."""


class Details(NamedTuple):
    """A section that folds away under its summary."""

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
    | Switch
    | CopyBox
    | FilePicker
    | Progress
    | CustomBlock
    | Portrait
    | Group
    | Details
)


class PanelScene(NamedTuple):
    """Everything that a panel shows at one moment."""

    title: Words
    blocks: tuple[Block, ...]
    look: Literal[
        "", "tall", "wide", "wide tall", "wide prose", "high", "pad", "pad setup", "pad setup night"
    ] = ""
    felt: Any = None
    """A Scene for the table to draw beside the blocks, or None. The app only passes it on."""
