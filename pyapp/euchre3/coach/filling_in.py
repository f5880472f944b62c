"""Deals the hidden cards of a position, so that it can be played out."""

from random import Random

from euchre3.ai import make_bot
from euchre3.coach.work import Work
from euchre3.engine.hand import Hand
from euchre3.engine.hidden_cards import complete
from euchre3.engine.moves import Action
from euchre3.engine.view import View

TRIES = 60


def plausible_hand(view: View, seed: int) -> Work[Hand]:
    """Of some random deals that fit, the one in which the others' moves make the most sense."""
    rng, scored = Random(seed), []
    for _ in range(TRIES):
        hand = complete(view, rng)
        scored.append((_sense(hand, view.seat), hand))
        yield
    return max(scored, key=lambda pair: pair[0])[1]


def _sense(hand: Hand, seat: int) -> int:
    """How many of the other seats' choices the rules of thumb agree with."""
    bot, agreed = make_bot("casual"), 0
    for position, move in zip(hand.positions(), hand.moves, strict=False):
        if position.to_act is not None and position.to_act != seat:
            thumb = bot.choose(position.view(position.to_act))
            burying = move.action is Action.BURY
            agreed += len({*thumb.cards} & {*move.cards}) if burying else thumb == move
    return agreed
