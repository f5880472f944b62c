"""The compiled simulator against the engine, the Python encoder and the shipped inference."""

from random import Random

import numpy as np
import pytest

from euchre3 import Hand, Rules
from euchre3.ai import features, policy
from euchre3.ai.endings import points_by_ending
from euchre3.ai.features import BIDDING_BITS, PLAYING_BITS, Pocket
from euchre3.ai.masks import PLACE, in_trump_order, mask_of, places
from euchre3.ai.stages import stages_of
from euchre3.ai.stakes import ONE
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK, SUITS
from euchre3.engine.moves import CALL, CALL_ALONE, DISCARD, PLAY
from euchre3.lab import simulator
from euchre3.lab.situations import as_row

RULES = [
    Rules("cutthroat"),
    Rules("cutthroat", stick_the_dealer=True, lone_march_points=7, target=5),
    Rules("cutthroat", dummy=False, stick_the_dealer=True),
    Rules("cutthroat", dummy=False, defend_alone=False),
    Rules("exchange"),
    Rules("exchange", march_points=5, target=7),
]
WORDS = {output: word for word, output in features.WORD_OUTPUTS.items()} | {
    37: "alone",
    39: "alone",
}


def untrained(rng):
    return [
        [
            rng.normal(0, 0.1, (height + 1, width)).astype(np.float32)
            for height, width in zip(
                (inputs, *simulator.WIDTHS), (*simulator.WIDTHS, outputs), strict=True
            )
        ]
        for inputs, outputs in zip(simulator.INPUTS, simulator.OUTPUTS, strict=True)
    ]


def move_of(step, phase):
    cards = [DECK[at] for at in places(int(step["cards"]))]
    if phase is Phase.BURY:
        return policy.burial(cards)
    if cards:
        return (PLAY if phase is Phase.PLAY else DISCARD)[cards[0]]
    if step["word"] == features.CALL_OUTPUT:
        return (CALL_ALONE if step["alone"] else CALL)[SUITS[step["suit"]]]
    return WORDS[step["word"]]


def python_inputs(view, stakes):
    board, seat, pocket = view.board, view.seat, Pocket.of(view)
    stage = stages_of(board)[-1]
    if board.phase is not Phase.PLAY:
        bits, *_ = features.bidding_inputs(stage.recall, pocket, stakes.alone_pays(seat))
        return [ONE * (bits >> bit & 1) for bit in range(BIDDING_BITS)] + stakes.for_bidding(seat)
    maker, trump, alone, _ = board.called
    spot = stage.first_lead
    for turn in board.history:
        if turn.phase is Phase.PLAY:
            spot = spot.after(PLACE[trump][turn.move.card])
    cards = in_trump_order(mask_of(view.cards), trump)
    bits, _ = features.playing_inputs(spot, cards, stage.recalls[seat].for_play(pocket, trump))
    on = [ONE * (bits >> bit & 1) for bit in range(PLAYING_BITS)]
    return on + stakes.for_playing(seat, maker, alone)


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_every_move_input_and_ending_matches_the_engine(rules):
    networks, rng, endings = simulator.pack(untrained(np.random.default_rng(0))), Random(0), set()
    for seed in range(600):
        scores = [rng.randrange(rules.target) for _ in range(3)]
        stakes = policy.stakes_of(Hand.deal(rules, 0, DECK, scores).board)
        row = np.array(as_row(rules, stakes), np.float32)
        deck, steps, ending = simulator.trace(networks, row, seed)
        hand = Hand.deal(rules, 0, [DECK[card] for card in deck], scores)
        for step in steps:
            assert hand.to_act == step["seat"]
            expected = python_inputs(hand.view(hand.to_act), stakes)
            assert step["inputs"][: len(expected)].tolist() == expected
            hand = hand.play(move_of(step, hand.board.phase))
        while hand.to_act is not None:  # The simulator stops once the result is settled.
            hand = hand.play(rng.choice(hand.legal_moves()))
        assert hand.points == points_by_ending(rules)[ending]
        endings.add(ending)
    assert len(endings) >= 7
