"""Plays the hands that the benchmark's parts draw their decisions from."""

from collections.abc import Iterator, Sequence
from random import Random

from euchre3 import Hand, Rules, make_bot
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.engine.cards import DECK
from euchre3.engine.moves import Move
from euchre3.engine.view import View

MOST_DECISIONS = 20
"""More than almost any hand has."""


def rules_of(games: Sequence[str], number: int) -> Rules:
    """Return the rules for a job with this number, as the games take turns."""
    return Rules(games[number % len(games)])


def any_scores(rng: Random, rules: Rules) -> list[int]:
    by_team = {team: rng.randrange(rules.target) for team in rules.seating.teams}
    return [by_team[rules.seating.team_of(seat)] for seat in rules.seats]


def turns(rng: Random, rules: Rules, level: str) -> Iterator[tuple[Hand, View, Move]]:
    """Yield each move of a fresh hand between bots."""
    bot, scores = make_bot(level, rng.getrandbits(32)), any_scores(rng, rules)
    hand = Hand.deal(rules, rng.choice(rules.seats), rng.sample(DECK, len(DECK)), scores)
    while hand.to_act is not None:
        view = hand.view(hand.to_act)
        move = bot.choose(view)
        yield hand, view, move
        hand = hand.play(move)


def is_open(view: View) -> bool:
    """Return whether there is a choice, and the hand's points could still depend on it."""
    return len(view.legal_moves()) > 1 and not EncodedView(view).settled
