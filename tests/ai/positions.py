"""Positions for the tests of the networks and the search."""

import json
from functools import cache, reduce
from random import Random

from euchre3 import Hand, Rules, make_bot
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK
from euchre3.engine.moves import PASS
from tests.support import FIXTURES

MANY_RULES = [
    Rules("cutthroat"),
    Rules("cutthroat", stick_the_dealer=True, lone_march_points=7, target=5),
    Rules("cutthroat", dummy=False, stick_the_dealer=True),
    Rules("cutthroat", dummy=False, defend_alone=False),
    Rules("exchange"),
    Rules("exchange", march_points=5, target=7),
]
_FAMILY = {"need_trump": True, "farmers_hand": True, "stick_the_dealer": True}
_LONERS = {"defend_alone": True, "canadian_loner": True, "lead_left_of_loner": True}
TEAM_RULES = [Rules("partners", **_FAMILY, **_LONERS), Rules("two-handed", **_FAMILY)]
EVERY_SEATING = [*MANY_RULES, Rules("partners"), *TEAM_RULES]
CASES = [json.loads(line) for line in (FIXTURES / "bot-moves.jsonl").read_text().splitlines()]
"""Positions with a right answer."""


def position_of(case):
    hand = Hand.deal(Rules(case["game"]), case["dealer"], case["deck"], case["scores"])
    return reduce(Hand.play, case["moves"], hand)


@cache
def decisions(rules, seed, hands=1, whim=0.4, until=Phase.OVER):
    """Return each state with a choice to make, in hands of casual play with many random moves."""
    rng, bot, found = Random(seed), make_bot("casual"), []
    for _ in range(hands):
        teams = rules.seating.teams
        scores = [rng.randrange(rules.target) for _ in teams] * len(teams[0])
        hand = Hand.deal(rules, rng.choice(rules.seats), rng.sample(DECK, 24), scores)
        while hand.board.phase is not until and (moves := hand.legal_moves()):
            if len(moves) > 1:
                found.append(hand)
            if rng.random() >= whim:
                hand = hand.play(bot.choose(acting(hand)))
            else:
                hand = hand.play(
                    PASS if PASS in moves and rng.random() < 0.5 else rng.choice(moves)
                )
    return tuple(found)


def shared_decisions(rules):
    """Return the decisions of 25 hands, which many tests use so that they are played only once."""
    return decisions(rules, 2, hands=25)


def acting(hand):
    return hand.view(hand.to_act)


def choice(level, hand, seed=0):
    return str(make_bot(level, seed).choose(acting(hand)))


def last(steps):
    *_, result = steps
    return result
