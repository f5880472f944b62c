"""A choice follows from the level, the seed and what the seat has seen, and from nothing else."""

import os
import subprocess
import sys
from random import Random

import pytest

from euchre3.ai import LEVELS, make_bot
from euchre3.engine.hidden_cards import complete
from tests.ai.positions import MANY_RULES, TEAM_RULES, acting, choice, decisions, shared_decisions
from tests.support import CUTTHROAT, EXCHANGE, PARTNERS, ROOT, TWO_HANDED


def every_level_of(*games):
    pairs = [(level, rules) for rules in games for level in LEVELS]
    return pytest.mark.parametrize(("level", "rules"), pairs, ids=str)


@every_level_of(CUTTHROAT, EXCHANGE, PARTNERS, TWO_HANDED)
def test_reshuffling_every_unseen_card_changes_no_decision(level, rules, monkeypatch):
    monkeypatch.setattr("euchre3.ai.bots.expert.BUDGET", 300)
    rng, hands = Random(1), shared_decisions(rules)[: 20 if level == "expert" else 80]
    choices = [choice(level, hand, seed=5) for hand in hands]
    reshuffled = [complete(acting(hand), rng) for hand in hands]
    assert any(a.deck[21:] != b.deck[21:] for a, b in zip(hands, reshuffled, strict=True))
    # Backwards, so that anything remembered from one call to the next would show.
    assert [choice(level, hand, seed=5) for hand in reversed(reshuffled)] == choices[::-1]


@every_level_of(*MANY_RULES, *TEAM_RULES)
def test_every_move_offered_on_the_way_is_legal(level, rules, monkeypatch):
    monkeypatch.setattr("euchre3.ai.bots.expert.BUDGET", 60)
    for hand in decisions(rules, 2, hands=2):
        offered = set(make_bot(level).think(acting(hand)))
        assert offered
        assert offered <= set(hand.legal_moves())


def test_hash_randomization_changes_nothing():
    script = """
from euchre3.ai.search.evaluate import evaluate
from tests.ai.positions import *
for rules in MANY_RULES[0], MANY_RULES[4]:
    for hand in decisions(rules, 3):
        print(choice("beginner", hand), choice("strong", hand), last(evaluate(acting(hand), 1, 20)))
"""
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=ROOT,
            env=os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": str(ROOT / "pyapp")},
        )
        for seed in "12"
    }
    assert len(outputs) == 1
    assert b"Estimate" in outputs.pop()
