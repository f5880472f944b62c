"""Draws a picture to share as SVG, which static/js/postcard.js makes into a PNG.

It is styled by attributes alone, as a picture file gets no stylesheet, and it is the same in every
theme. SVG doesn't wrap text, so lines are broken by an estimate of their width that errs wide.
"""

from collections.abc import Iterator
from html import escape

from euchre3.app.controls import Words
from euchre3.app.html.tags import styled, tag

WIDTH, MARGIN = 540, 22
MIDDLE, INNER_WIDTH = WIDTH / 2, WIDTH - 2 * MARGIN
_SANS = "-apple-system, 'Segoe UI', 'Noto Sans', Roboto, Arial, sans-serif"
SERIF = "'Noto Serif', Cambria, 'Times New Roman', serif"
PAPER, MUTED, RAIL, INK, GOLD = "#fbf7ec", "#c5dbd0", "#0b241d", "#1b1f24", "#f5c75d"
_FELT = (
    '<radialGradient id="postcard-felt" r=".75"><stop offset=".25" stop-color="#17604a"/>'
    '<stop offset="1" stop-color="#0e4032"/></radialGradient>'
    '<rect width="100%" height="100%" fill="url(#postcard-felt)"/>'
)
# The selector after each keeps a phone from drawing it as an emoji.
_SUITS = {
    ord(suit): f'<tspan fill="#ffa9a9">{suit}\ufe0e</tspan>' if suit in "♥♦" else f"{suit}\ufe0e"
    for suit in "♣♦♥♠"
}
BOLD = {"font-weight": "700"}
HEADING = {"font-family": SERIF, **BOLD}
_FIRST_WIDE_LETTER = 0x2E80
_JOINERS = "\u200c\u200d"
"""These characters are invisible, but are part of some words and emoji."""


class Canvas:
    """Collects SVG elements from the top down. `y` is how far down it has been filled."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.y: float = MARGIN

    def paragraph(self, words: Words, size: int, gap: int, **style: str) -> None:
        """Add centered, wrapped text, with `gap` above it."""
        self.y += gap if words else 0
        for line in _wrapped(str(words), INNER_WIDTH / size):
            self.parts.append(text(line, MIDDLE, self.y + size, size, **style))
            self.y += size * 1.3

    def svg(self, described: str, home: str, file_name: str) -> str:
        """Return the whole picture, with the site's address at its foot."""
        site = shortened(
            f"Euchre for three · {home.partition('//')[2].rstrip('/')}", INNER_WIDTH / 16
        )
        top = self.y + 18
        footer = box(0, top, WIDTH, 41, 0, RAIL), text(site, MIDDLE, top + 26, 16, fill=MUTED)
        attributes = {
            "class": "postcard",
            "viewBox": f"0 0 {WIDTH} {round(top + 40)}",
            "role": "img",
        }
        attributes |= {"aria-label": described, "font-family": _SANS, "fill": PAPER}
        return tag("svg", attributes | {"data-file": file_name}, _FELT, *self.parts, *footer)


def picture_buttons(link: str) -> str:
    """Draw the buttons that save, copy and share the picture. A script answers them."""
    return styled(
        "div",
        "buttons",
        tag("button", {"data-picture": "save", "class": "go"}, "Save the picture"),
        tag("button", {"data-picture": "copy"}, "Copy it"),
        tag("button", {"data-picture": "share", "data-link": link}, "Share it"),
    )


def _width_in_ems(text: str) -> float:
    """Estimate the text's width, in multiples of the font size."""

    def width(letter: str) -> float:
        if ord(letter) >= _FIRST_WIDE_LETTER or letter in "MW@":
            return 1.05
        if letter.isupper() or letter in "mw♣♦♥♠":
            return 0.78
        return 0.3 if letter in " .,:’ijlt" else 0.56

    return sum(map(width, text))


def shortened(text: str, ems: float) -> str:
    """Cut the text to this width, with an ellipsis if any is lost."""
    if _width_in_ems(text) <= ems:
        return text
    while _width_in_ems(text) > ems - 0.8:
        text = text[:-1]
    return f"{text.rstrip()}…"


def _wrapped(text: str, ems: float) -> Iterator[str]:
    """Break the text into lines of this width, at spaces where there are any."""
    line = ""
    for letter in text:
        line += letter
        if letter != " " and _width_in_ems(line) > ems:
            done, _, line = line.rpartition(" ") if " " in line else (line[:-1], "", letter)
            yield done
    if line:
        yield line


def text(words: str, x: float, y: float, size: float, **style: str) -> str:
    """Draw a line of text, centered on `x` unless the style says otherwise."""
    # XML has no way to write a control character, and the picture would not load.
    shown = "".join(letter for letter in words if letter.isprintable() or letter in _JOINERS)
    inside = escape(shown, quote=False).translate(_SUITS)
    place = {"x": round(x, 1), "y": round(y, 1), "font-size": size, "text-anchor": "middle"}
    return tag("text", {**place, **style}, inside) if words else ""


def box(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    place = {"x": x, "y": y, "width": width, "height": height, "rx": radius}
    return tag("rect", {**{name: round(size, 1) for name, size in place.items()}, "fill": fill})
