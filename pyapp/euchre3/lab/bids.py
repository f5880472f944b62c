"""Samples the bids of fresh deals, and grades the page's Rules of thumb by the networks' values."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeAlias

from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.coach.reasons.counts import RULES, RuleOfThumb, usual_keep
from euchre3.coach.reasons.facts import Strength
from euchre3.coach.reasons.measures import strength_if_called
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK, SAME_COLOR
from euchre3.engine.hand import Hand
from euchre3.engine.moves import CALL, CALL_ALONE, DUMMY, KEEP, PASS, SWAP, TOGETHER, Move
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores
from euchre3.engine.view import View

RatedBid: TypeAlias = tuple[View, dict[Move, float]]
"""This is a decision before the first lead, with its `move_costs`."""


def move_costs(view: View) -> dict[Move, float]:
    """Return the chance of winning the game that the networks think each move gives away."""
    encoded = EncodedView(view)
    values = encoded.sensible_values()
    return {move: (max(values.values()) - value) * encoded.unit for move, value in values.items()}


def fresh_deals(rules: Rules, scores: Scores, count: int, seed: int) -> Iterator[Hand]:
    """Yield so many hands at this score, which the last seat deals."""
    rng = Random(f"{seed} bids")
    for _ in range(count):
        yield Hand.deal(rules, rules.seats[-1], rng.sample(DECK, len(DECK)), scores)


def rated_bids(rules: Rules, deals: int, seed: int) -> Iterator[RatedBid]:
    """Yield each decision as the networks bid so many first hands of a game."""
    for dealt in fresh_deals(rules, rules.seating.no_points, deals, seed):
        hand = dealt
        while hand.to_act is not None and hand.board.phase is not Phase.PLAY:
            view = hand.view(hand.to_act)
            costs = move_costs(view)
            yield view, costs
            hand = hand.play(min(costs, key=costs.__getitem__))


def _move_by(rule: RuleOfThumb, view: View) -> Move:
    """Return the move of a player who follows the rule."""
    if rule.phase is Phase.EXCHANGE:
        return KEEP if usual_keep(view) else SWAP
    if rule.phase not in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        return DUMMY if rule.phase is Phase.DUMMY else TOGETHER
    upcard = view.upcard or ""

    def spare(held: Strength) -> int:
        return held.points - rule.needs(upcard[0], is_next=held.suit == SAME_COLOR[upcard[1]])

    held = max((strength_if_called(view, suit) for suit in view.board.suits_on_offer()), key=spare)
    if spare(held) < 0 and PASS in view.legal_moves():
        return PASS
    return (CALL_ALONE if held.points >= rule.alone else CALL)[held.suit]


def costs_of_following(game: str, bids: Iterable[RatedBid]) -> dict[str, list[float]]:
    """Return, by rule, the chance of winning that it gave away in each hand that it covers."""
    by_rule = {rule.title: list[float]() for rule in RULES[game]}
    for view, costs in bids:
        place = view.board.seating.places_from(view.dealer, view.seat)
        for rule in RULES[game]:
            if view.board.phase is rule.phase and place in rule.seats:
                by_rule[rule.title].append(costs[_move_by(rule, view)])
    return by_rule
