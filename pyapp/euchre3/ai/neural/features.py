"""Encodes a decision for a network as one integer, whose bits are the inputs that `layout` names.

Until trump is named the upcard's suit stands in for it, and before that the hand's best suit.
The two cross suits are alike, so they change places if need be to put the hand's better one first:
that is a mirror. A network then learns each position once rather than twice.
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
    places,
)
from euchre3.ai.kernel.trick_play import TrickState
from euchre3.ai.neural.layout import (
    ACROSS,
    BIDDING,
    CLOCKWISE,
    LONGEST_PLAIN,
    LONGEST_TRUMPS,
    NETWORKS,
    ON_LEFT,
    ON_RIGHT,
    PLAYING,
    SELF,
    SUIT_FACTS,
    size,
    starts,
)
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import SUITS, Suit
from euchre3.engine.moves import DUMMY, FLIP, LEFT, SWAP, TOOK
from euchre3.engine.seating import Seat
from euchre3.engine.view import View, packets_after_swaps

# The networks start with the same planes and the same flags, so one table of each serves both.
# Flags are counted from the end of the planes.
_PLANE = starts(PLAYING.planes)
_FLAG = starts(BIDDING.flags) | starts(PLAYING.flags)
_FACT = starts(SUIT_FACTS)
_BIDDING_FLAGS_AT, _PLAYING_FLAGS_AT = (size(network.planes) for network in NETWORKS)

PHASE_FLAGS = {
    Phase.EXCHANGE: _FLAG["phase_exchange"],
    Phase.ROUND_ONE: _FLAG["phase_round_one"],
    Phase.ROUND_TWO: _FLAG["phase_round_two"],
    Phase.DISCARD: _FLAG["phase_discard"],
    Phase.DUMMY: _FLAG["phase_dummy"],
    Phase.BURY: _FLAG["phase_bury"],
    Phase.DEFEND: _FLAG["phase_defend"],
}

_OTHERS = {ON_LEFT: "left", ON_RIGHT: "right", ACROSS: "across"}
_HELD_PLANES = {position: f"with_{name}" for position, name in _OTHERS.items()}
_OLD_HAND_PLANES = ("with_left", "with_right", "out_of_play")
_EVERY_HELD_PLANE = sum(1 << _PLANE[plane] for plane in _HELD_PLANES.values())
_PLAYED_AT = {at: _PLANE[f"played_by_{name}"] for at, name in {SELF: "self", **_OTHERS}.items()}
_VOID_AT = {position: _FACT[f"{name}_is_void"] for position, name in _OTHERS.items()}

# The cross suits are the same length and lie side by side, so one shift lays one over the other.
_CROSS_GAP = CROSS.bit_count()
_BIDDING_CROSSES, _PLAYING_CROSSES = (
    sum(CROSS << plane for plane in starts(network.planes).values()) for network in NETWORKS
)
MIRRORED = (*places(ALL ^ CROSS ^ OTHER_CROSS), *places(OTHER_CROSS), *places(CROSS))
"""For each place, this says where a mirror puts the card."""
MIRRORED_SUIT = (0, 1, 3, 2)
"""For each suit in trump order, this says where a mirror puts it."""


class PrivateCards(NamedTuple):
    """Holds the cards that only one seat knows before the first lead, as masks in deck order."""

    cards: Mask
    given: Mask = 0
    """This is the hand that the seat swapped away."""
    discarded: Mask = 0
    """These are the discard and the buried cards."""

    @classmethod
    def of(cls, view: View) -> "PrivateCards":
        holding = view.holding
        return cls(
            mask_of((*holding.cards, *view.board.played_by(view.seat))),
            mask_of(holding.dealt) if view.seat in view.board.who(SWAP) else 0,
            mask_of(filter(None, (holding.discard, *holding.buried))),
        )


class PublicInputs:
    """Encodes the public moves before the first lead, as they look from one seat."""

    def __init__(self, board: Board, seat: Seat) -> None:
        def where(other: int) -> int:
            return CLOCKWISE[len(board.rules.seats)][board.seating.places_from(seat, other)]

        rules, contract, takers = board.rules, board.contract, board.who(TOOK)
        round_two = Phase.ROUND_TWO in {turn.phase for turn in board.history} | {board.phase}
        facts = {
            _FLAG["dealer"] + where(board.dealer): True,
            **{_FLAG["swapped"] + where(other): True for other in board.who(SWAP)},
            _FLAG["flipped"]: bool(board.who(FLIP)),
            _FLAG["round_two"]: round_two,
            _FLAG["upcard_taken"]: bool(takers),
            _FLAG["upcard_left"]: bool(board.who(LEFT)),
            _FLAG["dummy_taken"]: bool(board.who(DUMMY)),
            _FLAG["rule_dummy"]: rules.dummy,
            _FLAG["rule_stick_the_dealer"]: rules.stick_the_dealer,
            _FLAG["rule_defend_alone"]: rules.defend_alone,
            _FLAG["rule_canadian_loner"]: rules.canadian_loner,
            _FLAG["rule_lead_left_of_loner"]: rules.lead_left_of_loner,
        }
        if contract:
            facts[_FLAG["maker"] + where(contract.maker)] = True
            facts[_FLAG["maker_alone"]] = contract.alone
            if contract.lone_defender is not None:
                facts[_FLAG["lone_defender"] + where(contract.lone_defender)] = True

        self._given_plane = 0  # Any will do for a seat that gave nothing away.
        if seat in board.who(SWAP):
            place = packets_after_swaps(board).index(seat)
            plane = _HELD_PLANES[where(place)] if place in rules.seats else "out_of_play"
            facts[_FLAG["old_hand_at"] + _OLD_HAND_PLANES.index(plane)] = True
            self._given_plane = _PLANE[plane]
        upcard_planes = ["upcard"]
        if not takers and board.phase not in (Phase.EXCHANGE, Phase.ROUND_ONE, Phase.DISCARD):
            upcard_planes.append("out_of_play")
        elif takers and takers[0] != seat:
            upcard_planes.append(_HELD_PLANES[where(takers[0])])
        # Multiplying a mask by this copies it into each of those planes.
        self._upcard_planes = sum(1 << _PLANE[plane] for plane in upcard_planes)

        self.flags = sum(1 << flag for flag, true in facts.items() if true)
        self.phase, self.upcard = board.phase, BIT[board.upcard] if board.upcard else 0
        self.need_trump = rules.need_trump
        self.trump = board.trump or (board.upcard and board.upcard[1])

    def known(self, private: PrivateCards, trump: Suit) -> int:
        """Return the planes of the upcard and of the cards the seat can place outside its hand."""
        return (
            in_trump_order(private.discarded, trump) << _PLANE["out_of_play"]
            | in_trump_order(private.given, trump) << self._given_plane
            | in_trump_order(self.upcard, trump) * self._upcard_planes
        )

    def for_play(self, private: PrivateCards, trump: Suit) -> int:
        """Return the inputs that card play starts from."""
        return self.known(private, trump) | self.flags << _PLAYING_FLAGS_AT


def dead_in(known: int) -> Mask:
    """Return the cards that these inputs have as out of play."""
    return known >> _PLANE["out_of_play"] & ALL


def bidding_inputs(
    public: PublicInputs, private: PrivateCards, alone_pays: bool, loyal: bool
) -> tuple[int, Suit, bool]:
    """Return the inputs, the suit taken as trump, and whether they are mirrored."""
    cards = private.cards | (public.upcard if public.phase is Phase.DISCARD else 0)
    trump = public.trump or _best_suit(cards)
    cards = in_trump_order(cards, trump)
    flags = public.flags | 1 << PHASE_FLAGS[public.phase] | alone_pays << _FLAG["alone_pays"]
    flags |= loyal << _FLAG["loyal"] | public.need_trump << _FLAG["rule_need_trump"]
    own, mirror = _own(cards)
    inputs = own | public.known(private, trump) | flags << _BIDDING_FLAGS_AT
    return _mirrored(inputs, _BIDDING_CROSSES) if mirror else inputs, trump, mirror


def playing_inputs(state: TrickState, cards: Mask, known: int) -> tuple[int, bool]:
    """Return the inputs and whether they are mirrored. `known` is `PublicInputs.for_play`."""
    terms, seat, played, voids, all_played, leads, trick, led, best, winner, (won, lost), _ = state
    live = ALL & ~(cards | all_played | dead_in(known))
    above_live = 0
    for suit in SUIT_MASKS:
        above_live |= suit & -1 << (live & suit).bit_length()
    # A void or a lead is a whole suit, so its nine alone stands for it.
    suit_facts, plays = (led & NINES) << _FACT["is_led"], played[seat] << _PLAYED_AT[SELF]
    clockwise = CLOCKWISE[len(played)]  # Negative indexes go round the table.
    for other, position in enumerate(clockwise[1:], seat + 1 - len(played)):
        suit_facts |= (voids[other] & NINES) << _VOID_AT[position]
        plays |= played[other] << _PLAYED_AT[position]
    flags = (
        1 << _FLAG["maker_won"] + won
        | 1 << _FLAG["maker_lost"] + lost
        | 1 << _FLAG["cards_in_trick"] + trick.bit_count()
        | 1 << _FLAG["live_trumps"] + (live & TRUMPS).bit_count()
    )
    takers = 0
    if trick:
        flags |= 1 << _FLAG["winning"] + clockwise[winner - seat] - ON_LEFT
        flags |= ((seat in terms.makers) == (winner in terms.makers)) << _FLAG["partner_winning"]
        takers = cards & BEATING[best]
    own, mirror = _own(cards)
    inputs = (
        own
        | known & ~(all_played * _EVERY_HELD_PLANE)
        | plays
        | leads << _PLANE["leads"]
        | trick << _PLANE["in_trick"]
        | takers << _PLANE["own_takers"]
        | (cards & above_live) << _PLANE["own_tops"]
        | suit_facts << _PLANE["suit_facts"]
        | flags << _PLAYING_FLAGS_AT
    )
    return _mirrored(inputs, _PLAYING_CROSSES) if mirror else inputs, mirror


@lru_cache(maxsize=8192)
def _own(cards: Mask) -> tuple[int, bool]:
    """Return the planes that follow from the hand alone, and whether it needs a mirror."""
    lengths = 0
    for suit in SUIT_MASKS:
        longest = LONGEST_TRUMPS if suit == TRUMPS else LONGEST_PLAIN
        lengths |= (suit & NINES) << min((cards & suit).bit_count(), longest)
    mirror = (cards & CROSS) << _CROSS_GAP < cards & OTHER_CROSS
    return cards << _PLANE["own"] | lengths << _PLANE["suit_lengths"], mirror


def _best_suit(cards: Mask) -> Suit:
    """Return the suit that would give the hand the most trump, and then the highest."""

    def strength(suit: Suit) -> tuple[int, Mask]:
        trumps = in_trump_order(cards, suit) & TRUMPS
        return trumps.bit_count(), trumps

    return max(SUITS, key=strength)


def _mirrored(inputs: int, crosses: int) -> int:
    """Swap the cross suits in every plane at once, by flipping each pair of bits that differ."""
    differing = (inputs ^ inputs >> _CROSS_GAP) & crosses
    return inputs ^ differing ^ differing << _CROSS_GAP
