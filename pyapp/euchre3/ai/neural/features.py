"""What a network sees of a position: one integer, whose bits are its inputs.

The bits are planes of 24 cards in trump order, and then flags. Seats count from the one to act.
Until trump is named the upcard's suit stands in for it, and before that the hand's best suit.
The two cross suits change places if need be, so that the hand's better one comes first.

    plane  0 own cards   1 out of play   2, 3 known to be left, right   4 upcard   5 suit lengths
    and in play   6, 7, 8 played by each   9 led   10 in this trick   11 own that would take it
                  12 own that are top of their suit   13 by suit: left void, right void, led
"""

from functools import lru_cache
from typing import NamedTuple

from euchre3.ai.kernel.card_sets import (
    ALL,
    BEATING,
    BIT,
    CROSS,
    NINES,
    OTHER_CROSS,
    SUIT_MASKS,
    TRUMPS,
    Mask,
    in_trump_order,
    mask_of,
)
from euchre3.ai.kernel.trick_play import TrickState
from euchre3.engine.board import Board, Phase, Seat
from euchre3.engine.cards import SUITS, Suit
from euchre3.engine.moves import DUMMY, FLIP, LEFT, SWAP, TOOK
from euchre3.engine.view import EXTRA, View, packets_after_swaps

_BIDDING_FLAGS, _PLAYING_FLAGS = 6 * 24, 14 * 24
BIDDING_BITS, PLAYING_BITS = _BIDDING_FLAGS + 32, _PLAYING_FLAGS + 48

# Both networks' first 24 outputs are the values of parting with each card.
PLAYING_OUTPUTS, BIDDING_OUTPUTS = 24, 40
WORD_OUTPUTS = {"keep": 24, "swap": 25, "flip": 26, "pass": 27, "dummy": 36, "together": 38}
CALL_OUTPUT, ALONE_COST_OUTPUT = 28, 32
"""The first of four, by suit in trump order."""
ALONE_OUTPUTS = {Phase.DUMMY: 37, Phase.DEFEND: 39}

_DEAD, _UPCARD = 1, 4
_PHASE_FLAGS = {phase: 1 << 24 + number for number, phase in enumerate(Phase)}
_EVERY_PLANE = sum(1 << 24 * plane for plane in range(14))
_CROSS_BITS = {
    flags: CROSS * _EVERY_PLANE & (1 << flags) - 1 for flags in (_BIDDING_FLAGS, _PLAYING_FLAGS)
}
MIRRORED = (*range(12), *range(18, 24), *range(12, 18))
"""By place, where a card goes when the cross suits change places."""


class Pocket(NamedTuple):
    """A seat's secrets before the first lead, in deck order."""

    cards: Mask
    given: Mask = 0
    """The hand swapped away."""
    discarded: Mask = 0
    """The discard and the buried cards."""

    @classmethod
    def of(cls, view: View) -> "Pocket":
        holding = view.holding
        return cls(
            mask_of((*holding.cards, *view.board.played_by(view.seat))),
            mask_of(holding.dealt) if view.seat in view.board.who(SWAP) else 0,
            mask_of(filter(None, (holding.discard, *holding.buried))),
        )


