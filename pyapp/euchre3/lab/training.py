"""Trains one game's networks in rounds of self-play, each seeded by its number and then saved."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
import torch

from euchre3.ai.neural.layout import NETWORKS
from euchre3.ai.score.endings import REDEALT, families, points_by_ending, read_counts
from euchre3.engine.rules import Rules
from euchre3.lab import simulator, weights
from euchre3.lab.imitation import imitate_casual
from euchre3.lab.learner import Learner
from euchre3.lab.simulator import Method
from euchre3.lab.situations import Situations, training_settings

BATCH = 2048
"""Each step of learning plays this many hands."""
ROUND = 800
"""A round of this many steps has new house rules and fresh chances, and ends with a save."""
REFINING = Method(noise=0.02, focus=0.15, card_share=0.15)
REFINING_PACES = (0.4, 0.06)
"""Trained bidding and playing networks learn at these shares of the full rate."""

_HOUSE_RULES = 24
_IMITATED_HANDS = 40_000
_FIRST_GUESS = [8, 15, 8, 1, 0]  # By result, for each maker.
# The learning rate holds, and then falls to nothing over this share of the run.
_COOLING = 0.8


def new_learners(seed: int, variant: str, start: Path | None) -> list[Learner]:
    """Return learners for bidding and playing, from the networks in `start` or from random ones."""
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    learners = list(map(Learner, simulator.INPUTS, simulator.WIDTHS, simulator.OUTPUTS))
    if start:
        for learner, layers in zip(learners, weights.load(start, variant), strict=True):
            learner.start_from(layers)
    return learners


def packed(learners: list[Learner]) -> simulator.Array:
    """Return the learners' present networks, as the simulator holds them."""
    return simulator.pack([learner.layers() for learner in learners])


def cooled(step: int, steps: int) -> float:
    """Return the share of the learning rate to use at this step."""
    return min(1, (1 - step / steps) / _COOLING)


class TrainingRun:
    """Holds a run's learners and counts of endings, and keeps them in a checkpoint."""

    def __init__(self, variant: str, seed: int, checkpoint: Path, start: Path | None) -> None:
        """Start from the checkpoint if it exists, or else from `start`, or else from nothing."""
        self.variant, self.seed, self.checkpoint, self.step = variant, seed, checkpoint, 0
        self.rules = Rules(variant)
        self.refining, self.learners = start is not None, new_learners(seed, variant, start)
        first_guess = dict.fromkeys(families(variant), _FIRST_GUESS * len(self.rules.seats) + [1])
        self.counts = read_counts(start, variant) if start else first_guess
        if checkpoint.exists():
            self._restore()

    def train(self, steps: int) -> Iterator[None]:
        """Go on until this many steps have been taken in all, yielding after each."""
        casual = self._casual_partner(steps)
        while self.step < steps:
            rng = np.random.default_rng([self.seed, self.step])
            plain = Random(_seed(rng))
            settings = training_settings(self.variant, plain, _HOUSE_RULES)
            situations = Situations(settings, self.counts, plain)
            for _ in range(min(ROUND, steps - self.step)):
                self._learn(situations, casual, rng, cooled(self.step, steps))
                self.step += 1
                yield
            hands = min(BATCH * steps, 200_000 if self.step == steps else 20_000)
            self._count_endings(situations, rng, hands)
            self._save()

    def export(self, folder: Path) -> None:
        """Write the files that ship in ai/data."""
        for layout, learner in zip(NETWORKS, self.learners, strict=True):
            file = folder / f"{self.variant}-{layout.name}.weights"
            file.write_bytes(weights.quantized(layout, learner.layers()))
        lines = [" ".join(map(str, (name, *counts))) + "\n" for name, counts in self.counts.items()]
        (folder / f"{self.variant}.endings").write_text("".join(lines), encoding="ascii")

    def _casual_partner(self, steps: int) -> simulator.Array | None:
        """Return networks that play like the casual bot, if the game has partners.

        Beside copies of itself alone, a network would invent signals that no person can read.
        """
        if not self.rules.seating.has_partners:
            return None
        saved = self.checkpoint.with_suffix(".casual")
        learners = new_learners(self.seed, self.variant, None)
        if not saved.exists():
            imitate_casual(
                learners, self.variant, self.seed, hands=min(10 * steps, _IMITATED_HANDS)
            )
            saved.parent.mkdir(parents=True, exist_ok=True)
            torch.save([learner.state() for learner in learners], saved)
        for learner, state in zip(learners, torch.load(saved), strict=True):
            learner.restore(state)
        return packed(learners)

    def _learn(
        self,
        situations: Situations,
        casual: simulator.Array | None,
        rng: np.random.Generator,
        heat: float,
    ) -> None:
        method, paces = REFINING, REFINING_PACES
        if not self.refining:  # A newcomer must try more, and has its cards to learn too.
            noise, focus = 0.02 + 20 / (100 + self.step), 0.1 + 150 / (300 + self.step)
            method, paces = Method(noise, focus, card_share=0.5), (1, 1)
        networks, drawn = packed(self.learners), situations.draw(BATCH, rng)
        books = simulator.self_play(
            networks, situations.rows, drawn, _seed(rng), method, casual=casual
        )
        for learner, examples, pace in zip(self.learners, books, paces, strict=True):
            learner.learn(examples, pace * heat)

    def _count_endings(self, situations: Situations, rng: np.random.Generator, hands: int) -> None:
        networks = packed(self.learners)
        for family in self.counts:
            drawn = situations.draw(hands, rng, only=family)
            rows, any_seat = situations.rows, np.zeros(hands)
            endings = simulator.play_hands(networks, networks, rows, drawn, any_seat, _seed(rng))
            kinds = len(points_by_ending(self.rules))
            counts = np.bincount(endings % kinds, minlength=kinds)[:REDEALT]
            # One more of each, so that every game can end even before anyone has learned to bid.
            self.counts[family] = (counts + 1).tolist()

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
