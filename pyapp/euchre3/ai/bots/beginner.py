"""The beginner bot knows the rules of thumb, but often falls back on a newcomer's habits."""

from collections.abc import Iterator
from random import Random

from euchre3.ai.bots.casual import Casual, can_redeal
from euchre3.engine.board import Phase
from euchre3.engine.cards import POWER, SUIT_UNDER, SUITS, Card, beats, in_deck_order
from euchre3.engine.moves import CALL, DISCARD, KEEP, PASS, PLAY, SWAP, Action, Move
from euchre3.engine.view import View

HABIT_SHARE = 0.6
"""It makes this share of its decisions by habit."""


class Beginner(Casual):
    """Plays like the casual bot, except in the decisions that it makes by habit."""

    def decide(self, view: View) -> Iterator[Move]:
        habit = _HABITS.get(view.board.phase)
        whim = Random(f"{self.seed} {len(view.board.history)} {' '.join(view.cards)}").random()
        if habit and whim < HABIT_SHARE and not can_redeal(view):
            yield habit(view)
        else:
            yield from super().decide(view)


def _naive_length(view: View, suit: str) -> int:
    """Return the length of a suit, forgetting the left bower."""
    return sum(card[1] == suit for card in view.cards)


def _exchange(view: View) -> Move:
    """Keep a hand with pictures in it, whatever their suits."""
    pictures = sum(card[0] in "JQKA" for card in view.cards)
    return KEEP if pictures >= 4 or max(_naive_length(view, suit) for suit in SUITS) >= 3 else SWAP


def _bid(view: View) -> Move:
    """Call on length alone, and never Alone."""
    suit = max(view.board.suits_on_offer(), key=lambda suit: _naive_length(view, suit))
    enough = _naive_length(view, suit) >= (2 if view.board.rules.dummy else 3)
    moves = view.legal_moves()
    return CALL[suit] if CALL[suit] in moves and (enough or PASS not in moves) else PASS


def _weakest_first(view: View, cards: list[Card]) -> list[Card]:
    return sorted(cards, key=POWER[view.board.called.trump].__getitem__)


def _discard(view: View) -> Move:
    """Discard the lowest card, with no thought of emptying a suit."""
    return DISCARD[_weakest_first(view, [move.card for move in view.legal_moves()])[0]]


def _bury(view: View) -> Move:
    return Move(Action.BURY, in_deck_order(_weakest_first(view, list(view.cards))[:5]))


def _play(view: View) -> Move:
    """Lead the best card, and take any trick that can be taken, except from a teammate."""
    trick, trump = view.board.trick, view.board.called.trump
    cards = _weakest_first(view, [move.card for move in view.legal_moves()])
    if not trick.cards:
        return PLAY[cards[-1]]
    if trick.winner in view.board.seating.team_of(view.seat):
        return PLAY[cards[0]]
    winners = [card for card in cards if beats(card, trick.winning_card, trump)]
    following = SUIT_UNDER[trump][cards[0]] == SUIT_UNDER[trump][trick.cards[0]]
    return PLAY[winners[-1 if following else 0] if winners else cards[0]]


_HABITS = {
    Phase.EXCHANGE: _exchange,
    Phase.ROUND_ONE: _bid,
    Phase.ROUND_TWO: _bid,
    Phase.DISCARD: _discard,
    Phase.BURY: _bury,
    Phase.PLAY: _play,
}
