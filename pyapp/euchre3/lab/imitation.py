"""Teaches networks to play like the casual bot, which is itself too slow to train beside."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from euchre3.ai.bots.casual import Casual
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.neural.layout import NETWORKS
from euchre3.ai.neural.policy import outputs_for
from euchre3.ai.score.stakes import ONE
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK
from euchre3.engine.hand import Hand
from euchre3.engine.moves import Move
from euchre3.engine.view import View
from euchre3.lab.learner import Learner
from euchre3.lab.simulator import DEALER, INPUTS, OUTPUTS, Array, Examples
from euchre3.lab.situations import training_settings

_PLAYED_OUT = 0.3
"""The cards are played in this share of the hands. Bids are quicker to gather."""
_WHIM = 0.05
"""This share of the moves made is random, so that odd positions come up too."""
_GAP = 0.6
"""Any move but the bot's is taught to be worth this much less."""
_PASSES, _BATCH, _HANDS_AT_A_SCORE = 12, 512, 100
_NOTHING = max(OUTPUTS)  # This output is always zero.

Lesson = tuple[Array, list[tuple[int, int, float]]]
"""A lesson is a row of inputs, and for each move its two outputs and its value."""


def imitate_casual(learners: Sequence[Learner], variant: str, seed: int, hands: int) -> None:
    """Fit the bidding and playing learners to the casual bot's moves in so many hands."""
    rng, lessons = Random(seed), (list[Lesson](), list[Lesson]())
    for view, move in casual_decisions(variant, rng, hands):
        lessons[view.board.phase is Phase.PLAY].append(lesson_of(view, move))
    for learner, each in zip(learners, lessons, strict=True):
        steps = _PASSES * len(each) // _BATCH
        for step in range(steps):
            learner.learn(_examples(rng.choices(each, k=_BATCH)), 1 - step / steps)


def casual_decisions(variant: str, rng: Random, hands: int) -> Iterator[tuple[View, Move]]:
    """Yield each View that has a choice, with the casual bot's move."""
    bot, settings = Casual(0), training_settings(variant, rng, house_rules=4)
    for number in range(hands):
        if number % _HANDS_AT_A_SCORE == 0:
            [(rules, *_)] = rng.choices(settings, [setting.share for setting in settings])
            teams = rules.seating.teams
            scores = [rng.randrange(rules.target) for _ in teams] * len(teams[0])
        hand = Hand.deal(rules, DEALER, rng.sample(DECK, len(DECK)), scores)
        last_phase = Phase.OVER if rng.random() < _PLAYED_OUT else Phase.PLAY
        while hand.to_act is not None and hand.board.phase is not last_phase:
            view, moves = hand.view(hand.to_act), hand.legal_moves()
            move = bot.choose(view)
            if len(moves) > 1:
                yield view, move
            hand = hand.play(rng.choice(moves) if rng.random() < _WHIM else move)


def lesson_of(view: View, chosen: Move) -> Lesson:
    """Return the lesson that this move is the one to make."""
    encoded, phase = EncodedView(view), view.board.phase
    bits, stakes, trump, mirror = encoded.inputs()
    network = int(phase is Phase.PLAY)
    inputs, count = np.zeros(INPUTS[network], np.int8), NETWORKS[network].bits
    as_bytes = np.frombuffer(bits.to_bytes(count, "little"), np.uint8)
    inputs[:count] = ONE * np.unpackbits(as_bytes, count=count, bitorder="little")
    inputs[count : count + len(stakes)] = stakes
    trials = []
    for move in dict.fromkeys(map(encoded.standing_for, view.legal_moves())):
        plus, minus = outputs_for(phase, move, trump, mirror)
        value = 0 if move == encoded.standing_for(chosen) else -_GAP
        trials.append((plus, _NOTHING if minus is None else minus, value))
    return inputs, trials


def _examples(lessons: list[Lesson]) -> Examples:
    tried = np.array([(at, *trial) for at, (_, each) in enumerate(lessons) for trial in each])
    example, plus, minus = tried[:, :3].T.astype(np.int32, order="C")
    value = tried[:, 3].astype(np.float32)
    inputs = np.stack([inputs for inputs, _ in lessons])
    return Examples(inputs, example, plus, minus, value, np.ones_like(value))
