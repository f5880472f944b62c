"""The strong bot: networks trained by self-play to win the game."""

from collections.abc import Iterator
from typing import NamedTuple

from euchre3.ai.bot import Bot
from euchre3.ai.casual import Casual
from euchre3.ai.policy import warm_up
from euchre3.ai.position import Position
from euchre3.engine.cards import SUIT_UNDER, beats
from euchre3.engine.moves import Move
from euchre3.engine.view import View


class Option(NamedTuple):
    move: Move
    value: float
    """By the network."""
    oddness: float
    """What it must gain over the usual move to be worth the surprise."""


# What moves lose, in the units of their values, for not being what a person would expect.
UNUSUAL, ACE_THROWN = 0.008, 0.03


class Strong(Bot):
    def decide(self, view: View) -> Iterator[Move]:
        usual = Casual(self.seed).choose(view)
        for _ in warm_up(view.board.rules):
            yield usual
        position = Position(view)
        if position.settled:
            yield usual
            return
        values = position.values(also=(usual,))
        if position.spots:
            values[usual] = values.pop(position.standing_for(usual))
        allowed = [move for move in values if not _wastes_a_trump(position, move)]
        oddness = {move: _oddness(position, move, usual) for move in allowed}
        ranked = sorted(allowed, key=lambda move: oddness[move] - values[move])
        yield from self.weigh(position, [Option(m, values[m], oddness[m]) for m in ranked])

    def weigh(self, position: Position, options: list[Option]) -> Iterator[Move]:
        """Choose among the options, which come best first."""
        yield options[0].move


def _oddness(position: Position, move: Move, usual: Move) -> float:
    if move == usual or not move.cards:
        return 0
    trick = position.board.trick
    loses = trick.cards and not beats(move.card, trick.winning_card, position.board.called.trump)
    return ACE_THROWN if loses and move.card[0] == "A" else UNUSUAL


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
