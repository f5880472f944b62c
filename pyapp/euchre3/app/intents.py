"""What a control asks for. An intent is JSON in the page, and is parsed once, here."""

import json
from dataclasses import dataclass, fields
from typing import Any, Self, dataclass_transform

from euchre3.engine.moves import Move
from euchre3.engine.notation import read_move

_KINDS: dict[str, type["Intent"]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Intent:
    """Each subclass is a frozen dataclass, written as a list of its name and its fields."""

    def __init_subclass__(cls) -> None:
        _KINDS[cls.__name__] = cls

    def __new__(cls, *args: object, **kwargs: object) -> Self:
        _make_dataclass(cls)
        return super().__new__(cls)


def _make_dataclass(kind: type) -> None:
    """Make a kind of intent a dataclass when it is first used. Making them all slows start-up."""
    if "__dataclass_fields__" not in vars(kind):
        _make_dataclass(kind.__bases__[0])
        if kind.__annotations__:
            kind.__doc__ = kind.__doc__ or kind.__name__  # Or one is slowly made from its fields.
            dataclass(frozen=True)(kind)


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
