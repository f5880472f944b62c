"""How a hand ends."""

from enum import StrEnum

from euchre3.engine.board import Contract, Seat
from euchre3.engine.rules import Rules
from euchre3.engine.variants import variant_of


class Outcome(StrEnum):
    MADE = "made"
    MARCH = "march"
    """The maker took all five tricks."""
    EUCHRED = "euchred"
    SWEPT = "swept"
    """A lone defender took all five."""
    THROWN_IN = "thrown in"
    REDEALT = "redealt"
    """Someone showed a farmer's hand."""

    @property
    def made(self) -> bool:
        """Whether the maker scores."""
        return self in (Outcome.MADE, Outcome.MARCH)


def tricks_to_make(rules: Rules, contract: Contract) -> int:
    """The fewest tricks with which the maker scores."""
    return variant_of(rules).tricks_to_make_alone if contract.alone else 3


def outcome_of(
    rules: Rules, contract: Contract | None, maker_tricks: int, redealer: Seat | None = None
) -> Outcome:
    """How a hand ends if the maker ends with this many tricks, or if it has no contract."""
    if contract is None:
        return Outcome.THROWN_IN if redealer is None else Outcome.REDEALT
    if maker_tricks == 5:
        return Outcome.MARCH
    if maker_tricks >= tricks_to_make(rules, contract):
        return Outcome.MADE
    if maker_tricks == 0 and contract.lone_defender is not None:
        return Outcome.SWEPT
    return Outcome.EUCHRED
