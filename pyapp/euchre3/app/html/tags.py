"""These functions write HTML elements."""

from collections.abc import Mapping
from html import escape

_VOID = ("input",)


def tag(name: str, attributes: Mapping[str, object], *inside: str) -> str:
    """Write an element around the markup `inside`, escaping its attributes.

    An attribute that is None, False or empty is left out.
    """
    listed = "".join(
        f" {key}" if value is True else f' {key}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False and value != ""
    )
    return f"<{name}{listed}>" + ("" if name in _VOID else f"{''.join(inside)}</{name}>")


def styled(name: str, classes: str, *inside: str) -> str:
    """Write an element whose only attribute is its classes."""
    return tag(name, {"class": classes.strip()}, *inside)


def truth(value: bool | None) -> str | None:
    """Return "true" or "false" for an ARIA attribute, or None to leave the attribute out."""
    return None if value is None else str(value).lower()
