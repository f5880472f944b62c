"""The flags that several commands share."""

import argparse
from collections.abc import Iterable

from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.notation import quoted


def add_ruthless(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--ruthless", action="store_true", help="defenders do anything to win (default: loyal)"
    )


def add_house_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"a house rule, such as target=7: {', '.join(HOUSE_RULES)}",
    )


def read_house_rules(flags: Iterable[str]) -> dict[str, str]:
    """Return the value given for each rule, or raise a ValueError for a `--rule` with none."""
    house_rules = {}
    for text in flags:
        name, equals, value = text.partition("=")
        if not equals:
            raise ValueError(f"Write a rule as NAME=VALUE, such as target=7, not {quoted(text)}.")
        house_rules[name.strip().lower()] = value
    return house_rules
