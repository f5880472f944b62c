from datetime import datetime
from typing import NamedTuple

import pytest

from euchre3.formats.fields import build


class Trick(NamedTuple):
    winner: int
    at: datetime | None = None


class Sheet(NamedTuple):
    tricks: tuple[Trick, ...]
    wins: dict[str, int]


def test_named_tuples_are_read_by_name_or_position_with_defaults_and_without_extras():
    tricks = [{"winner": 1, "new": 0}, [2, "2026-01-02T03:04+05:00", "new"]]
    sheet = build(Sheet, {"tricks": tricks, "wins": {"Pat": 3}})
    assert sheet == Sheet((Trick(1), Trick(2, datetime(2026, 1, 2, 3, 4))), {"Pat": 3})


@pytest.mark.parametrize(
    ("changes", "name"),
    [
        ({"tricks": "12"}, "tricks"),
        ({"tricks": [7]}, "tricks"),
        ({"tricks": [{}]}, "winner"),
        ({"tricks": [[True]]}, "winner"),
        ({"tricks": [[1, "soon"]]}, "at"),
        ({"tricks": [[1, 5]]}, "at"),
        ({"wins": {"Pat": 1.5}}, "Pat"),
        ({"wins": None}, "wins"),
    ],
)
def test_the_field_at_fault_is_named(changes, name):
    with pytest.raises(ValueError, match=f"“{name}” is missing or damaged"):
        build(Sheet, {"tricks": [], "wins": {}} | changes)
