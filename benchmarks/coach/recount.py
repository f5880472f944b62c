"""Replays a search's playouts card by card with the engine, for the judge to count from."""

from collections.abc import Callable
from typing import NamedTuple

from euchre3.ai.kernel.card_sets import CARD_AT, places
from euchre3.ai.search.evaluate import Estimate
from euchre3.ai.search.playouts import Playout
from euchre3.engine.board import Contract, Trick
from euchre3.engine.cards import Card
from euchre3.engine.scoring import Outcome, is_doubled, outcome_of, score
from euchre3.engine.seating import Scores
from euchre3.engine.view import View


class Replayed(NamedTuple):
    weight: float
    aim: float
    contract: Contract | None
    outcome: Outcome
    points: Scores
    hands: tuple[set[Card], ...] = ()
    """At the first lead."""
    tricks: tuple[Trick, ...] = ()
    """From the one in hand to the last."""
    is_doubled: bool = False


def replayed(view: View, option: Estimate, sure: int) -> list[Replayed]:
    """Replay an option's playouts. The seat's side is proved to take `sure` tricks in each."""
    sample = option.sample
    assert sample
    # A touching card may have been played out in the move's place.
    names = {}
    if sample.move != option.move:
        names = {sample.move.card: option.move.card, option.move.card: sample.move.card}
    total = sum(sample.weights)
    return [
        _replay(view, playout, names, sure, weight / total, sample.aims[playout.ending])
        for playout, weight in zip(sample.playouts, sample.weights, strict=True)
    ]


def _replay(
    view: View, playout: Playout, names: dict[Card, Card], sure: int, weight: float, aim: float
) -> Replayed:
    contract = playout.contract
    if contract is None:
        return Replayed(weight, aim, None, Outcome.THROWN_IN, view.board.seating.no_points)
    card_at, tricks = CARD_AT[contract.trump], list[Trick]()
    gone = {card for trick in view.board.tricks for card in trick.cards}
    for state in playout.all_tricks():
        new = {
            s: p
            for s, played in enumerate(state.played)
            for p in places(played)
            if card_at[p] not in gone
        }
        seat, trick = next(s for s, place in new.items() if state.leads >> place & 1), Trick()
        for _ in new:
            card = card_at[new[seat]]
            gone.add(card)
            trick = trick.with_card(seat, names.get(card, card), contract.trump)
            seat = contract.next_active(seat)
        tricks.append(trick)
    taken = sum(trick.winner in contract.makers for trick in (*view.board.tricks, *tricks))
    taken = max(taken, sure) if view.seat in contract.makers else min(taken, 5 - sure)
    outcome = outcome_of(view.board.rules, contract, taken)
    hands = tuple({card_at[place] for place in places(hand)} for hand in playout.hands)
    points = score(view.board.rules, contract, taken)
    doubled = is_doubled(view.board.rules, contract, taken)
    return Replayed(weight, aim, contract, outcome, points, hands, tuple(tricks), doubled)


def chance(deals: list[Replayed], test: Callable[[Replayed], object]) -> float:
    return sum(deal.weight for deal in deals if test(deal))
