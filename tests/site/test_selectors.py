"""Chrome restyles the whole table at every move if a rule leads from :has() to a nameless element.

It keeps one list of what a change to any :has() may affect, by id, class, attribute or tag.
"""

import re

import pytest

from tests.support import ROOT


def split(text, separators):
    """Split at the separators that are outside brackets."""
    parts, depth = [""], 0
    for character in text:
        depth += (character in "([") - (character in ")]")
        if depth == 0 and character in separators:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts if part.strip()]


def compounds(selector):
    return split(selector, " \n>+~")


def is_named(compound):
    first, *pseudo_classes = split(f"_{compound}", ":")
    choices = [split(each[3:-1], ",") for each in pseudo_classes if each.startswith("is(")]
    return first not in ("_", "_*") or any(
        all(is_named(compounds(choice)[-1]) for choice in some) for some in choices
    )


def restyles_everything(selector):
    *before, subject = compounds(selector)
    return ":has(" in "".join(before) and not is_named(subject)


@pytest.mark.parametrize(
    ("selector", "expected"),
    [
        ("#a:has(> b) > * + *", True),
        ("#a:not(:has(b)) :is(.c, .c > *)", True),
        ("#a:has(b) > :has(.c)", True),
        ("#a:has(> *) :is(.c, #d > i)", False),
        ("#a > :has(b)", False),
    ],
)
def test_which_selectors_restyle_everything(selector, expected):
    assert restyles_everything(selector) == expected


def test_no_rule_restyles_everything():
    found = []
    for path in (ROOT / "static/css").rglob("*.css"):
        css = re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S)
        for selectors in re.findall(r"([^{};]+)\{", css):
            found += [(path.name, one) for one in split(selectors, ",") if restyles_everything(one)]
    assert found == []
