"""Holds the one table of house rules.

To add one, give it a row here and write its effect. Rules, records, links, the page's form and
parameters, and the tests' strategies all follow from the row.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from euchre3.engine.variants import VARIANTS
from euchre3.engine.variants.cutthroat import CUTTHROAT
from euchre3.engine.variants.exchange import EXCHANGE
from euchre3.engine.variants.partners import PARTNERS
from euchre3.engine.variants.two_handed import TWO_HANDED


class HouseRule(NamedTuple):
    """Describes a keyword of Rules. It is a switch, or a number from 1 if it has a `most`."""

    keyword: str
    wire_id: int
    """This is its number in links, from 1 to 255. One that has been released is never reused."""
    title: str
    meaning: str
    default: int | bool
    """A variant may have its own. For a new rule, this is how the game was played before."""
    most: int | None = None
    variants: tuple[str, ...] = tuple(VARIANTS)
    at_least: str | None = None
    """The value may not be below that of this earlier row, and the default rises with it."""
    needs: str | None = None
    """This switch must be on for the rule to apply, in the variants that have the switch."""

    def default_in(self, variant: str, values: Mapping[str, int]) -> int | bool:
        """Return its value when none is given. `values` has the earlier rows'."""
        if self.most is None and variant not in self.variants:
            return False
        default = VARIANTS[variant].defaults.get(self.keyword, self.default)
        return max(default, values[self.at_least]) if self.at_least else default

    def applies(self, variant: str, values: Mapping[str, int]) -> bool:
        """Return whether it can be set in this variant, given the other rules' values."""
        if self.needs and variant in HOUSE_RULES[self.needs].variants and not values[self.needs]:
            return False
        return variant in self.variants


def _row(wire_id: int, title: str, meaning: str, **columns: Any) -> Any:
    return HouseRule("", wire_id, title, meaning, **columns)


class HouseRuleTable:
    """The rows are attributes so that Rules, which sets each to its value, inherits their types."""

    target: int = _row(
        1,
        "Points to win",
        "The game ends when a player or team has this many and isn’t tied for the lead.",
        default=10,
        most=50,
    )
    march_points: int = _row(
        2,
        "Points for all five tricks",
        "What the caller’s side scores for a sweep.",
        default=3,
        most=10,
    )
    lone_march_points: int = _row(
        3,
        "Points for a loner",
        "What all five tricks score when the caller is alone. It is never less than a sweep.",
        default=1,
        most=10,
        variants=(CUTTHROAT.id, EXCHANGE.id, PARTNERS.id),
        at_least="march_points",
        needs="dummy",
    )
    stick_the_dealer: bool = _row(
        4,
        "Stick the dealer",
        "If everyone else passes twice, the dealer has to call trump.",
        default=False,
        variants=(CUTTHROAT.id, PARTNERS.id, TWO_HANDED.id),
    )
    dummy: bool = _row(
        5,
        "The caller may take the dummy",
        "When this is off the extra hand stays unseen, and the caller doesn’t count as a loner.",
        default=True,
        variants=(CUTTHROAT.id,),
    )
    defend_alone: bool = _row(
        6,
        "A defender may go alone",
        "Either defender may play without the other, who sits out. In Partners, this is only "
        "against a loner.",
        default=True,
        variants=(CUTTHROAT.id, PARTNERS.id),
    )
    euchre_points: int = _row(
        7,
        "Points for a euchre",
        "What each defender scores for a euchre, or in Partners their team. Defending alone "
        "doubles it: in Cutthroat for all five tricks, and in Partners for any euchre.",
        default=2,
        most=5,
    )
    need_trump: bool = _row(
        8,
        "Need a trump to call",
        "A caller must hold a card printed with the suit: the left bower and the upcard don’t "
        "count. Only a stuck dealer is exempt.",
        default=False,
    )
    farmers_hand: bool = _row(
        9,
        "Farmer’s hand",
        "A player dealt only nines and tens may show them at their first turn, and the same "
        "dealer deals again.",
        default=False,
    )
    canadian_loner: bool = _row(
        10,
        "Canadian loner",
        "The dealer’s partner can order it up only by going alone.",
        default=False,
        variants=(PARTNERS.id,),
    )
    lead_left_of_loner: bool = _row(
        11,
        "Lead from the loner’s left",
        "When the caller is alone, the first lead comes from their left instead of the dealer’s.",
        default=False,
        variants=(PARTNERS.id,),
    )


HOUSE_RULES: dict[str, HouseRule] = {
    keyword: row._replace(keyword=keyword)
    for keyword, row in vars(HouseRuleTable).items()
    if isinstance(row, HouseRule)
}
