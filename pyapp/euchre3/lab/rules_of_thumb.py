"""Holds the page's Rules of thumb as data, so that they can be checked against the networks."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from euchre3.engine.board import Phase
from euchre3.engine.moves import CALL, CALL_ALONE, DUMMY, KEEP, PASS, SWAP, TOGETHER, Move
from euchre3.lab.bids import CountedHand, RatedBid

_FIRST, _SECOND = Phase.ROUND_ONE, Phase.ROUND_TWO
_NEVER = 99


class RuleOfThumb(NamedTuple):
    """Says what to do in one phase from some seats, which count from the dealer's 0."""

    title: str
    phase: Phase
    seats: tuple[int, ...]
    least: int = 0
    """Call with a hand that counts this much."""
    instead: Mapping[str, int] = {}
    """Another count is needed if the upcard has this rank, or if the suit is "next"."""
    alone: int = _NEVER

    def spare(self, spot: CountedHand) -> int:
        """Return how much more the hand counts than a call needs."""
        return spot.points - self.instead.get("next" if spot.is_next else spot.upcard, self.least)

    def move(self, bid: RatedBid) -> Move:
        if self.phase is Phase.EXCHANGE:
            return KEEP if any(map(_is_worth_keeping, bid.spots)) else SWAP
        if self.phase not in (_FIRST, _SECOND):
            return DUMMY if self.phase is Phase.DUMMY else TOGETHER
        spot = max(bid.spots, key=self.spare)
        if self.spare(spot) < 0 and PASS in bid.costs:
            return PASS
        return (CALL_ALONE if spot.points >= self.alone else CALL)[spot.suit]


def _is_worth_keeping(spot: CountedHand) -> bool:
    if spot.after_a_swap:
        return spot.points >= 6
    return spot.bowers > 0 and spot.trumps + spot.bowers >= 4


RULES = {
    "cutthroat": (
        RuleOfThumb("bidding first", _FIRST, (1,), 4, {"A": 5, "J": 7}),
        RuleOfThumb("after a pass", _FIRST, (2, 0), 0, {"J": 4}),
        RuleOfThumb("taking the dummy", Phase.DUMMY, (0, 1, 2)),
        RuleOfThumb("defending together", Phase.DEFEND, (0, 1, 2)),
    ),
    "classic": (
        RuleOfThumb("the dealer", _FIRST, (0,), 7),
        RuleOfThumb("ordering up", _FIRST, (1, 2), 9, {"A": 10, "J": 10}),
        RuleOfThumb("round two, first seat", _SECOND, (1,), 8, {"next": 7}),
        RuleOfThumb("round two, after that", _SECOND, (2, 0), 9, {"next": 8}),
    ),
    "exchange": (
        RuleOfThumb("swapping", Phase.EXCHANGE, (0, 1, 2)),
        RuleOfThumb("round one", _FIRST, (0, 1, 2), 7, alone=10),
        RuleOfThumb("round two", _SECOND, (0, 1, 2), 8, {"next": 7}, alone=10),
    ),
    "partners": (
        RuleOfThumb("the dealer", _FIRST, (0,), 6, alone=9),
        RuleOfThumb("the dealer's partner", _FIRST, (2,), 6, alone=10),
        RuleOfThumb("first and third seat", _FIRST, (1, 3), 9, {"J": 10}, alone=10),
        RuleOfThumb("round two, first and third seat", _SECOND, (1, 3), 6, {"next": 4}, alone=9),
        RuleOfThumb("round two, the dealer's team", _SECOND, (2, 0), 4, {"next": 5}, alone=9),
    ),
    "two-handed": (
        RuleOfThumb("the dealer", _FIRST, (0,), 4),
        RuleOfThumb("ordering up", _FIRST, (1,), 10),
        RuleOfThumb("round two", _SECOND, (0, 1), 0, {"next": -1}),
    ),
}
"""Change these together with static/pages/texts/rules-of-thumb.html."""


def costs_of_following(game: str, bids: Iterable[RatedBid]) -> dict[str, list[float]]:
    """Return, by rule, the chance of winning that it gave away in each hand that it covers."""
    costs = {rule.title: list[float]() for rule in RULES[game]}
    for bid in bids:
        for rule in RULES[game]:
            if bid.spots[0].phase is rule.phase and bid.spots[0].seat in rule.seats:
                costs[rule.title].append(bid.costs[rule.move(bid)])
    return costs
