"""Lists the games that a player chooses among. Each is a variant, with some house rules fixed."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre3.engine.variants.cutthroat import CUTTHROAT
from euchre3.engine.variants.exchange import EXCHANGE
from euchre3.engine.variants.partners import PARTNERS
from euchre3.engine.variants.two_handed import TWO_HANDED


class NamedGame(NamedTuple):
    title: str
    blurb: str
    variant: str
    defined_by: Mapping[str, bool]
    """These house rules make it this game rather than its variant."""


GAMES = {
    CUTTHROAT.id: NamedGame(
        CUTTHROAT.title,
        "Call trump, take the dummy hand, and play against the other two.",
        CUTTHROAT.id,
        {},
    ),
    "classic": NamedGame(
        "Classic",
        "Regular three-handed, with no dummy.",
        CUTTHROAT.id,
        {"stick_the_dealer": True, "dummy": False, "defend_alone": False},
    ),
    EXCHANGE.id: NamedGame(
        EXCHANGE.title,
        "Swap a bad hand for the spare, then pick up the card yourself.",
        EXCHANGE.id,
        {},
    ),
    PARTNERS.id: NamedGame(
        PARTNERS.title,
        "Regular four-handed Euchre, with your partner across the table.",
        PARTNERS.id,
        {},
    ),
    TWO_HANDED.id: NamedGame(
        TWO_HANDED.title,
        "One against one, with five cards each and no loners.",
        TWO_HANDED.id,
        {},
    ),
}
"""The keys are the names that Rules, URLs and statistics use. The order is the one shown."""
DEFAULT_GAME: str = CUTTHROAT.id


def game_of(variant: str, values: Mapping[str, int]) -> str:
    """Return the game that these house rules are a form of. A variant's own game has its id."""
    for name, game in GAMES.items():
        defining = game.defined_by.items()
        if game.variant == variant and defining and defining <= values.items():
            return name
    return variant
