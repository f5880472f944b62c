"""The strong bot: networks trained by self-play to win the game."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from euchre3.ai.bots.bot import Bot
from euchre3.ai.bots.casual import Casual
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.neural.policy import warm_up
from euchre3.ai.search.evaluate import evaluate
from euchre3.engine.board import Board, Phase
from euchre3.engine.cards import SUIT_UNDER, Card, beats, left_bower
from euchre3.engine.moves import ALONE, REDEAL, Move
from euchre3.engine.view import View


class RatedMove(NamedTuple):
    move: Move
    value: float
    """By the network."""
    oddness: float
    """What it must gain over the usual move to be worth the surprise."""


# What moves lose, in the units of their values, for not being what a person would expect.
UNUSUAL, STARTLING, PARTNER_SITS_OUT = 0.008, 0.03, 0.1
_FARMERS_BUDGET = 1500


class Strong(Bot):
    def decide(self, view: View) -> Iterator[Move]:
        usual = Casual(self.seed).choose(view)
        for _ in warm_up(view.board.rules):
            yield usual
        if usual == REDEAL and not (yield from _worth_playing(view, self.seed)):
            yield REDEAL
            return
        encoded = EncodedView(view)
        if encoded.settled:
            yield usual
            return
        values = encoded.sensible_values(also=(usual,))
        if encoded.trick_states:
            values[usual] = values.pop(encoded.standing_for(usual))
        allowed = _without_waste(encoded, list(values))
        oddness = {move: _oddness(encoded, move, usual) for move in allowed}
        ranked = sorted(allowed, key=lambda move: oddness[move] - values[move])
        yield from self.weigh(encoded, [RatedMove(m, values[m], oddness[m]) for m in ranked])

    def weigh(self, encoded: EncodedView, options: list[RatedMove]) -> Iterator[Move]:
        """Choose among the options, which come best first."""
        yield options[0].move


def _worth_playing(view: View, seed: int) -> Generator[Move, None, bool]:
    """Whether a farmer's hand clearly beats a new deal. The networks never met one, so search."""
    steps = evaluate(view, seed, _FARMERS_BUDGET)
    while not (estimates := next(steps)):
        yield REDEAL
    redeal = next(estimate for estimate in estimates if estimate.move == REDEAL)
    return estimates[0].win - redeal.win > 2 * redeal.gap_error


def _oddness(encoded: EncodedView, move: Move, usual: Move) -> float:
    if move == ALONE and encoded.board.phase is Phase.DEFEND:
        return PARTNER_SITS_OUT * (move != usual)
    if move == usual or not move.cards:
        return 0
    trick, trump = encoded.board.trick, encoded.board.called.trump
    if encoded.trick_states:
        loses = trick.cards and not beats(move.card, trick.winning_card, trump)
        return STARTLING if loses and move.card[0] == "A" else UNUSUAL
    given_up, usually = (sum(SUIT_UNDER[trump][c] == trump for c in m.cards) for m in (move, usual))
    return STARTLING if given_up > usually else UNUSUAL


def _without_waste(encoded: EncodedView, moves: list[Move]) -> list[Move]:
    """Now and then waste gains a trifle, but no partner forgives it. Only the score excuses it."""
    if not encoded.board.trick.cards or not encoded.wants_tricks:
        return moves
    board, cards = encoded.board, [move.card for move in moves]
    return [
        move
        for move in moves
        if not _wastes_a_trump(board, move.card, cards)
        and not _wastes_a_top_card(board, move.card, cards)
    ]


def _wastes_a_trump(board: Board, card: Card, choices: list[Card]) -> bool:
    """Trumping partner's sure trick, or under a higher trump, with a plain card to throw."""
    trick, (maker, trump, *_) = board.trick, board.called
    suit = SUIT_UNDER[trump]
    could_throw = any(suit[other] != trump for other in choices)
    partner_has_it = maker in trick.seats and trick.winner != maker
    return (
        suit[card] == trump
        and could_throw
        and (partner_has_it or not beats(card, trick.winning_card, trump))
    )


def _wastes_a_top_card(board: Board, card: Card, choices: list[Card]) -> bool:
    """Losing an ace or the left bower, with a lower card of its suit to lose instead."""
    trump = board.called.trump
    suit = SUIT_UNDER[trump]
    return (
        (card[0] == "A" or card == left_bower(trump))
        and not beats(card, board.trick.winning_card, trump)
        and any(suit[other] == suit[card] and beats(card, other, trump) for other in choices)
    )
