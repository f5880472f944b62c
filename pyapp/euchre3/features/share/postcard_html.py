"""Draws a Postcard as SVG, which static/js/postcard.js makes into a PNG.

It is styled by attributes alone, as a picture file gets no stylesheet, and it is the same in every
theme. SVG doesn't wrap text, so lines are broken by an estimate of their width that errs wide.
"""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from euchre3.app.card_names import bower_tag
from euchre3.app.controls import Face, Portrait, Words
from euchre3.app.html.art import face_art
from euchre3.app.html.tags import styled, tag
from euchre3.features.share.postcard import Postcard, Sitter, alt_text
from euchre3.features.table.scene import Team, TrickRow

WIDTH, MARGIN = 540, 22
_MIDDLE, _INNER_WIDTH = WIDTH / 2, WIDTH - 2 * MARGIN
_SANS = "-apple-system, 'Segoe UI', 'Noto Sans', Roboto, Arial, sans-serif"
_SERIF = "'Noto Serif', Cambria, 'Times New Roman', serif"
_PAPER, _MUTED, _RAIL, _INK, _GOLD = "#fbf7ec", "#c5dbd0", "#0b241d", "#1b1f24", "#f5c75d"
_RINGS: dict[Team, str] = {"maker": _GOLD, "defender": "#a5d8f3", "": _RAIL}
_TINTS = ("#7c2433", "#2c4f8a", "#6b4a8c", "#7a4a12")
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
_BOLD = {"font-weight": "700"}
_HEADING = {"font-family": _SERIF, **_BOLD}
_FIRST_WIDE_LETTER = 0x2E80
_JOINERS = "\u200c\u200d"
"""These characters are invisible, but are part of some words and emoji."""


class Picture(NamedTuple):
    """A block that shows a postcard, with the buttons that save, copy and share it."""

    postcard: Postcard
    home: str
    link: str

    def html(self) -> str:
        """Draw the picture and its buttons, which a script answers without Python."""
        buttons = (
            tag("button", {"data-picture": "save", "class": "go"}, "Save the picture"),
            tag("button", {"data-picture": "copy"}, "Copy it"),
            tag("button", {"data-picture": "share", "data-link": self.link}, "Share it"),
        )
        return styled("div", "buttons", *buttons) + _drawing(self.postcard, self.home)


class Preview(NamedTuple):
    """A block that shows the sender what a link's reader will see."""

    postcard: Postcard
    home: str

    def html(self) -> str:
        return _drawing(self.postcard, self.home)


def _drawing(card: Postcard, home: str) -> str:
    canvas = _Canvas()
    canvas.paragraph(card.byline, 20, 0, fill=_GOLD, **_BOLD)
    canvas.paragraph(card.title, 32, 0, **_HEADING)
    canvas.paragraph(card.rules, 18, 4, fill=_MUTED)
    canvas.teams(card.teams)
    canvas.paragraph(card.story, 19, 14)
    for number, trick in enumerate(() if card.grid else card.tricks, 1):
        canvas.paragraph(f"Trick {number}: {trick}", 18, 4, fill=_MUTED)
    if card.tricks and card.grid:
        canvas.tricks(card.grid, len(card.tricks))
    if card.felt:
        canvas.cards(*zip(*card.felt, strict=True), width=84)
    if card.hand:
        canvas.paragraph(card.hand_caption, 18, 16, fill=_MUTED)
        across = 6 if len(card.hand) == 6 else 5
        for start in range(0, len(card.hand), across):
            canvas.cards(card.hand[start : start + across], (), width=_INNER_WIDTH / across - 6)
    canvas.paragraph(card.closing, 20, 14, fill=_GOLD, **_BOLD)
    canvas.footer(f"Euchre for three · {home.partition('//')[2].rstrip('/')}")
    attributes = {"class": "postcard", "viewBox": f"0 0 {WIDTH} {round(canvas.y)}", "role": "img"}
    attributes |= {"aria-label": alt_text(card), "font-family": _SANS, "fill": _PAPER}
    return tag("svg", attributes, _FELT, *canvas.parts)


