"""Writes the plain controls that the page's forms are made of."""

from collections.abc import Mapping

from euchre3.app.html.tags import tag


def radios(name: str, labels: Mapping[str, str], default: str) -> str:
    """Each label is markup."""
    return "".join(
        f'<label><input type="radio" name="{name}" value="{value}"'
        f"{' checked' if value == default else ''}><span>{label}</span></label>"
        for value, label in labels.items()
    )


def options(labels: Mapping[str, str], default: str = "") -> str:
    return "".join(
        f'<option value="{value}"{" selected" if value == default else ""}>{label}'
        for value, label in labels.items()
    )


def sentences(name: str, texts: Mapping[str, str], default: str) -> str:
    """One for each value of the control `name`. The page shows that of the chosen one."""
    return "".join(
        tag("p", {"data-about": f"{name} {value}", "class": value != default and "unchosen"}, text)
        for value, text in texts.items()
    )
