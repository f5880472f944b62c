"""Tells what happened in the tricks after two moves, deal by deal."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import fsum
from typing import NamedTuple, TypeAlias

from euchre3.ai.kernel.card_sets import CARD_AT, SUIT_AT, TRUMPS, in_trump_order, mask_of
from euchre3.ai.score.endings import Ending
from euchre3.ai.search.evaluate import Estimate, Sample
from euchre3.coach.reasons.facts import Cause
from euchre3.coach.reasons.measures import partner_of
from euchre3.coach.work import Work
from euchre3.engine.cards import SUIT_UNDER, Card, Suit
from euchre3.engine.seating import Seat
from euchre3.engine.view import View

NOTICEABLE = 0.03
"""A cause must rest on at least this difference in how often something happens."""
_IDLE_DEAL = 1e-4
"""A deal counts for this much, in chances of winning, if the move gains nothing in it."""
_PLAYOUTS_A_STEP = 40


class Story(NamedTuple):
    """Tells one playout from the move on, as a player would."""

    ending: Ending
    taker: Seat
    """This seat takes the trick in progress."""
    trumped: bool
    """This says whether the other side takes that trick by trumping it."""
    winners: frozenset[Card]
    """These cards of the seat's take a trick."""
    ruffs: frozenset[Suit]
    """The seat takes a trick of these plain suits by trumping it."""
    ruffed: frozenset[Card]
    """These cards of the seat's are the highest of the suit led, but the other side trumps them."""
    partners_trump_wins: bool


Test: TypeAlias = Callable[[Story], bool]


def stories(view: View, option: Estimate) -> Work[list[Story]]:
    """Tell each playout of a move that parts with cards, while the points are still open."""
    move, sample = option.move, option.sample
    assert sample
    seat, trump, partner = view.seat, view.board.called.trump, partner_of(view)
    # A touching card was played out in the move's place, so the two change names.
    twins = (
        {} if sample.move == move else {move.card: sample.move.card, sample.move.card: move.card}
    )
    card_at = [twins.get(card, card) for card in CARD_AT[trump]]
    gathered = in_trump_order(mask_of(c for trick in view.board.tricks for c in trick.cards), trump)
    told: list[Story] = []
    for playout in sample.playouts:
        if len(told) % _PLAYOUTS_A_STEP == 0:
            yield
        tricks, before = playout.all_tricks(), gathered
        winners, ruffs, ruffed = list[Card](), list[Suit](), list[Card]()
        trumped, partners_trump_wins = list[bool](), False
        for state in tricks:
            trick, before = state.all_played ^ before, state.all_played
            lead = (state.leads & trick).bit_length() - 1
            by_trump = SUIT_AT[state.best] == TRUMPS
            ruff = by_trump and SUIT_AT[lead] != TRUMPS
            trumped.append(ruff and state.winner not in (seat, partner))
            if state.winner == seat:
                winners.append(card_at[state.best])
                ruffs += [SUIT_UNDER[trump][card_at[lead]]] if ruff else []
            elif trumped[-1]:
                highest = (trick & SUIT_AT[lead]).bit_length() - 1
                ruffed += [card_at[highest]] if state.played[seat] >> highest & 1 else []
            partners_trump_wins |= by_trump and state.winner == partner
        own = frozenset(winners), frozenset(ruffs), frozenset(ruffed)
        told.append(Story(playout.ending, tricks[0].winner, trumped[0], *own, partners_trump_wins))
    return told


class Candidate(NamedTuple):
    """Holds a cause with the playouts' evidence for it."""

    cause: Cause
    margin: float
    """What the cause claims comes about this much more often after the move than the rival."""
    sway: float
    """This much of the move's gain comes in the deals where it does."""


class Comparison:
    """Pairs the stories of a move and of its rival, on the same deals."""

    def __init__(self, sample: Sample, ours: Sequence[Story], theirs: Sequence[Story]) -> None:
        weights: dict[tuple[Story, Story], float] = defaultdict(float)
        for one, other, weight in zip(ours, theirs, sample.weights, strict=True):
            weights[one, other] += weight
        total, aims = fsum(sample.weights), sample.aims
        self._deals = [
            (one, other, weight / total, max(0, aims[one.ending] - aims[other.ending]) + _IDLE_DEAL)
            for (one, other), weight in weights.items()
        ]

    def weigh(self, cause: Cause, test: Test, rival_test: Test | None = None) -> Candidate:
        """Weigh a cause which claims that `test` holds more often after the move than the rival."""
        margin = sway = 0.0
        for one, other, weight, gain in self._deals:
            difference = weight * (test(one) - (rival_test or test)(other))
            margin += difference
            sway += difference * gain
        return Candidate(cause, margin, sway)


def takes(*cards: Card) -> Test:
    """Return a test of whether one of these cards of the seat's takes a trick."""
    return lambda story: not story.winners.isdisjoint(cards)


def escapes(*cards: Card) -> Test:
    """Return a test of whether none of these cards is trumped out of a trick."""
    return lambda story: story.ruffed.isdisjoint(cards)


def trumps(suit: Suit) -> Test:
    """Return a test of whether the seat wins a trick of this suit by trumping it."""
    return lambda story: suit in story.ruffs


def taken_by(*seats: Seat | None) -> Test:
    """Return a test of whether one of these seats takes the trick in progress."""
    return lambda story: story.taker in seats
