"""Plays whole games between networks in the simulator, many times faster than bots do."""

from collections.abc import Sequence

import numpy as np

from euchre3.ai.score.endings import points_by_ending
from euchre3.ai.score.stakes import Stakes
from euchre3.ai.score.win_chances import WinChances
from euchre3.engine.rules import Rules
from euchre3.engine.seating import Scores
from euchre3.lab import simulator
from euchre3.lab.arena import WinRate, win_rate
from euchre3.lab.simulator import DEALER, Array
from euchre3.lab.situations import as_row


class NetworkMatch:
    """Plays one pair of networks as a team, against another pair in all the other seats."""

    def __init__(self, rules: Rules, ruthless: bool, counts: Sequence[int]) -> None:
        self._rules, self._ruthless, self._chances = rules, ruthless, WinChances(rules, counts)
        self._points = np.array(points_by_ending(rules))
        self._rows: dict[Scores, Array] = {}

    def share(self, challenger: Array, against: Array, games: int, seed: int) -> WinRate:
        """Return the challenger's share of so many games, played as each team in turn."""
        rng, wins = np.random.default_rng(seed), list[int]()
        # The simulator's dealer is always seat 0, so scores and teams rotate after each hand.
        count = len(self._rules.seating.teams)
        scores, teams = np.zeros((games, len(self._rules.seats)), int), np.arange(games) % count
        while len(scores):
            distinct, drawn = np.unique(scores, axis=0, return_inverse=True)
            rows = np.stack([self._row(tuple(each)) for each in distinct.tolist()])
            deals = int(rng.integers(2**63))
            endings = simulator.play_hands(against, challenger, rows, drawn, teams, deals)
            scores += self._points[endings]
            top = scores.max(axis=1)
            over = (top >= self._rules.target) & (
                (scores[:, :count] == top[:, None]).sum(axis=1) == 1
            )
            wins += (scores.argmax(axis=1) == teams)[over].tolist()
            scores, teams = np.roll(scores[~over], -1, axis=1), (teams[~over] - 1) % count
        return win_rate(wins, games_per_set=1)

    def _row(self, scores: Scores) -> Array:
        """Return the simulator's situation for a hand at this score."""
        if scores not in self._rows:
            stakes = Stakes.at(self._chances, scores, DEALER, self._ruthless)
            self._rows[scores] = as_row(self._rules, stakes)
        return self._rows[scores]
