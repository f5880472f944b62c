"""Hands played by a separate implementation of the rules."""

import json

from euchre3 import Hand, Rules
from tests.support import FIXTURES


def test_every_vector_plays_and_scores_the_same():
    lines = (FIXTURES / "hands.jsonl").read_text().splitlines()
    assert len(lines) == 1000
    for number, vector in enumerate(map(json.loads, lines), 1):
        rules = Rules(vector["variant"], **vector["options"])
        hand = Hand.deal(rules, vector["dealer"], vector["deck"])
        for seat, count, move in vector["steps"]:
            moves = [str(legal) for legal in hand.legal_moves()]
            assert (hand.to_act, len(moves), hand.points) == (seat, count, None), number
            assert move in moves, number
            hand = hand.play(move)
        assert (hand.to_act, list(hand.points)) == (None, vector["points"]), number
