"""Draws the score pad's sheet: a row for each hand, between the names and the totals."""

from typing import NamedTuple

from euchre3.app import routes
from euchre3.app.controls import Button
from euchre3.app.html.art import portrait, words
from euchre3.app.html.buttons import button
from euchre3.app.html.tags import styled, tag
from euchre3.app.intents import Intent
from euchre3.engine.seating import Seat
from euchre3.features.pad.scorekeeping import Standing
from euchre3.features.pad.stored import Pad
from euchre3.features.pad.words import face_of, hand_details, hand_title, voice_of
from euchre3.words.rules import unusual_rules

_DEALER = '<span class="pad-dealer" role="img" aria-label="Dealer">D</span>'
_NO_POINTS = '<span aria-hidden="true">·</span><span class="unseen">0</span>'


class CorrectHand(Intent):
    """Puts a hand from the sheet back in the form."""

    index: int


class PadSheet(NamedTuple):
    """The sheet, as a block of a panel."""

    pad: Pad
    standing: Standing
    players_button: Button
    hand_buttons: tuple[Button, ...]
    """Each of these tells of a hand, and corrects it when it is tapped."""

    @classmethod
    def of(cls, pad: Pad, standing: Standing) -> "PadSheet":
        rules, voice = pad.game.rules, voice_of(pad)
        hands = tuple(
            Button(
                hand_title(line, voice),
                CorrectHand(index),
                detail=hand_details(line, voice) if index < standing.counted else "Not counted",
                pressed=index == pad.entry.correcting,
            )
            for index, line in enumerate(standing.lines)
        )
        game = f"{rules.title} to {rules.target}"
        players = Button(game, routes.PadPlayers(), detail="Players and rules")
        return cls(pad, standing, players, hands)

    def html(self) -> str:
        rules, hands = self.pad.game.rules, len(self.standing.lines)
        # This row takes up what room is left, so that the totals stay at the foot.
        blank = tag("td", {"colspan": str(1 + len(rules.seats))}, "")
        filler = tag("tr", {"class": "pad-blank", "aria-hidden": "true"}, blank)
        table = tag(
            "table",
            {"aria-label": "Score sheet"},
            tag("thead", {}, tag("tr", {}, "<td></td>", *map(self._heading, rules.seats))),
            tag("tbody", {}, *map(self._row, range(hands)), filler),
            tag("tfoot", {}, self._totals()),
        )
        # A new id has it drawn afresh, and so scrolled to the latest hand.
        lines = tag("div", {"class": "pad-lines", "id": f"pad-lines-{hands}"}, table)
        house_rules = tag("p", {}, words(unusual_rules(rules)))
        return styled("div", "pad-sheet", house_rules, button(self.players_button), lines)

    def _heading(self, seat: Seat) -> str:
        now = self.standing
        dealer = _DEALER if now.winner is None and seat == now.next_dealer else ""
        face = styled("div", "pad-face", portrait(face_of(self.pad, seat)), dealer)
        name = tag("b", {}, words(voice_of(self.pad).name(seat)))
        wins = tag("small", {}, f"{now.wins[seat]} won" if any(now.wins) else "")
        return tag("th", {"scope": "col"}, face, name, wins)

    def _row(self, index: int) -> str:
        hand = tag("th", {"scope": "row"}, button(self.hand_buttons[index]))
        points = self.standing.lines[index].points
        cells = (tag("td", {}, str(each) if each else _NO_POINTS) for each in points)
        return styled("tr", "" if index < self.standing.counted else "uncounted", hand, *cells)

    def _totals(self) -> str:
        totals = self.standing.totals
        note = "Tap a hand to correct it" if self.standing.lines else "No hands yet"
        title = tag("th", {"scope": "row"}, styled("span", "unseen", "Total. "), note)
        cells = (styled("td", "leads" if n == max(totals) > 0 else "", str(n)) for n in totals)
        return tag("tr", {}, title, *cells)
