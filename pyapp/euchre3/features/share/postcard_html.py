"""Draws a Postcard as a picture."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre3.app.card_names import bower_tag
from euchre3.app.controls import Face, Portrait, Words
from euchre3.app.html.art import face_art
from euchre3.app.html.picture import (
    BOLD,
    GOLD,
    HEADING,
    INK,
    INNER_WIDTH,
    MARGIN,
    MIDDLE,
    MUTED,
    PAPER,
    RAIL,
    SERIF,
    Canvas,
    box,
    picture_buttons,
    shortened,
    text,
)
from euchre3.app.html.tags import tag
from euchre3.features.share.postcard import Postcard, Sitter, alt_text
from euchre3.features.table.scene import Team, TrickRow

_RINGS: dict[Team, str] = {"maker": GOLD, "defender": "#a5d8f3", "": RAIL}
_TINTS = ("#7c2433", "#2c4f8a", "#6b4a8c", "#7a4a12")


class Picture(NamedTuple):
    """A block that shows a postcard."""

    postcard: Postcard
    home: str
    link: str = ""
    """With a link, there are buttons that save, copy and share it. Without, it is a preview."""

    def html(self) -> str:
        buttons = picture_buttons(self.link) if self.link else ""
        return buttons + _drawing(self.postcard, self.home)


def _drawing(card: Postcard, home: str) -> str:
    canvas = _CardCanvas()
    canvas.paragraph(card.byline, 20, 0, fill=GOLD, **BOLD)
    canvas.paragraph(card.title, 32, 0, **HEADING)
    canvas.paragraph(card.rules, 18, 4, fill=MUTED)
    canvas.teams(card.teams)
    canvas.paragraph(card.story, 19, 14)
    for number, trick in enumerate(() if card.grid else card.tricks, 1):
        canvas.paragraph(f"Trick {number}: {trick}", 18, 4, fill=MUTED)
    if card.tricks and card.grid:
        canvas.tricks(card.grid, len(card.tricks))
    if card.felt:
        canvas.cards(*zip(*card.felt, strict=True), width=84)
    if card.hand:
        canvas.paragraph(card.hand_caption, 18, 16, fill=MUTED)
        across = 6 if len(card.hand) == 6 else 5
        for start in range(0, len(card.hand), across):
            canvas.cards(card.hand[start : start + across], (), width=INNER_WIDTH / across - 6)
    canvas.paragraph(card.closing, 20, 14, fill=GOLD, **BOLD)
    return canvas.svg(alt_text(card), home, "euchre-hand.png")


class _CardCanvas(Canvas):
    """A canvas that also draws players and cards."""

    def teams(self, teams: Sequence[Sequence[Sitter]]) -> None:
        """Add a box for each team, with its score and each player's portrait, name and roles."""
        top, width = self.y + 14, (INNER_WIDTH + 8) / len(teams) - 8
        height = 58 * len(teams[0])
        for index, team in enumerate(teams):
            x, score = MARGIN + index * (width + 8), str(team[0].plate.score)
            self.parts.append(box(x, top, width, height, 29, RAIL))
            if len(team) == 1:
                self._sitter(team[0], x, top, width, f" {score}")
                continue
            for row, sitter in enumerate(team):
                self._sitter(sitter, x, top + 58 * row, width - 50)
            self.parts.append(text(score, x + width - 32, top + height / 2 + 13, 36, **HEADING))
        self.y = top + height

    def _sitter(self, sitter: Sitter, x: float, top: float, width: float, after: str = "") -> None:
        """Add a player's portrait, roles and name. The name is followed by `after`."""
        plate, _, roles = sitter
        middle, ems = x + 26 + width / 2, (width - (80 if after else 60)) / 19
        name = shortened(str(plate.name), ems) + after
        self.parts += (
            _portrait(plate.portrait, x + 4, top + 4, 50, plate.team),
            text(name, middle, top + (27 if roles else 36), 19, **BOLD),
            text(roles, middle, top + 46, 14, fill=MUTED),
        )

    def cards(self, faces: Sequence[Face], captions: Sequence[Words], *, width: float) -> None:
        """Add a centered row of cards, with any captions under them."""
        gap, top = (22, self.y + 16) if captions else (7, self.y + 8)
        left = MIDDLE - (len(faces) * (width + gap) - gap) / 2
        places = [left + index * (width + gap) for index in range(len(faces))]
        self.parts += (_card(face, x, top, width) for face, x in zip(faces, places, strict=True))
        self.y = top + width * 90 / 64
        for caption, x in zip(captions, places, strict=False):
            self.parts.append(text(str(caption), x + width / 2, self.y + 22, 18))
        self.y += 26 if captions else 0

    def tricks(self, rows: Sequence[TrickRow], count: int) -> None:
        """Add a grid of cards, with a row for each player and a column for each trick."""
        width = 76
        places = [MARGIN + 84 + index * (width + 8) for index in range(count)]
        self.y += 26
        for number, x in enumerate(places, 1):
            self.parts.append(text(f"Trick {number}", x + width / 2, self.y, 16, fill=MUTED))
        for row in rows:
            top = self.y + 12
            played = zip(row.cards, places, strict=False)
            self.parts += (
                _portrait(row.portrait, MARGIN + 8, top + 14, 56, row.team),
                text(shortened(str(row.name), 4.8), MARGIN + 36, top + 94, 17),
                *(_card(face, x, top, width) for face, x in played if face),
            )
            self.y = top + width * 90 / 64


def _portrait(portrait: Portrait, x: float, y: float, size: int, team: Team) -> str:
    ring = box(x - 3, y - 3, size + 6, size + 6, size, _RINGS[team])
    if portrait.animal:
        place = {"x": round(x, 1), "y": round(y, 1), "width": size, "height": size}
        return ring + tag("use", {"href": f"#face-{portrait.animal}", **place})
    initial = text(portrait.initial, x + size / 2, y + size * 0.67, size * 0.48, **HEADING)
    return ring + box(x, y, size, size, size, _TINTS[portrait.seat % len(_TINTS)]) + initial


def _card(face: Face, x: float, y: float, width: float) -> str:
    """Draw a card of this width, scaled from the 64 by 90 that the table's art is drawn on."""
    bower, color = bower_tag(face.card, face.trump), "#a81226" if face.card[1] in "HD" else INK
    style = {"width": 64, "height": 90, "fill": color, "font-family": SERIF, "font-size": 28}
    parts = (
        box(-3, -3, 70, 96, 9, GOLD) if face.look == "winning" else box(0, 2, 64, 90, 6, "#0005"),
        box(0, 0, 64, 90, 6, PAPER),
        tag("svg", {**style, **BOLD}, face_art(face.card, tagged=bool(bower))),
        box(3, 70, 58, 17, 4, INK) + text(str(bower), 32, 83, 12.5, **BOLD) if bower else "",
    )
    return tag("g", {"transform": f"translate({x:.1f} {y:.1f}) scale({width / 64:.3f})"}, *parts)
