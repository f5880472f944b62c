"""Reads stored JSON into typed values, and names the field that is wrong.

The cattrs library does this too, but the first deal would have to wait for it. With attrs it is
120 kB gzipped and takes 41 ms to import in CPython, and Pyodide is about half as fast.
"""

import json
from contextlib import suppress
from datetime import date, datetime
from enum import Enum
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin

T = TypeVar("T")
MAX_LENGTH = 1_000_000


class NewerFormat(ValueError):
    """Raised for text that a later release wrote."""


def read_json(text: str, limit: int = MAX_LENGTH) -> Any:
    """Parse JSON of at most `limit` characters, or raise a ValueError that gives the cause."""
    if len(text) > limit:
        raise ValueError(f"It is too long: the limit is {limit:,} characters.")
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise ValueError("It is cut short or garbled.") from None


def version_of(data: object, latest: int) -> int:
    """Return a JSON object's version, or raise NewerFormat if that is later than `latest`."""
    version: int = field(data, "version", int)
    if version > latest:
        raise NewerFormat("It comes from a newer release.")
    require(version >= 1, "version")
    return version


def read_versioned(text: str, latest: int, limit: int = MAX_LENGTH) -> Any:
    """Parse a JSON object whose version is at most `latest`."""
    data = read_json(text, limit)
    version_of(data, latest)
    return data


def require(holds: object, name: str) -> None:
    """Raise a ValueError that blames the named field, unless the condition holds."""
    if not holds:
        raise _damaged(name)


def field(data: object, name: str, kind: Any) -> Any:
    """Return one field of a JSON object, as the given type. See `build` for the types."""
    if not isinstance(data, dict):
        raise _damaged(name)
    return build(kind, data.get(name), name)


def build(kind: type[T], data: object, name: str = "text") -> T:
    """Turn parsed JSON into the given type, or raise a ValueError that names the field at fault.

    The type may be one of JSON's own, `X | None`, `tuple[X, ...]`, `list[X]`, `frozenset[X]`,
    `dict[str, X]`, `dict[int, X]`, an Enum, a date, a datetime or a NamedTuple of these. A
    NamedTuple is read from an object by name or from a list by position. Extra fields are ignored,
    and a missing one takes its default.
    """
    value: T = data if type(data) is kind else _converted(kind, data, name)
    return value


def json_data(value: Any) -> Any:
    """Return what `build` reads. A NamedTuple is an object, without its empty defaults."""
    if hasattr(value, "_fields"):
        fields, defaults = value._asdict().items(), value._field_defaults
        return {key: json_data(each) for key, each in fields if each or each != defaults.get(key)}
    return [*map(json_data, value)] if isinstance(value, tuple) else value


def _converted(kind: Any, data: Any, name: str) -> Any:
    container, arguments = get_origin(kind), get_args(kind)
    if container is UnionType and arguments[1] is NoneType:
        return None if data is None else build(arguments[0], data, name)
    if container in (tuple, list, frozenset):
        return container([build(arguments[0], item, name) for item in build(list, data, name)])
    if container is dict:
        items = build(dict, data, name).items()
        return {arguments[0](key): build(arguments[1], item, key) for key, item in items}
    if hasattr(kind, "_fields"):
        return _named_tuple(kind, data, name)
    with suppress(ValueError, TypeError):
        if issubclass(kind, Enum):
            return kind(data)
        if kind is datetime:  # Every stored time is local.
            return datetime.fromisoformat(data).replace(tzinfo=None)
        if kind is date:
            return date.fromisoformat(data)
    raise _damaged(name)


def _named_tuple(kind: Any, data: Any, name: str) -> Any:
    if isinstance(data, list):
        data = dict(zip(kind._fields, data, strict=False))
    require(isinstance(data, dict), name)
    values = {
        key: build(annotation, data.get(key), key)
        for key, annotation in kind.__annotations__.items()
        if key in data or key not in kind._field_defaults
    }
    return kind(**values)


def _damaged(name: str) -> ValueError:
    return ValueError(f"Its “{name}” is missing or damaged.")
