"""The strong bot plays by networks that were trained by self-play to win the game."""

from collections.abc import Iterator
from typing import NamedTuple

from euchre3.ai.bots.bot import Bot
from euchre3.ai.bots.casual import Casual
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.neural.policy import warm_up
from euchre3.ai.rules_of_thumb.team_bidding import is_loner
from euchre3.engine.cards import SUIT_UNDER
from euchre3.engine.moves import PASS, Move
from euchre3.engine.view import View


class RatedMove(NamedTuple):
    """Holds a move with the network's opinion of it."""

    move: Move
    value: float
    """The network gives it this value."""
    oddness: float
    """It must gain this much over the usual move to be worth the surprise."""


UNUSUAL = 0.008
"""A card loses this much value for not being the one that a person expects."""
ODD_BID = 0.08
"""In Partners, a bid loses this much for calling on one trump or passing a loner."""


class Strong(Bot):
    """Makes the sensible move that the networks value most."""

    def decide(self, view: View) -> Iterator[Move]:
        usual = Casual(self.seed).choose(view)
        for _ in warm_up(view.board.rules):
            yield usual
        encoded = EncodedView(view, self.ruthless)
        if encoded.settled:
            yield usual
            return
        options = [
            RatedMove(move, value, _oddness(view, move, usual))
            for move, value in encoded.sensible_values(also=(usual,)).items()
        ]
        options.sort(key=lambda option: option.oddness - option.value)
        yield from self.weigh(encoded, options)

    def weigh(self, encoded: EncodedView, options: list[RatedMove]) -> Iterator[Move]:
        """Choose among the options, which come best first."""
        yield options[0].move


def _oddness(view: View, move: Move, usual: Move) -> float:
    if move == usual:
        return 0
    if move.cards:
        return UNUSUAL
    return ODD_BID if view.board.seating.has_partners and _is_odd_bid(view, move, usual) else 0


def _is_odd_bid(view: View, move: Move, usual: Move) -> bool:
    if not move.suit:
        return move == PASS and usual.suit is not None and is_loner(view, usual.suit)
    cards = (*view.cards, view.board.upcard) if view.seat == view.board.dealer else view.cards
    return sum(SUIT_UNDER[move.suit][card] == move.suit for card in cards if card) < 2
