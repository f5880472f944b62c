"""Hands played by a separate implementation of the rules."""

import json

import pytest

from euchre3 import Hand, Rules
from tests.support import FIXTURES


@pytest.mark.parametrize(
    ("file", "hands"), [("hands.jsonl", 1000), ("family-rules.jsonl", 400), ("sides.jsonl", 600)]
)
def test_every_vector_plays_and_scores_the_same(file, hands):
    lines = (FIXTURES / file).read_text().splitlines()
    assert len(lines) == hands
    for number, vector in enumerate(map(json.loads, lines), 1):
        rules = Rules(vector["variant"], **vector["options"])
        hand = Hand.deal(rules, vector["dealer"], vector["deck"])
        for seat, count, move in vector["steps"]:
            moves = [str(legal) for legal in hand.legal_moves()]
            assert (hand.to_act, len(moves), hand.points) == (seat, count, None), number
            assert move in moves, number
            hand = hand.play(move)
        assert (hand.to_act, list(hand.points)) == (None, vector["points"]), number
