"""The compiled simulator against the engine and the Python encoder."""

from random import Random

import numpy as np
import pytest

from euchre3 import Hand, Rules
from euchre3.ai.kernel.card_sets import places
from euchre3.ai.neural import policy
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.neural.layout import BIDDING, NETWORKS, PLAYING, starts
from euchre3.ai.neural.network import Network
from euchre3.ai.score.endings import REDEALT, points_by_ending
from euchre3.ai.score.stakes import ONE
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK, SUITS
from euchre3.engine.moves import CALL, CALL_ALONE, DISCARD, PLAY
from euchre3.lab import simulator
from euchre3.lab.situations import as_row
from euchre3.lab.weights import dequantized, quantized
from tests.ai.positions import MANY_RULES

FAMILY_RULES = [
    Rules("classic", need_trump=True, farmers_hand=True, euchre_points=1),
    Rules("exchange", need_trump=True, farmers_hand=True),
    Rules("partners", canadian_loner=True, defend_alone=True, farmers_hand=True),
    Rules("partners", lead_left_of_loner=True, defend_alone=True, stick_the_dealer=True),
    Rules("two-handed", need_trump=True, farmers_hand=True),
]
WORDS = {output: action.value for (_, action), output in policy.WORD_OUTPUTS.items()}


def untrained(rng):
    return [
        [
            rng.normal(0, 0.1, (height + 1, width)).astype(np.float32)
            for height, width in zip((inputs, *widths), (*widths, outputs), strict=True)
        ]
        for inputs, widths, outputs in zip(
            simulator.INPUTS, simulator.WIDTHS, simulator.OUTPUTS, strict=True
        )
    ]


def move_of(step, phase):
    cards = [DECK[at] for at in places(int(step["cards"]))]
    if phase is Phase.BURY:
        return policy.burial(cards)
    if cards:
        return (PLAY if phase is Phase.PLAY else DISCARD)[cards[0]]
    if step["word"] == starts(BIDDING.outputs)["call"]:
        return (CALL_ALONE if step["alone"] else CALL)[SUITS[step["suit"]]]
    return WORDS[step["word"]]


def as_inputs(bits, layout):
    return [ONE if bit == "1" else 0 for bit in reversed(f"{bits:0{layout.bits}b}")]


def python_inputs(view, ruthless):
    bits, stakes, *_ = EncodedView(view, ruthless).inputs()
    layout = PLAYING if view.board.phase is Phase.PLAY else BIDDING
    return as_inputs(bits, layout) + stakes + [0] * (layout.stakes - len(stakes))


@pytest.mark.parametrize("rules", [*MANY_RULES, *FAMILY_RULES], ids=repr)
def test_every_move_input_and_ending_matches_the_engine(rules):
    networks, rng, endings = simulator.pack(untrained(np.random.default_rng(0))), Random(0), set()
    for seed in range(200):
        if seed % 20 == 0:  # Working out a score's stakes takes longer than a hand.
            teams = rules.seating.teams
            scores = [rng.randrange(rules.target) for _ in teams] * len(teams[0])
            stakes = policy.stakes_of(Hand.deal(rules, 0, DECK, scores).board, seed % 40 == 0)
            row = as_row(rules, stakes)
        deck, steps, ending = simulator.trace(networks, row, seed)
        if seed % 10 and ending in endings:
            continue  # Replaying is the slow part: take one hand in ten, and each new ending.
        hand = Hand.deal(rules, 0, [DECK[card] for card in deck], scores)
        for step in steps:
            assert hand.to_act == step["seat"]
            expected = python_inputs(hand.view(hand.to_act), stakes.ruthless)
            assert step["inputs"][: len(expected)].tolist() == expected
            hand = hand.play(move_of(step, hand.board.phase))
        while hand.to_act is not None:  # The simulator stops once the result is settled.
            hand = hand.play(rng.choice(hand.legal_moves()))
        assert hand.points == points_by_ending(rules)[ending]
        endings.add(ending)
    assert len(endings) >= 7
    assert (REDEALT in endings) == rules.farmers_hand


@pytest.mark.parametrize("rules", [MANY_RULES[0], *FAMILY_RULES], ids=repr)
def test_it_values_moves_as_the_shipped_policy_does(rules, monkeypatch):
    layers = untrained(np.random.default_rng(1))
    networks = {
        layout.name: Network(layout, quantized(layout, one))
        for layout, one in zip(NETWORKS, layers, strict=True)
    }
    monkeypatch.setattr(policy, "shipped", lambda _, name: networks[name])
    row = as_row(rules, policy.stakes_of(Hand.deal(rules, 0, DECK).board, False))
    packed, losses = simulator.pack(layers), []
    for seed in range(25):
        deck, steps, _ = simulator.trace(packed, row, seed)
        hand = Hand.deal(rules, 0, [DECK[card] for card in deck])
        for step in steps:
            encoded = EncodedView(hand.view(hand.to_act))
            hand = hand.play(move_of(step, hand.board.phase))
            values = encoded.values(also=hand.moves[-1:])
            loss = values[encoded.standing_for(hand.moves[-1])] - max(values.values())
            assert loss == pytest.approx(step["value"], abs=0.08)
            assert len(values) == step["options"] or encoded.board.phase is Phase.BURY
            losses.append(loss)
    assert np.std(losses) > 0.2


def test_a_weights_file_gives_back_its_network_even_after_an_input_is_added(monkeypatch):
    layers = untrained(np.random.default_rng(2))[0]
    inputs = np.random.default_rng(3).random((50, simulator.INPUTS[0])) < 0.1

    def outputs(layers, x):
        for layer in layers:
            result = x @ layer[:-1] + layer[-1]
            x = result.clip(min=0)
        return result

    file, expected, at = quantized(BIDDING, layers), outputs(layers, inputs), BIDDING.bits
    monkeypatch.setitem(BIDDING.flags, "new", 1)
    found = outputs(dequantized(BIDDING, file), np.insert(inputs, at, True, axis=1))
    assert np.abs(found - expected).max() < 0.05 * np.abs(expected).max()
