"""What a control asks for. An intent is JSON in the page, and is parsed once, here."""

import json
from dataclasses import dataclass, fields
from typing import Any, dataclass_transform

from euchre3.engine.moves import Move
from euchre3.engine.notation import read_move

_KINDS: dict[str, type["Intent"]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Intent:
    """Each subclass is a frozen dataclass, written as a list of its name and its fields."""

    def __init_subclass__(cls) -> None:
        # Making dataclasses is much of the page's start-up. One with no new field needn't be made,
        # and one with a docstring is spared having its signature worked out for that.
        if cls.__annotations__:
            cls.__doc__ = cls.__doc__ or cls.__name__
            dataclass(frozen=True)(cls)
        _KINDS[cls.__name__] = cls


class Typed(Intent):
    """The intent of a field or a choice. The page fills in `value` with what that holds."""

    value: str = ""


def to_data(value: object) -> object:
    """Return an intent, or one of its fields, as plain data for JSON."""
    if isinstance(value, Move):
        return ["Move", str(value)]
    if isinstance(value, Intent):
        return [type(value).__name__, *(to_data(getattr(value, f.name)) for f in fields(value))]
    return value


def from_data(data: Any) -> Any:
    """Return what `to_data` was given. Raises a ValueError for data that it never writes."""
    if not isinstance(data, list):
        return data
    try:
        name, *values = data
        return read_move(*values) if name == "Move" else _KINDS[name](*map(from_data, values))
    except (KeyError, TypeError):
        raise ValueError("That is not an intent.") from None


def write_intent(intent: Intent) -> str:
    return json.dumps(to_data(intent), separators=(",", ":"))


def read_intent(text: str) -> Intent:
    intent = from_data(json.loads(text))
    if not isinstance(intent, Intent):
        raise ValueError("That is not an intent.")
    return intent
