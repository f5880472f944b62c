"""A night's main page shows one round's tables, or the standings."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Choice, Grid, Group, PanelScene, Prose, Stress, Text
from euchre3.app.controls import Button
from euchre3.app.html.art import words
from euchre3.app.html.tags import styled, tag
from euchre3.app.intents import Intent, Typed, write_intent
from euchre3.engine.phrase import Phrase, joined, say, typed_name
from euchre3.features.night import standings
from euchre3.features.night.base_panel import BaseNightPanel, box, night_page
from euchre3.features.night.drafts import players_draft, totals_draft
from euchre3.features.night.fairness import fairness_line
from euchre3.features.night.model import Night, NightTable
from euchre3.features.night.rounds import MOST_ROUNDS
from euchre3.features.night.standings import StandingsLine, figure
from euchre3.features.night.words import length, round_title, sides, sitting_out, standings_title
from euchre3.storage.store import Store
from euchre3.words.voice import count

UNSAVED = "tap to finish saving"
UNAPPLIED = "Your changes haven’t been made yet. Tap Players, and then Done."
_VIEWS = {"tables": "Tables", "standings": "Standings"}
_fairness_line = lru_cache(maxsize=1)(fairness_line)  # Every tap would count the meetings again.


class PickNightView(Typed):
    """Its value is "tables" or "standings"."""


class ShowRound(Intent):
    """Shows the round at this index, without moving the night on."""

    index: int


class SeatRound(Intent):
    """Makes the room play the round at this index. It asks first if a table isn't in."""

    index: int
    anyway: bool = False


class TableCard(NamedTuple):
    """A block that shows one table's sides and points. It is all one button."""

    title: str
    about: Phrase
    sides: list[tuple[Phrase, str]]
    intent: Intent

    def html(self) -> str:
        heading = tag("b", {}, self.title), " ", tag("small", {}, words(self.about))
        blank = '<b class="blank" aria-hidden="true">–</b>'
        rows = (
            styled("span", "", tag("span", {}, words(who)), " ", tag("b", {}, n) if n else blank)
            for who, n in self.sides
        )
        attributes = {"class": "night-table", "data-do": write_intent(self.intent)}
        return tag("button", attributes, styled("span", "heading", *heading), *rows)


class NightRoundsPanel(BaseNightPanel[routes.NightRounds]):
    """The page that the host stays on all night."""

    _asking = False

    def press(self, intent: PickNightView | ShowRound | SeatRound) -> None:
        night, route, self._asking = self.night, self.route, False
        if isinstance(intent, PickNightView):
            route = replace(route, standings=intent.value == "standings")
        elif night and isinstance(intent, ShowRound):
            route = replace(route, round=None if intent.index == night.current else intent.index)
        elif night and isinstance(intent, SeatRound):
            if intent.index < len(night.rounds):
                skips = intent.index > night.current and night.rounds[night.current].waiting_for
                self._asking = bool(skips) and not intent.anyway
                if self._asking:
                    return
                self.nights.write(night._replace(current=intent.index))
            route = routes.NightRounds(night.id)
        self.route = route
        self.context.replace(route)

    def page(self, night: Night) -> PanelScene:
        shown = self.route.round
        index = night.current if shown is None else min(shown, len(night.rounds) - 1)
        view = "standings" if self.route.standings else "tables"
        views = Choice("night-view", "Show", _VIEWS, view, PickNightView(), "segments")
        top = Group((views,), "night-views latest", f"night-{view}-{index}")
        corner = Group((Button("Players", routes.NightPlayers(night.id)),), "pad-corner")
        store = self.context.page.store
        unapplied = Text(UNAPPLIED if players_draft(store, night).has_edits else "", "problem")
        if self.route.standings:
            title, column = standings_title(night), _standings(night)
            foot = self._foot(night, night.current, Button("Share", routes.NightShare(night.id)))
        else:
            title, column = round_title(night, index), _round(night, index, store)
            foot = self._foot(night, index, Button("Print", routes.NightPrint(night.id)))
        return night_page(title, (top, unapplied, *column), foot, above=(corner,))

    def _foot(self, night: Night, index: int, first: Button) -> tuple[Block, ...]:
        """Offer the next step, which is gold once the round's scores are all in."""
        now, waiting = night.current, len(night.rounds[night.current].waiting_for)
        if self._asking and waiting:
            question = f"No score yet from {count(waiting, 'table')}. You can add it later."
            go_on = Button(f"Seat round {now + 2}", SeatRound(now + 1, anyway=True))
            return Text(question, "status", "pad-note"), go_on, Button("Wait", ShowRound(now))
        if night.begun_rounds - 1 <= index < now and night.rounds[index].waiting_for:
            step = Button(f"Play round {index + 1}", SeatRound(index))  # It moved on too soon.
        elif index != now:
            step = Button(f"Back to round {now + 1}", ShowRound(now))
        elif now + 1 < len(night.rounds):
            step = Button(f"Seat round {now + 2}", SeatRound(now + 1), "" if waiting else "go")
        elif not self.route.standings:
            step = Button("Who won?", PickNightView("standings"), "" if waiting else "go")
        else:
            may_add = len(night.rounds) < MOST_ROUNDS
            step = Button("Add a round", routes.NightPlayers(night.id, True) if may_add else None)
            first = first._replace(look="go" if night.is_over else "")
        return first, Button("TV", routes.NightTv(night.id, self.route.standings)), step


