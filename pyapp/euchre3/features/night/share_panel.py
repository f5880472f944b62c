"""Shares the standings as text, a picture or a CSV file."""

import csv
import io
import re
from typing import NamedTuple
from unicodedata import normalize

from euchre3.app import routes
from euchre3.app.blocks import Block, Choice, CopyBox, Group, PanelScene, Text
from euchre3.app.controls import Button
from euchre3.app.html import picture
from euchre3.app.html.picture import BOLD, GOLD, HEADING, MARGIN, MUTED, RAIL, WIDTH, Canvas
from euchre3.app.intents import Intent, Typed
from euchre3.engine.phrase import Phrase, joined, say, typed_name
from euchre3.features.night.base_panel import BaseNightPanel, box, night_page
from euchre3.features.night.model import Night
from euchre3.features.night.standings import (
    figure,
    not_in_yet,
    notes,
    rounds_scored,
    standings,
    verdict,
)
from euchre3.features.night.words import dated_title, standings_title
from euchre3.words.voice import count

_FORMS = {"text": "Text", "picture": "Picture", "csv": "Spreadsheet"}
_NOT_TEXT = re.compile(
    r"[=+\-@].*|true|false|[\d\W]*(e[\d\W]+|[ap]m)?"
    r"|(?=.*\d)[\d\W]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\d\W]*",
    re.IGNORECASE,
)
"""A spreadsheet would take such a name for a formula, a number or a date."""
_ROW_HEIGHT = 36


class PickStandingsForm(Typed):
    """Its value names the form to share in."""


class DownloadStandings(Intent):
    """Saves the standings as a CSV file."""


def text_lines(night: Night) -> list[Phrase]:
    """Write the standings for a message or an email."""
    lines = standings(night)
    rows = (
        say(
            "{}. {}: {} ({} won, {})",
            *(line.place, typed_name(line.name), figure(line.total)),
            *(line.won, count(line.loners, "loner")),
        )
        for line in lines
    )
    heading = say("{}: {}", dated_title(night), standings_title(night).lower())
    return [
        heading,
        joined((verdict(night, lines), not_in_yet(night))),
        *rows,
        *notes(night, lines),
    ]


def as_csv(night: Night) -> str:
    """Write a row for each player. The mark at the start tells a spreadsheet that it is UTF-8."""
    file = io.StringIO()
    writer = csv.writer(file)
    rounds = (f"Round {number + 1}" for number in range(rounds_scored(night)))
    writer.writerow(("Place", "Name", "Total", "Rounds won", "Loners", "Rounds sat out", *rounds))
    for line in standings(night):
        name = "'" * bool(_NOT_TEXT.fullmatch(normalize("NFKC", line.name))) + line.name
        points = ("" if each is None else figure(each) for each in line.rounds)
        counts = (line.won, line.loners, len(line.sat_out))
        writer.writerow((line.place, name, figure(line.total), *counts, *points))
    return "\ufeff" + file.getvalue()


class StandingsPicture(NamedTuple):
    """A block that shows the standings as a picture, with the buttons that take it away."""

    night: Night
    home: str

    def html(self) -> str:
        night, canvas, lines = self.night, Canvas(), standings(self.night)
        canvas.paragraph(verdict(night, lines), 28, 0, fill=GOLD, **HEADING)
        canvas.paragraph(f"{dated_title(night)} · {standings_title(night)}", 16, 6, fill=MUTED)
        canvas.paragraph(not_in_yet(night), 16, 0, fill=MUTED)
        top, right = canvas.y + 14, WIDTH - MARGIN
        height = _ROW_HEIGHT * (len(lines) + 1) + 12
        canvas.parts.append(picture.box(MARGIN, top, WIDTH - 2 * MARGIN, height, 14, RAIL))
        columns = (right - 170, right - 108, right - 42)
        for x, heading in zip(columns, ("Won", "Loners", "Total"), strict=True):
            canvas.parts.append(picture.text(heading, x, top + 28, 15, fill=MUTED))
        for row, line in enumerate(lines, 1):
            y, color = top + 28 + _ROW_HEIGHT * row, GOLD if line.place == 1 else picture.PAPER
            name, from_left = picture.shortened(line.name, 14), {"text-anchor": "start"}
            canvas.parts += (
                picture.text(str(line.place), MARGIN + 26, y, 18, fill=color),
                picture.text(name, MARGIN + 50, y, 18, fill=color, **from_left, **BOLD),
                picture.text(str(line.won), columns[0], y, 18),
                picture.text(str(line.loners), columns[1], y, 18),
                picture.text(figure(line.total), columns[2], y, 21, fill=color, **HEADING),
            )
        canvas.y = top + height + 6
        for note in notes(night, lines):
            canvas.paragraph(str(note).removeprefix("* "), 15, 6, fill=MUTED)
        described = " ".join(map(str, text_lines(night)))
        return picture.picture_buttons(self.home) + canvas.svg(
            described, self.home, "euchre-night.png"
        )


class NightSharePanel(BaseNightPanel[routes.NightShare]):
    """Lets the host pick a form, and copy or save the standings in it."""

    _form = "text"

    def press(self, intent: PickStandingsForm | DownloadStandings) -> None:
        if isinstance(intent, PickStandingsForm):
            self._form = intent.value
        elif night := self.night:
            name = f"euchre-night-{night.started[:10]}.csv"
            self.context.page.download(name, as_csv(self.nights.renamed(night)))

    def page(self, night: Night) -> PanelScene:
        forms = Choice(
            "night-form", "Share as", _FORMS, self._form, PickStandingsForm(), "segments"
        )
        blocks: tuple[Block, ...]
        if self._form == "picture":
            blocks = (StandingsPicture(night, self.context.page.home),)
        elif self._form == "csv":
            about = "A CSV file with everyone’s points in each round, for any spreadsheet."
            blocks = (Text(about), Button("Save the file", DownloadStandings(), "go"))
        else:
            lines = text_lines(night)
            text = "\n".join(map(str, lines))
            copy = CopyBox("night-text", "The text", "Copy the text", text, rows=0, main=True)
            blocks = (copy, Group(tuple(map(Text, lines)), "quoted"))
        shown = box(*blocks)._replace(id=f"night-as-{self._form}")
        return night_page("Share the standings", (forms, shown))
