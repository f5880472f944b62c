"""Picks one likely deal of a View's hidden cards, so that a shared position can be played out."""

from collections.abc import Generator
from random import Random

from euchre3.ai.kernel.card_sets import ALL, BIT, cards_in
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.neural.policy import warm_up
from euchre3.ai.search.beliefs import Beliefs, WeightedDeal
from euchre3.engine.hand import Hand
from euchre3.engine.hidden_cards import hand_from
from euchre3.engine.view import View

BUDGET = 400
"""This much work is spent on deals to pick from, in the units of `evaluate.DEFAULT`."""


def likely_hand(view: View, seed: int, ruthless: bool = False) -> Generator[None, None, Hand]:
    """Return a Hand that gives this View, as the search would draw it, yielding at each step."""
    yield from warm_up(view.board.rules)
    rng = Random(seed)
    beliefs = Beliefs(EncodedView(view, ruthless), rng.getrandbits(64))
    deals = list[WeightedDeal]()
    while not deals or beliefs.work < BUDGET:
        yield
        deals += beliefs.draw()
    [deal] = rng.choices(deals, [deal.weight for deal in deals])
    packets = {place: cards_in(packet) for place, packet in deal.packets.items()}
    rest = cards_in(ALL ^ sum(deal.packets.values()) ^ BIT[deal.upcard])
    return hand_from(view, packets, (deal.upcard, *rest), deal.secrets)
