"""Defines what Export, Import, Undo import and a removal each return."""

from typing import NamedTuple


class JobResult(NamedTuple):
    """What to tell the player after a job."""

    done: str = ""
    problem: str = ""
    imported: bool = False
