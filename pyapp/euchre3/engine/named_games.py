"""The games that a player chooses among. Each is a variant, with some house rules fixed."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre3.engine.variants.cutthroat import Cutthroat
from euchre3.engine.variants.exchange import Exchange


class NamedGame(NamedTuple):
    title: str
    blurb: str
    variant: str
    defined_by: Mapping[str, bool]
    """The house rules that make it this game rather than its variant."""


GAMES = {
    Cutthroat.id: NamedGame(
        Cutthroat.title,
        "Call trump, take the dummy hand, and play against the other two.",
        Cutthroat.id,
        {},
    ),
    "classic": NamedGame(
        "Classic",
        "Regular three-handed, with no dummy.",
        Cutthroat.id,
        {"stick_the_dealer": True, "dummy": False, "defend_alone": False},
    ),
    Exchange.id: NamedGame(
        Exchange.title,
        "Swap a bad hand for the spare, then pick up the card yourself.",
        Exchange.id,
        {},
    ),
}
"""By the name that Rules, URL parameters and statistics know each by, in the order shown."""
DEFAULT_GAME: str = Cutthroat.id


def game_of(variant: str, values: Mapping[str, int]) -> str:
    """The game that these house rules are a form of. A variant's own game has its id."""
    for name, game in GAMES.items():
        defining = game.defined_by.items()
        if game.variant == variant and defining and defining <= values.items():
            return name
    return variant
