"""How another feature lends a table to the score pad, to be scored hand by hand."""

from typing import NamedTuple, Protocol

from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores
from euchre3.storage.people import PersonRecord


class TableOnPad(NamedTuple):
    rules: Rules
    names: tuple[str, ...]
    hands: int
    """This many are played, or with 0 the game goes to its rules' target."""
    pad: str
    """This is the text that the pad last gave to `keep`, or "" at first."""
    has_typed_totals: bool
    """If true, the lender counts totals that were typed, and not the pad's."""


class LentTable(Protocol):
    """The lender stores the table's hands, and counts them in people's records."""

    def get(self) -> TableOnPad | None:
        """Return the table as it is stored now, or None if it is gone."""

    def problem(self) -> str:
        """Say why the table can't be read or saved, if it can't."""

    def keep(self, pad: str, points: Scores, records: tuple[PersonRecord, ...]) -> None:
        """Store the pad's text. The points and records go by seat, and are empty until the end."""
