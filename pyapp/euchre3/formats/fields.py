"""Reads stored JSON, naming the field that is wrong."""

import json
from typing import Any


class NewerFormat(ValueError):
    """A later release wrote it."""


def read_json(text: str, limit: int) -> object:
    if len(text) > limit:
        raise ValueError(f"It is too long: the limit is {limit:,} characters.")
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise ValueError("It is cut short or garbled.") from None


def version_of(data: object, latest: int) -> int:
    found: int = field(data, "version", int)
    if found > latest:
        raise NewerFormat("It comes from a newer release.")
    if found < 1:
        raise ValueError("Its “version” is damaged.")
    return found


def field(data: object, name: str, kind: type) -> Any:
    if not isinstance(data, dict) or type(data.get(name)) is not kind:
        raise ValueError(f"Its “{name}” is missing or damaged.")
    return data[name]
