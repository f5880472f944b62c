"""Plays whole games between networks in the simulator, many times faster than bots do."""

from collections.abc import Sequence
from functools import cache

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


def challengers_share(
    challenger: Array,
    against: Array,
    rules: Rules,
    counts: Sequence[int],
    *,
    ruthless: bool,
    games: int,
    seed: int,
) -> WinRate:
    """Return the share of games that one pair of networks wins, as each team in turn."""
    chances, points = WinChances(rules, counts), np.array(points_by_ending(rules))

    @cache
    def situation(scores: Scores) -> Array:
        return as_row(rules, Stakes.at(chances, scores, DEALER, ruthless))

    rng, wins, count = np.random.default_rng(seed), list[int](), len(rules.seating.teams)
    # The simulator's dealer is always seat 0, so scores and teams rotate after each hand.
    scores, teams = np.zeros((games, len(rules.seats)), int), np.arange(games) % count
    while len(scores):
        distinct, drawn = np.unique(scores, axis=0, return_inverse=True)
        rows = np.stack([situation(tuple(each)) for each in distinct.tolist()])
        deals = int(rng.integers(2**63))
        scores += points[simulator.play_hands(against, challenger, rows, drawn, teams, deals)]
        top = scores.max(axis=1)
        over = (top >= rules.target) & ((scores[:, :count] == top[:, None]).sum(axis=1) == 1)
        wins += (scores.argmax(axis=1) == teams)[over].tolist()
        scores, teams = np.roll(scores[~over], -1, axis=1), (teams[~over] - 1) % count
    return win_rate(wins, games_per_set=1)
