"""One game's training run: rounds of self-play, each seeded by its number and then saved."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
import torch

from euchre3.ai.neural.layout import NETWORKS
from euchre3.ai.score.endings import ENDINGS, families
from euchre3.lab import simulator
from euchre3.lab.learner import Learner
from euchre3.lab.situations import Situations
from euchre3.lab.weights import quantised

BATCH = 768
"""Hands for each step of learning."""
ROUND = 400
"""Steps between saves. Each round has new house rules, and chances from the latest play."""

_HOUSE_RULES = 24
_FIRST_GUESS = [8, 15, 8, 1, 0] * 3 + [1]
# The learning rate holds, and then falls to nothing over this share of the run.
_COOLING = 0.7


class TrainingRun:
    def __init__(self, variant: str, seed: int, checkpoint: Path) -> None:
        """A run from nothing, or from where the checkpoint left off."""
        self.variant, self.seed, self.checkpoint, self.step = variant, seed, checkpoint, 0
        self.counts = dict.fromkeys(families(variant), _FIRST_GUESS)
        torch.set_num_threads(1)
        torch.manual_seed(seed)
        self.learners = list(map(Learner, simulator.INPUTS, simulator.OUTPUTS))
        if checkpoint.exists():
            self._restore()

    def networks(self) -> list[simulator.Layers]:
        """For bidding and for playing."""
        return [learner.layers() for learner in self.learners]

    def train(self, steps: int) -> Iterator[None]:
        """Go on until this many steps have been taken in all, yielding after each."""
        while self.step < steps:
            rng = np.random.default_rng([self.seed, self.step])
            situations = Situations(self.variant, self.counts, Random(_seed(rng)), _HOUSE_RULES)
            for _ in range(min(ROUND, steps - self.step)):
                self._learn(situations, rng, pace=min(1, (1 - self.step / steps) / _COOLING))
                self.step += 1
                yield
            hands = min(BATCH * steps, 200_000 if self.step == steps else 20_000)
            self._count_endings(situations, rng, hands)
            self._save()

    def export(self, folder: Path) -> None:
        """Write the files that ship in ai/data."""
        for layout, layers in zip(NETWORKS, self.networks(), strict=True):
            file = folder / f"{self.variant}-{layout.name}.weights"
            file.write_bytes(quantised(layout, layers))
        lines = [" ".join(map(str, (name, *counts))) + "\n" for name, counts in self.counts.items()]
        (folder / f"{self.variant}.endings").write_text("".join(lines), encoding="ascii")

    def _learn(self, situations: Situations, rng: np.random.Generator, pace: float) -> None:
        noise, focus = 0.02 + 20 / (100 + self.step), 0.1 + 150 / (300 + self.step)
        networks, drawn = simulator.pack(self.networks()), situations.draw(BATCH, rng)
        books = simulator.self_play(networks, situations.rows, drawn, _seed(rng), noise, focus)
        for learner, examples in zip(self.learners, books, strict=True):
            learner.learn(examples, pace)

    def _count_endings(self, situations: Situations, rng: np.random.Generator, hands: int) -> None:
        networks = simulator.pack(self.networks())
        for family in self.counts:
            drawn = situations.draw(hands, rng, only=family)
            endings = simulator.play_hands(networks, networks, situations.rows, drawn, _seed(rng))
            # One more of each, so that every game can end even before anyone has learnt to bid.
            self.counts[family] = (np.bincount(endings, minlength=len(ENDINGS)) + 1).tolist()

    def _save(self) -> None:
        self.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        partial = self.checkpoint.with_suffix(".partial")
        learners = [learner.state() for learner in self.learners]
        torch.save((self.seed, self.step, self.counts, learners, *_names()), partial)
        partial.replace(self.checkpoint)

    def _restore(self) -> None:
        seed, self.step, self.counts, learners, *names = torch.load(self.checkpoint)
        if names != _names():
            raise ValueError(f"{self.checkpoint} was trained on other inputs. Delete it.")
        if seed != self.seed:
            raise ValueError(
                f"{self.checkpoint} is from a run with seed {seed}, not {self.seed}. "
                "Delete it, or keep this run's checkpoints in another folder."
            )
        for learner, state in zip(self.learners, learners, strict=True):
            learner.restore(state)


def _names() -> list[dict[str, list[str]]]:
    return [layout.names() for layout in NETWORKS]


def _seed(rng: np.random.Generator) -> int:
    return int(rng.integers(2**63))
