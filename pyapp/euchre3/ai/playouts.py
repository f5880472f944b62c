"""Playing a sampled deal to its end, with every seat using the networks on its own cards alone."""

from collections.abc import Sequence

from euchre3.ai.beliefs import Deal
from euchre3.ai.endings import THROWN_IN, Ending
from euchre3.ai.features import Pocket, dead_in
from euchre3.ai.masks import BIT, in_trump_order
from euchre3.ai.policy import Policy
from euchre3.ai.position import Position
from euchre3.ai.stages import Stage, pocket_after
from euchre3.ai.tricks import Spot
from euchre3.engine.board import Phase
from euchre3.engine.moves import SWAP, Move


def play_out(position: Position, deal: Deal, move: Move) -> Ending:
    """How the hand ends if the seat makes this move."""
    stage = position.stage
    if position.spots:
        spot = position.spots[-1].after(position.place_of(move))
        return _play_tricks(stage, spot, deal.pockets, deal.policies)

    pockets, extra = list(deal.pockets), deal.extra
    while True:
        before = pockets[stage.seat]
        pockets[stage.seat] = pocket_after(before, move, BIT[deal.upcard], extra)
        if move == SWAP:
            extra = before.cards
        stage = stage.after(move, deal.upcard)
        if stage.phase is Phase.OVER:
            return THROWN_IN
        if stage.phase is Phase.PLAY:
            return _play_tricks(stage, stage.first_lead, pockets, deal.policies)
        move = deal.policies[stage.seat].best_move(stage, pockets[stage.seat])


def _play_tricks(
    stage: Stage, spot: Spot, pockets: Sequence[Pocket], policies: Sequence[Policy]
) -> Ending:
    trump = stage.board.called.trump
    hands = [in_trump_order(pocket.cards, trump) for pocket in pockets]
    known = [r.for_play(pocket, trump) for r, pocket in zip(stage.recalls, pockets, strict=True)]
    dead = list(map(dead_in, known))
    while spot.ending is None:
        seat = spot.seat
        cards = hands[seat] & ~spot.all_played
        choices = spot.choices(cards, dead[seat])
        if choices & choices - 1:
            spot = spot.after(policies[seat].best_card(spot, cards, known[seat], choices))
        else:
            spot = spot.after(choices.bit_length() - 1)
    return spot.ending
