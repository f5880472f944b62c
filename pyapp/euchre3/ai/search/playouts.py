"""Plays a sampled deal to its end, with every seat using the networks on its own cards alone."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre3.ai.kernel.card_sets import BIT, Mask, cards_in, in_trump_order
from euchre3.ai.kernel.trick_play import TrickState
from euchre3.ai.neural.bidding_tree import BiddingNode, private_after
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.neural.features import PrivateCards, dead_in
from euchre3.ai.neural.policy import Policy
from euchre3.ai.rules_of_thumb.hand_strength import could_sweep
from euchre3.ai.score.endings import (
    EUCHRED,
    REDEALT,
    SWEPT,
    THROWN_IN,
    Ending,
    ending_for,
    ending_of,
)
from euchre3.ai.score.stakes import Stakes, needs_loyalty
from euchre3.ai.search.beliefs import WeightedDeal
from euchre3.engine.board import Contract, Phase
from euchre3.engine.moves import ALONE, REDEAL, SWAP, TOGETHER, Move


class Playout(NamedTuple):
    """Records how one deal went after a move."""

    ending: Ending
    contract: Contract | None = None
    hands: Sequence[Mask] = ()
    """These are the cards that each seat held at the first lead, in trump order."""
    tricks: Sequence[TrickState] = ()
    """This has the state after each trick that ended since the move, until the points settled."""

    def all_tricks(self) -> list[TrickState]:
        """Return `tricks` and the last ones, where nothing is at stake and any card is played."""
        tricks = list(self.tricks)
        while tricks and sum((state := tricks[-1]).tricks) < 5:
            for _ in range(state.terms.players):
                cards = self.hands[state.seat] & ~state.all_played
                state = state.after((cards & state.led or cards).bit_length() - 1)
            tricks.append(state)
        return tricks


def playout_of(encoded: EncodedView, deal: WeightedDeal, move: Move) -> Playout:
    """Play the deal out after the seat makes this move. Nobody else asks for a redeal."""
    if move == REDEAL:
        return Playout(REDEALT)
    node = encoded.node
    if encoded.trick_states:
        state = encoded.trick_states[-1].after(encoded.place_of(move))
        return _play_tricks(node, state, deal.private_by_seat, deal.policies)

    private_by_seat, extra = list(deal.private_by_seat), deal.extra
    while True:
        before = private_by_seat[node.seat]
        private_by_seat[node.seat] = private_after(before, move, BIT[deal.upcard], extra)
        if move == SWAP:
            extra = before.cards
        node = node.after(move, deal.upcard)
        if node.phase is Phase.OVER:
            return Playout(THROWN_IN)
        if node.phase is Phase.PLAY:
            return _play_tricks(node, node.first_lead, private_by_seat, deal.policies)
        move = deal.policies[node.seat].best_move(node, private_by_seat[node.seat])
        if node.phase is Phase.DEFEND and move == ALONE and needs_loyalty(node.board.seating):
            move = checked_lone_defense(
                node, private_by_seat[node.seat], deal.policies[node.seat].stakes
            )


def checked_lone_defense(node: BiddingNode, private: PrivateCards, stakes: Stakes) -> Move:
    """Overrule a lone defense by a seat that wants tricks, unless a sweep is in reach and pays."""
    _, maker, trump, alone, _ = node.board.called
    aims = stakes.aims[node.seat]
    pays = aims[ending_for(maker, SWEPT)] > aims[ending_for(maker, EUCHRED)]
    sweeps = pays and could_sweep(cards_in(private.cards), trump)
    return ALONE if sweeps or not stakes.wants_tricks(node.seat, maker, alone) else TOGETHER


def at_least(encoded: EncodedView, playouts: list[Playout], tricks: int) -> list[Playout]:
    """Raise each playout to the tricks that are proved sure, which the networks alone may miss."""
    rules, contract = encoded.board.rules, encoded.board.called
    makers = range(tricks, 6) if encoded.seat in contract.makers else range(5 - tricks, -1, -1)
    endings = [ending_of(rules, contract, each) for each in makers]
    return [p if p.ending in endings else p._replace(ending=endings[0]) for p in playouts]


def _play_tricks(
    node: BiddingNode,
    state: TrickState,
    private_by_seat: Sequence[PrivateCards],
    policies: Sequence[Policy],
) -> Playout:
    """Play cards until the hand's points are settled."""
    trump = node.board.called.trump
    hands = [in_trump_order(private.cards, trump) for private in private_by_seat]
    known = [
        r.for_play(private, trump)
        for r, private in zip(node.public_by_seat, private_by_seat, strict=True)
    ]
    dead = list(map(dead_in, known))
    tricks = [state] if state.all_played and not state.trick else []
    while state.ending is None:
        seat = state.seat
        cards = hands[seat] & ~state.all_played
        choices = state.choices(cards, dead[seat])
        if choices.bit_count() > 1:
            state = state.after(policies[seat].best_card(state, cards, known[seat], choices))
        else:
            state = state.after(choices.bit_length() - 1)
        if not state.trick:
            tricks.append(state)
    return Playout(state.ending, node.board.called, hands, tricks)
