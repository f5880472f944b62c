"""Whole games between networks, in the simulator: many times faster than between bots."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from euchre3.ai.score.endings import points_by_ending
from euchre3.ai.score.stakes import Stakes
from euchre3.ai.score.win_chances import WinChances
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores
from euchre3.lab import simulator
from euchre3.lab.arena import Z
from euchre3.lab.simulator import DEALER, Array
from euchre3.lab.situations import as_row


class ShareWon(NamedTuple):
    """Of games won, with half its 95% interval."""

    rate: float
    margin: float

    def __str__(self) -> str:
        return f"{self.rate:.1%} ± {100 * self.margin:.1f}"


class NetworkMatch:
    """One network against two of another, in one of the published games."""

    def __init__(self, rules: Rules, ruthless: bool, counts: Sequence[int]) -> None:
        self._rules, self._ruthless, self._chances = rules, ruthless, WinChances(rules, counts)
        self._points = np.array(points_by_ending(rules))
        self._rows: dict[Scores, Array] = {}

    def share(self, challenger: Array, against: Array, games: int, seed: int) -> ShareWon:
        """The challenger's share of so many games, from each seat in turn."""
        rng, wins = np.random.default_rng(seed), 0
        # The simulator's dealer is always seat 0, so scores and seats move round after each hand.
        scores, seats = np.zeros((games, 3), int), np.arange(games) % 3
        while len(scores):
            distinct, drawn = np.unique(scores, axis=0, return_inverse=True)
            rows = np.stack([self._row((a, b, c)) for a, b, c in distinct.tolist()])
            deals = int(rng.integers(2**63))
            endings = simulator.play_hands(against, challenger, rows, drawn, seats, deals)
            scores += self._points[endings]
            top = scores.max(axis=1)
            over = (top >= self._rules.target) & ((scores == top[:, None]).sum(axis=1) == 1)
            wins += int((scores.argmax(axis=1) == seats)[over].sum())
            scores, seats = np.roll(scores[~over], -1, axis=1), (seats[~over] - 1) % 3
        rate = wins / games
        return ShareWon(rate, Z * sqrt(rate * (1 - rate) / games))

    def _row(self, scores: Scores) -> Array:
        if scores not in self._rows:
            stakes = Stakes.at(self._chances, scores, DEALER, self._ruthless)
            self._rows[scores] = as_row(self._rules, stakes)
        return self._rows[scores]
