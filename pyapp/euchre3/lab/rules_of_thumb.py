"""Follows the page's Rules of thumb, so that they can be checked against the networks."""

from collections.abc import Iterable

from euchre3.coach.reasons.counts import KEEP_AFTER_A_SWAP, RULES, RuleOfThumb
from euchre3.engine.board import Phase
from euchre3.engine.moves import CALL, CALL_ALONE, DUMMY, KEEP, PASS, SWAP, TOGETHER, Move
from euchre3.lab.bids import CountedHand, RatedBid


def _move_by(rule: RuleOfThumb, bid: RatedBid) -> Move:
    if rule.phase is Phase.EXCHANGE:
        return KEEP if any(map(_is_worth_keeping, bid.spots)) else SWAP
    if rule.phase not in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        return DUMMY if rule.phase is Phase.DUMMY else TOGETHER

    def spare(spot: CountedHand) -> int:
        return spot.points - rule.needs(spot.upcard, is_next=spot.is_next)

    spot = max(bid.spots, key=spare)
    if spare(spot) < 0 and PASS in bid.costs:
        return PASS
    return (CALL_ALONE if spot.points >= rule.alone else CALL)[spot.suit]


def _is_worth_keeping(spot: CountedHand) -> bool:
    if spot.after_a_swap:
        return spot.points >= KEEP_AFTER_A_SWAP
    return spot.bowers > 0 and spot.trumps + spot.bowers >= 4


def costs_of_following(game: str, bids: Iterable[RatedBid]) -> dict[str, list[float]]:
    """Return, by rule, the chance of winning that it gave away in each hand that it covers."""
    costs = {rule.title: list[float]() for rule in RULES[game]}
    for bid in bids:
        for rule in RULES[game]:
            if bid.spots[0].phase is rule.phase and bid.spots[0].seat in rule.seats:
                costs[rule.title].append(bid.costs[_move_by(rule, bid)])
    return costs
