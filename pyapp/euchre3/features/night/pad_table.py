"""Lends one of a night's tables to the score pad, and keeps what is scored there."""

from euchre3.app import routes
from euchre3.app.app import App
from euchre3.app.lent_table import TableOnPad
from euchre3.engine.seating import Scores
from euchre3.features.night.model import TableResult
from euchre3.features.night.stored import StoredNights
from euchre3.storage.people import PersonRecord


class LentNightTable:
    """The LentTable for a route. Its hands are stored in the night, so they count only there."""

    def __init__(self, app: App, route: routes.ScoreTable) -> None:
        self._nights, self._route = app.shared(StoredNights), route

    def get(self) -> TableOnPad | None:
        night = self._nights.get(self._route.night)
        table = night and night.table(self._route.round, self._route.table)
        if not (night and table):
            return None
        names = self._nights.renamed(night).names
        seated = tuple(names[player] for player in table.players)
        return TableOnPad(
            table.rules, seated, table.hands, table.result.pad, table.result.was_typed
        )

    def problem(self) -> str:
        return self._nights.problem(self._route.night)

    def keep(self, pad: str, points: Scores, records: tuple[PersonRecord, ...]) -> None:
        night = self._nights.get(self._route.night)
        if night and (table := night.table(self._route.round, self._route.table)):
            # Totals that were typed stand until the pad has a whole result of its own.
            result = (
                table.result._replace(pad=pad) if table.result.was_typed else TableResult(pad=pad)
            )
            if points:
                result = TableResult(points, tuple(each.loners for each in records), records, pad)
            self._nights.write(night.with_result(table, result))
