"""Plays the hands that the benchmark's parts draw their decisions from."""

from collections.abc import Iterator
from random import Random

from euchre3 import Hand, Rules, make_bot
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.engine.cards import DECK
from euchre3.engine.moves import Move
from euchre3.engine.named_games import GAMES
from euchre3.engine.view import View

GAME_NAMES = tuple(GAMES)
MOST_DECISIONS = 20
"""More than almost any hand has."""


def turns(rng: Random, number: int, level: str) -> Iterator[tuple[Hand, View, Move]]:
    """Yield each move of a fresh hand between bots."""
    rules, bot = Rules(GAME_NAMES[number % len(GAME_NAMES)]), make_bot(level, rng.getrandbits(32))
    scores = [rng.randrange(rules.target) for _ in rules.seats]
    hand = Hand.deal(rules, rng.choice(rules.seats), rng.sample(DECK, len(DECK)), scores)
    while hand.to_act is not None:
        view = hand.view(hand.to_act)
        move = bot.choose(view)
        yield hand, view, move
        hand = hand.play(move)


def is_open(view: View) -> bool:
    """Return whether there is a choice, and the hand's points could still depend on it."""
    return len(view.legal_moves()) > 1 and not EncodedView(view).settled
