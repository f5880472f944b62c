"""Draws the score pad's sheet: a row for each hand, and a column for each player or team."""

from collections import Counter
from typing import NamedTuple

from euchre3.app import routes
from euchre3.app.controls import Button
from euchre3.app.html.art import portrait, words
from euchre3.app.html.buttons import button
from euchre3.app.html.tags import styled, tag
from euchre3.engine.players import name_key
from euchre3.engine.seating import Seat, Seats
from euchre3.features.pad.hand_form import CorrectHand
from euchre3.features.pad.model import PadGame
from euchre3.features.pad.scorekeeping import Standing
from euchre3.features.pad.words import face_of, hand_details, hand_title, voice_of
from euchre3.words.rules import unusual_rules

_DEALER = '<span class="pad-dealer" role="img" aria-label="Dealer">D</span>'
_NO_POINTS = '<span aria-hidden="true">·</span><span class="unseen">0</span>'


class PadSheet(NamedTuple):
    """The sheet, as a block of a panel."""

    game: PadGame
    standing: Standing
    wins: Counter[str]
    """These are the evening's games won, by `name_key`."""
    players_button: Button
    hand_buttons: tuple[Button, ...]
    """Each of these tells of a hand, and corrects it when it is tapped."""

    @classmethod
    def of(
        cls, game: PadGame, standing: Standing, wins: Counter[str], correcting: int | None
    ) -> "PadSheet":
        rules, voice = game.rules, voice_of(game.names)
        hands = tuple(
            Button(
                hand_title(line, voice),
                CorrectHand(index),
                detail=hand_details(line, voice) if index < standing.counted else "Not counted",
                pressed=index == correcting,
            )
            for index, line in enumerate(standing.lines)
        )
        title = f"{rules.title} to {rules.target}"
        players = Button(title, routes.PadPlayers(), detail="Players and rules")
        return cls(game, standing, wins, players, hands)

    @property
    def _teams(self) -> tuple[Seats, ...]:
        return self.game.rules.seating.teams

    def html(self) -> str:
        hands = len(self.standing.lines)
        # This row takes up what room is left, so that the totals stay at the foot.
        blank = tag("td", {"colspan": str(1 + len(self._teams))}, "")
        filler = tag("tr", {"class": "pad-blank", "aria-hidden": "true"}, blank)
        table = tag(
            "table",
            {"aria-label": "Score sheet"},
            tag("thead", {}, tag("tr", {}, "<td></td>", *map(self._heading, self._teams))),
            tag("tbody", {}, *map(self._row, range(hands)), filler),
            tag("tfoot", {}, self._totals()),
        )
        # A new id has it drawn afresh, and so scrolled to the latest hand.
        lines = tag("div", {"class": "pad-lines", "id": f"pad-lines-{hands}"}, table)
        house_rules = tag("p", {}, words(unusual_rules(self.game.rules)))
        return styled("div", "pad-sheet", house_rules, button(self.players_button), lines)

    def _heading(self, team: Seats) -> str:
        names, voice = [self.game.names[seat] for seat in team], voice_of(self.game.names)
        wins = " · ".join(dict.fromkeys(str(self.wins[name_key(name)]) for name in names))
        return tag(
            "th",
            {"scope": "col"},
            styled("div", "pad-faces", *map(self._face, team)),
            *(tag("b", {}, words(voice.name(seat))) for seat in team),
            tag("small", {}, f"{wins} won" if self.wins.total() else ""),
        )

    def _face(self, seat: Seat) -> str:
        now = self.standing
        dealer = _DEALER if not now.over and seat == now.next_dealer else ""
        return styled("div", "pad-face", portrait(face_of(self.game.names, seat)), dealer)

    def _row(self, index: int) -> str:
        hand = tag("th", {"scope": "row"}, button(self.hand_buttons[index]))
        points = (self.standing.lines[index].points[team[0]] for team in self._teams)
        cells = (tag("td", {}, str(each) if each else _NO_POINTS) for each in points)
        return styled("tr", "" if index < self.standing.counted else "uncounted", hand, *cells)

    def _totals(self) -> str:
        totals = [self.standing.totals[team[0]] for team in self._teams]
        note = "Tap a hand to correct it" if self.standing.lines else "No hands yet"
        title = tag("th", {"scope": "row"}, styled("span", "unseen", "Total. "), note)
        cells = (styled("td", "leads" if n == max(totals) > 0 else "", str(n)) for n in totals)
        return tag("tr", {}, title, *cells)
