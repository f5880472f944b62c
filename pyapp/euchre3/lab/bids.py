"""Samples the bids of fresh deals, with what the networks think that each choice costs."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.coach.reasons.measures import strength_of
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK, SAME_COLOR, SUITS, Suit
from euchre3.engine.hand import Hand
from euchre3.engine.moves import SWAP, Move
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores
from euchre3.engine.variants import variant_of
from euchre3.engine.view import View


class CountedHand(NamedTuple):
    """Describes a hand as a player would, with one suit as trump. It counts an upcard of theirs."""

    phase: Phase
    seat: int
    """This counts from 1 on the dealer's left. The dealer is 0."""
    upcard: str
    """This is its rank, or "" until it is turned."""
    is_next: bool
    suit: Suit
    trumps: int
    bowers: int
    right: bool
    aces: int
    """These are outside trump."""
    after_a_swap: bool

    @property
    def points(self) -> int:
        """Count 4 for the right bower, 3 for the left, 2 for another trump and 1 for an off ace."""
        return 2 * self.trumps + self.bowers + self.right + self.aces

    @classmethod
    def of(cls, view: View, suit: Suit) -> "CountedHand":
        board, upcard = view.board, view.board.upcard or ""
        taker = variant_of(board.rules).offered_upcard(board.dealer, view.seat)
        takes = board.phase is Phase.ROUND_ONE and taker == view.seat
        held = strength_of((*view.cards, upcard) if takes else view.cards, suit)
        seat = board.seating.places_from(board.dealer, view.seat)
        is_next = upcard[1:] == SAME_COLOR[suit]
        counts = held.trumps, held.bowers, held.right_bower, held.side_aces
        return cls(board.phase, seat, upcard[:1], is_next, suit, *counts, bool(board.who(SWAP)))


class RatedBid(NamedTuple):
    """Holds one decision before the first lead."""

    spots: list[CountedHand]
    """There is one for each suit that could be trump."""
    costs: dict[Move, float]
    """Each move gives away this chance of winning the game."""

    @classmethod
    def of(cls, view: View) -> "RatedBid":
        board, encoded = view.board, EncodedView(view)
        suits = SUITS if board.phase is Phase.EXCHANGE else board.suits_on_offer()
        spots = [CountedHand.of(view, suit) for suit in ((board.trump,) if board.trump else suits)]
        values = encoded.sensible_values()
        best, unit = max(values.values()), encoded.unit
        return cls(spots, {move: (best - value) * unit for move, value in values.items()})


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
            bid = RatedBid.of(hand.view(hand.to_act))
            yield bid
            hand = hand.play(min(bid.costs, key=bid.costs.__getitem__))
