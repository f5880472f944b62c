"""Playing a sampled deal to its end, with every seat using the networks on its own cards alone."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre3.ai.kernel.card_sets import BIT, Mask, cards_in, in_trump_order
from euchre3.ai.kernel.trick_play import TrickState
from euchre3.ai.neural.bidding_tree import BiddingNode, pocket_after
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.neural.features import Pocket, dead_in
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
from euchre3.ai.score.stakes import Stakes
from euchre3.ai.search.beliefs import WeightedDeal
from euchre3.engine.board import Contract, Phase
from euchre3.engine.moves import ALONE, REDEAL, SWAP, TOGETHER, Move


class Playout(NamedTuple):
    """How one deal went after a move."""

    ending: Ending
    contract: Contract | None = None
    hands: Sequence[Mask] = ()
    """By seat, the cards held at the first lead, in trump order."""
    tricks: Sequence[TrickState] = ()
    """The state after each trick that ended since the move, until the points were settled."""

    def all_tricks(self) -> list[TrickState]:
        """Those and the last one or two, in which nothing is at stake and anything is played."""
        tricks = list(self.tricks)
        while tricks and sum((state := tricks[-1]).tricks) < 5:
            for _ in range(state.terms.players):
                cards = self.hands[state.seat] & ~state.all_played
                state = state.after((cards & state.led or cards).bit_length() - 1)
            tricks.append(state)
        return tricks


def play_out(encoded: EncodedView, deal: WeightedDeal, move: Move) -> Ending:
    """How the hand ends if the seat makes this move."""
    return playout_of(encoded, deal, move).ending


def playout_of(encoded: EncodedView, deal: WeightedDeal, move: Move) -> Playout:
    """Nobody else is taken to ask for a redeal."""
    if move == REDEAL:
        return Playout(REDEALT)
    node = encoded.node
    if encoded.trick_states:
        state = encoded.trick_states[-1].after(encoded.place_of(move))
        return _play_tricks(node, state, deal.pockets, deal.policies)

    pockets, extra = list(deal.pockets), deal.extra
    while True:
        before = pockets[node.seat]
        pockets[node.seat] = pocket_after(before, move, BIT[deal.upcard], extra)
        if move == SWAP:
            extra = before.cards
        node = node.after(move, deal.upcard)
        if node.phase is Phase.OVER:
            return Playout(THROWN_IN)
        if node.phase is Phase.PLAY:
            return _play_tricks(node, node.first_lead, pockets, deal.policies)
        move = deal.policies[node.seat].best_move(node, pockets[node.seat])
        if node.phase is Phase.DEFEND and move == ALONE:
            move = defence_on_second_thoughts(
                node, pockets[node.seat], deal.policies[node.seat].stakes
            )


def defence_on_second_thoughts(node: BiddingNode, pocket: Pocket, stakes: Stakes) -> Move:
    """A defender who wants tricks goes alone only for a sweep that is in reach, and pays."""
    _, maker, trump, alone, _ = node.board.called
    aims = stakes.aims[node.seat]
    pays = aims[ending_for(maker, SWEPT)] > aims[ending_for(maker, EUCHRED)]
    sweeps = pays and could_sweep(cards_in(pocket.cards), trump)
    return ALONE if sweeps or not stakes.wants_tricks(node.seat, maker, alone) else TOGETHER


def at_least(encoded: EncodedView, playouts: list[Playout], tricks: int) -> list[Playout]:
    """The networks alone may miss a line that is sure of so many tricks. The strong bot doesn't."""
    rules, contract = encoded.board.rules, encoded.board.called
    makers = range(tricks, 6) if encoded.seat == contract.maker else range(5 - tricks, -1, -1)
    endings = [ending_of(rules, contract, each) for each in makers]
    return [p if p.ending in endings else p._replace(ending=endings[0]) for p in playouts]


def _play_tricks(
    node: BiddingNode, state: TrickState, pockets: Sequence[Pocket], policies: Sequence[Policy]
) -> Playout:
    trump = node.board.called.trump
    hands = [in_trump_order(pocket.cards, trump) for pocket in pockets]
    known = [r.for_play(pocket, trump) for r, pocket in zip(node.recalls, pockets, strict=True)]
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