class _Canvas:
    """Collects SVG elements from the top down. `y` is how far down it has been filled."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.y: float = MARGIN

    def paragraph(self, words: Words, size: int, gap: int, **style: str) -> None:
        """Add centered, wrapped text, with `gap` above it."""
        self.y += gap if words else 0
        for line in _wrapped(str(words), _INNER_WIDTH / size):
            self.parts.append(_text(line, _MIDDLE, self.y + size, size, **style))
            self.y += size * 1.3

    def teams(self, teams: Sequence[Sequence[Sitter]]) -> None:
        """Add a box for each team, with its score and each player's portrait, name and roles."""
        top, width = self.y + 14, (_INNER_WIDTH + 8) / len(teams) - 8
        height = 58 * len(teams[0])
        for index, team in enumerate(teams):
            x, score = MARGIN + index * (width + 8), str(team[0].plate.score)
            self.parts.append(_box(x, top, width, height, 29, _RAIL))
            if len(team) == 1:
                self._sitter(team[0], x, top, width, f" {score}")
                continue
            for row, sitter in enumerate(team):
                self._sitter(sitter, x, top + 58 * row, width - 50)
            self.parts.append(_text(score, x + width - 32, top + height / 2 + 13, 36, **_HEADING))
        self.y = top + height

    def _sitter(self, sitter: Sitter, x: float, top: float, width: float, after: str = "") -> None:
        """Add a player's portrait, roles and name. The name is followed by `after`."""
        plate, _, roles = sitter
        middle, ems = x + 26 + width / 2, (width - (80 if after else 60)) / 19
        name = _shortened(str(plate.name), ems) + after
        self.parts += (
            _portrait(plate.portrait, x + 4, top + 4, 50, plate.team),
            _text(name, middle, top + (27 if roles else 36), 19, **_BOLD),
            _text(roles, middle, top + 46, 14, fill=_MUTED),
        )

    def cards(self, faces: Sequence[Face], captions: Sequence[Words], *, width: float) -> None:
        """Add a centered row of cards, with any captions under them."""
        gap, top = (22, self.y + 16) if captions else (7, self.y + 8)
        left = _MIDDLE - (len(faces) * (width + gap) - gap) / 2
        places = [left + index * (width + gap) for index in range(len(faces))]
        self.parts += (_card(face, x, top, width) for face, x in zip(faces, places, strict=True))
        self.y = top + width * 90 / 64
        for caption, x in zip(captions, places, strict=False):
            self.parts.append(_text(str(caption), x + width / 2, self.y + 22, 18))
        self.y += 26 if captions else 0

    def tricks(self, rows: Sequence[TrickRow], count: int) -> None:
        """Add a grid of cards, with a row for each player and a column for each trick."""
        width = 76
        places = [MARGIN + 84 + index * (width + 8) for index in range(count)]
        self.y += 26
        for number, x in enumerate(places, 1):
            self.parts.append(_text(f"Trick {number}", x + width / 2, self.y, 16, fill=_MUTED))
        for row in rows:
            top = self.y + 12
            played = zip(row.cards, places, strict=False)
            self.parts += (
                _portrait(row.portrait, MARGIN + 8, top + 14, 56, row.team),
                _text(_shortened(str(row.name), 4.8), MARGIN + 36, top + 94, 17),
                *(_card(face, x, top, width) for face, x in played if face),
            )
            self.y = top + width * 90 / 64

    def footer(self, words: str) -> None:
        top = self.y + 18
        self.parts.append(_box(0, top, WIDTH, 41, 0, _RAIL))
        self.parts.append(
            _text(_shortened(words, _INNER_WIDTH / 16), _MIDDLE, top + 26, 16, fill=_MUTED)
        )
        self.y = top + 40


def _width_in_ems(text: str) -> float:
    """Estimate the text's width, in multiples of the font size."""

    def width(letter: str) -> float:
        if ord(letter) >= _FIRST_WIDE_LETTER or letter in "MW@":
            return 1.05
        if letter.isupper() or letter in "mw♣♦♥♠":
            return 0.78
        return 0.3 if letter in " .,:’ijlt" else 0.56

    return sum(map(width, text))


def _shortened(text: str, ems: float) -> str:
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


def _text(text: str, x: float, y: float, size: float, **style: str) -> str:
    # XML has no way to write a control character, and the picture would not load.
    shown = "".join(letter for letter in text if letter.isprintable() or letter in _JOINERS)
    inside = escape(shown, quote=False).translate(_SUITS)
    place = {"x": round(x, 1), "y": round(y, 1), "font-size": size, "text-anchor": "middle"}
    return tag("text", {**place, **style}, inside) if text else ""


def _box(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    place = {"x": x, "y": y, "width": width, "height": height, "rx": radius}
    return tag("rect", {**{name: round(size, 1) for name, size in place.items()}, "fill": fill})


def _portrait(portrait: Portrait, x: float, y: float, size: int, team: Team) -> str:
    ring = _box(x - 3, y - 3, size + 6, size + 6, size, _RINGS[team])
    if portrait.animal:
        place = {"x": round(x, 1), "y": round(y, 1), "width": size, "height": size}
        return ring + tag("use", {"href": f"#face-{portrait.animal}", **place})
    initial = _text(portrait.initial, x + size / 2, y + size * 0.67, size * 0.48, **_HEADING)
    return ring + _box(x, y, size, size, size, _TINTS[portrait.seat % len(_TINTS)]) + initial


def _card(face: Face, x: float, y: float, width: float) -> str:
    """Draw a card of this width, scaled from the 64 by 90 that the table's art is drawn on."""
    bower, color = bower_tag(face.card, face.trump), "#a81226" if face.card[1] in "HD" else _INK
    style = {"width": 64, "height": 90, "fill": color, "font-family": _SERIF, "font-size": 28}
    parts = (
        _box(-3, -3, 70, 96, 9, _GOLD)
        if face.look == "winning"
        else _box(0, 2, 64, 90, 6, "#0005"),
        _box(0, 0, 64, 90, 6, _PAPER),
        tag("svg", {**style, **_BOLD}, face_art(face.card, tagged=bool(bower))),
        _box(3, 70, 58, 17, 4, _INK) + _text(str(bower), 32, 83, 12.5, **_BOLD) if bower else "",
    )
    return tag("g", {"transform": f"translate({x:.1f} {y:.1f}) scale({width / 64:.3f})"}, *parts)
