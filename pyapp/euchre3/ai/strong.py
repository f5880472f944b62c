"""The strong bot: networks trained by self-play to win the game."""

from collections.abc import Iterator

from euchre3.ai.bot import Bot
from euchre3.ai.casual import Casual
from euchre3.ai.policy import warm_up
from euchre3.ai.position import Position
from euchre3.engine.board import Phase
from euchre3.engine.cards import SUIT_UNDER, beats
from euchre3.engine.moves import Move
from euchre3.engine.view import View

CUSTOM = 0.01
"""What a card move gains for being the one a person would expect. It settles near-ties."""


class Strong(Bot):
    def decide(self, view: View) -> Iterator[Move]:
        usual = Casual(self.seed).choose(view)
        for _ in warm_up(view.board.rules):
            yield usual
        position = Position(view)
        if position.settled:
            yield usual
        else:
            yield from self.weigh(position, _values(position, usual))

    def weigh(self, position: Position, values: dict[Move, float]) -> Iterator[Move]:
        """Choose, given the network's value for each move."""
        yield max(values, key=values.__getitem__)


def _values(position: Position, usual: Move) -> dict[Move, float]:
    values = position.values(also=(usual,))
    if position.board.phase in (Phase.DISCARD, Phase.BURY, Phase.PLAY):
        values[usual] = values.pop(position.standing_for(usual)) + CUSTOM
    return {move: value for move, value in values.items() if not _wastes_a_trump(position, move)}


def _wastes_a_trump(position: Position, move: Move) -> bool:
    """Trumping partner's sure trick, or under a higher trump, with a plain card to throw instead.

    Now and then that gains a trifle, but no partner forgives it. Only the score excuses it.
    """
    board, seat, trick = position.board, position.seat, position.board.trick
    if not trick.cards:
        return False
    maker, trump, alone, _ = board.called
    suit = SUIT_UNDER[trump]
    could_throw = any(suit[legal.card] != trump for legal in position.view.legal_moves())
    partner_has_it = maker in trick.seats and trick.winner != maker
    return (
        suit[move.card] == trump
        and could_throw
        and (partner_has_it or not beats(move.card, trick.winning_card, trump))
        and position.policy.stakes.wants_tricks(seat, maker, alone)
    )
