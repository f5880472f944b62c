"""The page where one table's points and loners are entered or corrected."""

from typing import NamedTuple

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Field, Group, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.html.buttons import button
from euchre3.app.intents import Intent, Typed
from euchre3.engine.phrase import say, typed_name
from euchre3.features.night.base_panel import BaseNightPanel, box, night_page
from euchre3.features.night.drafts import DiscardDraft, FormDraft, TotalsForm, totals_draft
from euchre3.features.night.model import Night, NightTable, TableResult
from euchre3.features.night.totals import doubt, has_loners, read_points
from euchre3.features.night.words import length, sides

RESEATED = "This round has been seated again. Go back to see its tables."
_MOST_LONERS = 9


class TypePoints(Typed):
    """Its value is what was typed for this side."""

    side: int = 0


class CountLoner(Intent):
    """Adds to a seat's loners, or takes from them."""

    seat: int
    step: int


class SaveTotals(Intent):
    """Stores the totals. It asks first if they can't have happened."""

    anyway: bool = False


class RecheckTotals(Intent):
    """Goes back to the form from a question."""


class ClearTotals(Intent):
    """Takes the table's result away. It asks first."""

    sure: bool = False


class UsePadForTable(Intent):
    """Opens the score pad for this table, in place of this page."""


class _Step(NamedTuple):
    """A block for a plus or minus button, which has a fuller name for a screen reader."""

    control: Button
    name: str

    def html(self) -> str:
        return button(self.control, {"aria-label": self.name})


class TableTotalsPanel(BaseNightPanel[routes.TableTotals]):
    """The form for a table's result. It is kept at every tap, and counts once it is saved."""

    def __init__(self, context: Context, route: routes.TableTotals) -> None:
        super().__init__(context, route)
        self._problem, self._seen = "", self._table_now()
        self._answers: tuple[Button, ...] = ()
        """If there are any, the problem is a question, and these take the place of Save."""

    def _table_now(self) -> NightTable | None:
        night = self.night
        return night and night.table(self.route.round, self.route.table)

    @property
    def _table(self) -> NightTable | None:
        """Return the table, unless another tab has given it other players."""
        table = self._table_now()
        return table if table and self._seen and table.players == self._seen.players else None

    def _draft(self, table: NightTable) -> FormDraft[TotalsForm]:
        return totals_draft(self.context.page.store, self.route.night, table)

    def press_on_form(self, intent: TypePoints | CountLoner | RecheckTotals | DiscardDraft) -> None:
        self._problem, self._answers = "", ()
        if table := self._table:
            draft = self._draft(table)
            form = draft.saved if isinstance(intent, DiscardDraft) else draft.form
            points, loners = [*form.points], [*form.loners]
            if isinstance(intent, TypePoints):
                points[intent.side] = intent.value
            elif isinstance(intent, CountLoner):
                loners[intent.seat] += intent.step
            draft.keep(TotalsForm((*points,), (*loners,)))

    def press_save(self, intent: SaveTotals) -> None:
        if (table := self._table) is None:
            return
        typed, loners = self._draft(table).form
        try:
            by_side = [*map(read_points, typed)]
        except ValueError as error:
            self._problem = str(error)
            return
        points = tuple(by_side[seat % len(by_side)] for seat in table.rules.seats)
        if (points, loners) == table.result[:2]:
            self._store(table, table.result)
        elif not intent.anyway and (why := doubt(table.rules, table.hands, points, loners)):
            self._problem = f"Is that right? {why}"
            self._answers = (
                Button("Keep it anyway", SaveTotals(anyway=True)),
                Button("Fix it", RecheckTotals(), "go"),
            )
        else:
            self._store(table, TableResult(points, loners, pad=table.result.pad))

    def press_clear(self, intent: ClearTotals) -> None:
        if not intent.sure:
            self._answers = (
                Button("Yes, clear it", ClearTotals(True)),
                Button("Keep", RecheckTotals()),
            )
            self._problem = "Clear this table’s score, and any hands on its pad?"
        elif table := self._table:
            self._store(table, TableResult())

    def press_pad(self, intent: UsePadForTable) -> None:
        pad = routes.ScoreTable(self.route.night, self.route.round, self.route.table)
        self.context.page.navigate((*self.context.routes_before, pad))

    def _store(self, table: NightTable, result: TableResult) -> None:
        if night := self.night:
            self.nights.write(night.with_result(table, result))
            self._draft(table).drop()
            self.context.back()

    def page(self, night: Night) -> PanelScene:
        title = f"Round {self.route.round + 1}, table {self.route.table + 1}"
        if (table := self._table) is None:
            return night_page(title, (box(Text(RESEATED, "problem")),))
        draft = self._draft(table)
        form, boxes = draft.form, []
        for side, (who, _) in enumerate(sides(night, table)):
            typed, save = TypePoints(side=side), SaveTotals()
            points = Field(
                f"night-points-{side}", str(who), form.points[side], typed, "–", "number", 3, save
            )
            seats = table.rules.seating.teams[side] if has_loners(table.rules) else ()
            boxes.append(box(points, *(_loners(night, table, form, seat) for seat in seats)))
        pad = "Open its score pad" if table.result.pad else "Score hand by hand"
        others = (Button(pad, UsePadForTable()), Button("Clear", ClearTotals()))
        column = (
            Text(f"{length(table)}. Enter each side’s points.", id="night-status"),
            Group(tuple(boxes), "night-sides"),
            Buttons(others[: 1 + any(table.result)]),
            Buttons((Button("Discard changes", DiscardDraft()),) * draft.has_edits),
        )
        buttons = self._answers or (Button("Save", SaveTotals(), "go"),)
        return night_page(title, column, (Text(self._problem, "problem"), *buttons))


def _loners(night: Night, table: NightTable, form: TotalsForm, seat: int) -> Block:
    name, now = night.names[table.players[seat]], form.loners[seat]
    fewer = Button("−", CountLoner(seat, -1) if now > 0 else None)
    more = Button("+", CountLoner(seat, 1) if now < _MOST_LONERS else None)
    row = (
        Text(say("{}’s loners", typed_name(name))),
        _Step(fewer, f"One loner fewer for {name}"),
        Text(str(now), "status"),
        _Step(more, f"One more loner for {name}"),
    )
    return Group(row, "night-loners")
