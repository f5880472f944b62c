"""The rules and scores that training hands are played at."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from random import Random

import numpy as np

from euchre3.ai.score.endings import family, points_by_ending
from euchre3.ai.score.stakes import Stakes
from euchre3.ai.score.win_chances import WinChances
from euchre3.engine.board import SEATS, Scores, add, winner_at
from euchre3.engine.rules import CUTTHROAT, EXCHANGE, Rules
from euchre3.lab.simulator import Array

STANDARD_SHARE = 0.8
"""Of training hands, those under the standard rules. The rest have house rules."""


class Situations:
    """Scores as they come up in games, under the standard rules and `house_rules` other sets."""

    def __init__(
        self, variant: str, counts: Mapping[str, Sequence[int]], rng: Random, house_rules: int
    ) -> None:
        rules_played = [(Rules(variant), 1500, STANDARD_SHARE)] + [
            (_house_rules(variant, number, rng), 10, (1 - STANDARD_SHARE) / house_rules)
            for number in range(house_rules)
        ]
        rows: list[list[float]] = []
        odds: list[float] = []
        self.rules: list[Rules] = []
        for rules, games, share in rules_played:
            endings, for_points = counts[family(rules)], len(rows)
            chances, starts = WinChances(rules, endings), _starts(rules, endings, games, rng)
            rows.append(as_row(rules, Stakes.ignoring_the_score(rules), for_points))
            rows += [as_row(rules, Stakes.at(chances, s, 0), for_points) for s in starts]
            odds += [0, *(share * count / starts.total() for count in starts.values())]
            self.rules += [rules] * (len(starts) + 1)
        self.rows, self._odds = np.array(rows, np.float32), np.array(odds)

    def draw(self, hands: int, rng: np.random.Generator, only: str | None = None) -> Array:
        """Indexes of `rows`, from every family of rules or `only` one."""
        odds = self._odds
        if only:
            odds = odds * [family(rules) == only for rules in self.rules]
        return rng.choice(len(odds), hands, p=odds / odds.sum())


def as_row(rules: Rules, stakes: Stakes, for_points: int = 0) -> list[float]:
    """The simulator's struct Situation."""
    contracts = list(product(SEATS, SEATS, (False, True)))
    return [
        *(rules.variant == EXCHANGE, rules.stick_the_dealer, rules.dummy, rules.defend_alone),
        for_points,
        *(value for seat in SEATS for value in stakes.worth[seat]),
        *map(stakes.alone_pays, SEATS),
        *map(stakes.bidding_unit, SEATS),
        *(stakes.playing_unit(*contract) for contract in contracts),
        *(value for seat in SEATS for value in stakes.for_bidding(seat)),
        *(value for contract in contracts for value in stakes.for_playing(*contract)),
    ]


def _house_rules(variant: str, number: int, rng: Random) -> Rules:
    """Random rules. Any four in a row cover every family."""
    march = rng.choice((None, None, None, 1, 2, 3, 4, 5, rng.randint(1, 10)))
    house = {
        "target": rng.choice((5, 7, 10, 10, 11, 15, rng.randint(1, 25))),
        "march_points": march,
    }
    if variant == CUTTHROAT:
        house |= {"dummy": number % 4 > 1, "stick_the_dealer": number % 2 == 1}
        house["defend_alone"] = rng.random() < 0.7
    if house.get("dummy", True) and rng.random() < 0.6:
        house["lone_march_points"] = rng.randint(Rules(variant, **house).march_points, 10)
    return Rules(variant, **house)


def _starts(rules: Rules, counts: Sequence[int], games: int, rng: Random) -> Counter[Scores]:
    """How often hands start at each score, the dealer's first."""
    starts: Counter[Scores] = Counter()
    endings = points_by_ending(rules)
    for _ in range(games):
        scores = (0, 0, 0)
        while winner_at(scores, rules.target) is None:
            starts[scores] += 1
            dealer, left, right = add(scores, rng.choices(endings, counts)[0])
            scores = (left, right, dealer)
    return starts