class Recall:
    """What a seat makes of the public moves before the first lead."""

    def __init__(self, board: Board, seat: Seat) -> None:
        def where(other: int) -> int:
            return EXTRA if other == EXTRA else (other - seat) % 3

        rules, contract, takers = board.rules, board.contract, board.who(TOOK)
        round_two = Phase.ROUND_TWO in {turn.phase for turn in board.history} | {board.phase}
        facts = {
            where(board.dealer): True,
            **{3 + where(other): True for other in board.who(SWAP)},
            6: bool(board.who(FLIP)),
            11: round_two,
            12: bool(takers),
            13: bool(board.who(LEFT)),
            14: bool(board.who(DUMMY)),
            18: rules.dummy,
            19: rules.stick_the_dealer,
            20: rules.defend_alone,
        }
        if contract:
            facts |= {7 + where(contract.maker): True, 10: contract.alone}
            if contract.lone_defender is not None:
                facts[15 + where(contract.lone_defender)] = True

        planes = (None, 2, 3, _DEAD)  # By where a card is.
        self._given_plane = 0
        if seat in board.who(SWAP):
            holder = where(packets_after_swaps(board).index(seat))
            facts[20 + holder], self._given_plane = True, planes[holder] or 0
        upcard_plane = planes[where(takers[0])] if takers else None
        if round_two or facts[13]:
            upcard_plane = _DEAD
        self._upcard_planes = 1 << 24 * _UPCARD | (1 << 24 * upcard_plane if upcard_plane else 0)

        self.flags = sum(1 << flag for flag, true in facts.items() if true)
        self.phase, self.upcard = board.phase, BIT[board.upcard] if board.upcard else 0
        self.trump = board.trump or (board.upcard and board.upcard[1])

    def known(self, pocket: Pocket, trump: Suit) -> int:
        """Planes 1 to 4."""
        return (
            in_trump_order(pocket.discarded, trump) << 24 * _DEAD
            | in_trump_order(pocket.given, trump) << 24 * self._given_plane
            | in_trump_order(self.upcard, trump) * self._upcard_planes
        )

    def for_play(self, pocket: Pocket, trump: Suit) -> int:
        """The inputs that card play starts from."""
        return self.known(pocket, trump) | self.flags << _PLAYING_FLAGS


def dead_in(known: int) -> Mask:
    return known >> 24 * _DEAD & ALL


def bidding_inputs(recall: Recall, pocket: Pocket, alone_pays: bool) -> tuple[int, Suit, bool]:
    """The inputs, the suit taken as trump, and whether the cross suits changed places."""
    cards = pocket.cards | (recall.upcard if recall.phase is Phase.DISCARD else 0)
    trump = recall.trump or _best_suit(cards)
    cards = in_trump_order(cards, trump)
    flags = recall.flags | _PHASE_FLAGS[recall.phase] | alone_pays << 31
    inputs = _own(cards) | recall.known(pocket, trump) | flags << _BIDDING_FLAGS
    mirror = _wants_mirror(cards)
    return _mirrored(inputs, _BIDDING_FLAGS) if mirror else inputs, trump, mirror


def playing_inputs(state: TrickState, cards: Mask, known: int) -> tuple[int, bool]:
    """The inputs, and whether the cross suits changed places. `known` is `Recall.for_play`."""
    terms, seat, played, voids, all_played, leads, trick, led, best, winner, tricks, _ = state
    live = ALL & ~(cards | all_played | dead_in(known))
    top = 0
    for suit in SUIT_MASKS:
        top |= suit & -(1 << (live & suit).bit_length())
    suits = voids[seat - 2] & NINES | (voids[seat - 1] & NINES) << 1 | (led & NINES) << 2
    flags = 1 << tricks[0] | 32 << tricks[1] | 1 << 10 + trick.bit_count()
    flags |= 1 << 15 + (live & TRUMPS).bit_count()
    takers = 0
    if trick:
        flags |= 1 << 12 + (winner - seat) % 3 | (terms.maker not in (seat, winner)) << 23
        takers = cards & BEATING[best]
    play = played[seat] | played[seat - 2] << 24 | played[seat - 1] << 48 | leads << 72
    play |= (trick | takers << 24 | (top & cards) << 48 | suits << 72 | flags << 120) << 96
    inputs = _own(cards) | known & ~(all_played << 48 | all_played << 72) | play << 144
    mirror = _wants_mirror(cards)
    return _mirrored(inputs, _PLAYING_FLAGS) if mirror else inputs, mirror


@lru_cache(maxsize=8192)
def _own(cards: Mask) -> int:
    """Planes 0 and 5."""
    lengths = 0
    for suit in SUIT_MASKS:
        lengths |= (suit & NINES) << min((cards & suit).bit_count(), 6 if suit == TRUMPS else 4)
    return cards | lengths << 5 * 24


def _best_suit(cards: Mask) -> Suit:
    def strength(suit: Suit) -> tuple[int, Mask]:
        trumps = in_trump_order(cards, suit) & TRUMPS
        return trumps.bit_count(), trumps

    return max(SUITS, key=strength)


def _wants_mirror(cards: Mask) -> bool:
    return (cards & CROSS) << 6 < cards & OTHER_CROSS


def _mirrored(inputs: int, flags: int) -> int:
    differing = (inputs ^ inputs >> 6) & _CROSS_BITS[flags]
    return inputs ^ differing ^ differing << 6