def _round(night: Night, index: int, store: Store) -> list[Block]:
    waiting, last = night.rounds[index].waiting_for, len(night.rounds) - 1
    status = (
        f"Waiting for {count(len(waiting), 'table')}."
        if waiting
        else "Every table is in. Tap one to correct it."
    )
    if not night.rounds[index].has_scores:
        status = "Partners sit across from each other. Tap a table to enter its score."
    others = (
        Button(f"‹ Round {index}", ShowRound(index - 1)),
        Button(f"Round {index + 2} ›", ShowRound(index + 1)),
    )[index == 0 : 1 + (index < last)]
    tables = [*night.tables(index)]
    how_to = Button(f"How to play {tables[-1].rules.title}", routes.NightRules(night.id, index))
    return [
        Text(joined((sitting_out(night, index), status)), "status", "night-status"),
        Group(tuple(_card(night, table, store) for table in tables), "night-tables"),
        Buttons((how_to,) if night.rounds[index].seats.at_three else ()),
        Buttons(others),
        Text(_fairness_line(tuple(each.seats for each in night.rounds)), "aside", "night-fairness"),
    ]


def _card(night: Night, table: NightTable, store: Store) -> TableCard:
    about = say("{} deals first", typed_name(night.names[table.players[0]]))
    if totals_draft(store, night.id, table).has_edits:
        about = say(UNSAVED)
    elif table.result.points:
        about = say(count(sum(table.result.loners), "loner") * any(table.result.loners))
    elif table.result.pad:
        about = say("on the pad")
    opener = routes.TableTotals(night.id, table.round, table.at)
    about = joined((length(table), about), " · ")
    return TableCard(f"Table {table.number}", about, sides(night, table), opener)


def _standings(night: Night) -> list[Block]:
    lines = standings.standings(night)
    verdict = Text(standings.verdict(night, lines), id="night-verdict")
    if not standings.rounds_scored(night):
        return [verdict]
    notes = (Text(note, "aside") for note in standings.notes(night, lines))
    lacking = Text(standings.not_in_yet(night), id="night-status")
    return [
        verdict,
        lacking,
        box(standings_grid(lines)),
        Group(tuple(notes), "night-notes", "night-notes"),
    ]


def standings_grid(lines: list[StandingsLine]) -> Grid:
    """List the players. The points by round go under each name, where a phone has room for 16."""

    def by_round(line: StandingsLine) -> str:
        return " ".join(
            "–" if points is None else figure(points) + "*" * (index in line.sat_out)
            for index, points in enumerate(line.rounds)
        )

    def name(line: StandingsLine) -> Prose:
        placed = say("{}. {} ", line.place, typed_name(line.name))
        return [
            Stress(placed, "mark") if line.place == 1 else placed,
            Stress(by_round(line), "small"),
        ]

    rows = tuple(
        (
            name(line),
            str(line.won),
            str(line.loners),
            Stress(figure(line.total)),
        )
        for line in lines
    )
    return Grid(("Player", "Won", "Loners", "Total"), rows)
