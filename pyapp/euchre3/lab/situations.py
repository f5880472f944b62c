"""Chooses the rules and scores that training hands are played at."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from euchre3.ai.neural.layout import CLOCKWISE
from euchre3.ai.score.endings import REDEALT, THROWN_IN, ending_of, family, points_by_ending
from euchre3.ai.score.stakes import Stakes, Worth
from euchre3.ai.score.win_chances import WinChances
from euchre3.engine.board import Contract
from euchre3.engine.house_rules import HOUSE_RULES
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.engine.scoring import add, winner_at
from euchre3.engine.seating import Scores, Seat, Seats
from euchre3.engine.variants import VARIANTS, variant_of
from euchre3.lab.simulator import DEALER, MOST_ENDINGS, SITUATION, SWITCHES, Array

STANDARD_SHARE = 0.8
"""This share of training hands has the games as published. The rest have house rules."""
RUTHLESS_SHARE = 0.4
_LONGEST_GAME = 25


class Setting(NamedTuple):
    """Describes one kind of table."""

    rules: Rules
    ruthless: bool
    share: float
    """It has this share of the hands."""
    games: int = 1500
    """The scores of this many games stand for it."""


def training_settings(variant: str, rng: Random, house_rules: int) -> list[Setting]:
    """Return the variant's games, loyal and ruthless, and this many sets of house rules."""
    games = [Rules(name) for name, game in GAMES.items() if game.variant == variant]
    if not VARIANTS[variant].extra_title:  # About half of all tables stick the dealer.
        games.append(Rules(variant, stick_the_dealer=True))
    published = [
        Setting(rules, ruthless, share * STANDARD_SHARE / len(games))
        for rules in games
        for ruthless, share in ((False, 1 - RUTHLESS_SHARE), (True, RUTHLESS_SHARE))
    ]
    share = (1 - STANDARD_SHARE) / house_rules
    return published + [
        Setting(_house_rules(variant, number, rng), rng.random() < RUTHLESS_SHARE, share, games=10)
        for number in range(house_rules)
    ]


class Situations:
    """Holds scores as they come up in games, at each kind of table."""

    def __init__(
        self, settings: Sequence[Setting], counts: Mapping[str, Sequence[int]], rng: Random
    ) -> None:
        rows: list[Array] = []
        odds: list[float] = []
        self.rules: list[Rules] = []
        for rules, ruthless, share, games in settings:
            endings, for_points = counts[family(rules)], len(rows)
            chances, starts = WinChances(rules, endings), _starts(rules, endings, games, rng)
            stakes = [Stakes.ignoring_the_score(rules, ruthless)]
            stakes += [Stakes.at(chances, scores, DEALER, ruthless) for scores in starts]
            rows += [as_row(rules, one, for_points) for one in stakes]
            odds += [0, *(share * count / starts.total() for count in starts.values())]
            self.rules += [rules] * len(stakes)
        self.rows, self._odds = np.stack(rows), np.array(odds)

    def draw(self, hands: int, rng: np.random.Generator, only: str | None = None) -> Array:
        """Draw indexes of `rows`, from every family of rules or `only` one."""
        odds = self._odds
        if only:
            odds = odds * [family(rules) == only for rules in self.rules]
        return rng.choice(len(odds), hands, p=odds / odds.sum())


def as_row(rules: Rules, stakes: Stakes, for_points: int = 0) -> Array:
    """Return a record of the simulator's SITUATION."""
    variant, seats = variant_of(rules), rules.seats
    fields = {
        "seats": len(seats),
        "teams": len(rules.seating.teams),
        "has_extra_hand": bool(variant.extra_title),
        "swaps": variant.swaps,
        "alone_with_call": variant.alone_with_call,
        "lone_defense_needs_loner": variant.lone_defense_needs_loner,
        "opener": variant.opener(DEALER),
        "left_of_loner_leads": variant.left_of_loner_leads,
        **{switch: getattr(rules, switch) for switch in SWITCHES},
        "ruthless": stakes.ruthless,
        "position": [[CLOCKWISE[len(seats)][other - seat] for other in seats] for seat in seats],
        "offered_upcard": [variant.offered_upcard(DEALER, maker) for maker in seats],
        "leader": [variant.leader(DEALER, maker) for maker in seats],
        "result": _results(rules),
        "for_points": for_points,
        "alone_pays": list(map(stakes.alone_pays, seats)),
        "may_defend_alone": [[stakes.may_defend_alone(s, maker) for maker in seats] for s in seats],
        "worth": [_with_every_ending(stakes.worth), _with_every_ending(stakes.aims)],
        "bidding_unit": list(map(stakes.bidding_unit, seats)),
        "playing_unit": _by_contract(seats, stakes.playing_unit),
        "bidding_stakes": [
            [stakes.for_bidding(s, named) for s in seats] for named in (False, True)
        ],
        "playing_stakes": _by_contract(seats, stakes.for_playing),
    }
    row = np.zeros((), SITUATION)
    for name in SITUATION.names or ():
        table = np.array(fields[name])
        row[name][tuple(map(slice, table.shape))] = table
    return row


def _with_every_ending(worth: Worth) -> Worth:
    """Add zeros for the makers that the game lacks, before the endings that count from the end."""
    zeros = [0.0] * (MOST_ENDINGS - len(worth[0]))
    return [[*row[:THROWN_IN], *zeros, *row[THROWN_IN:]] for row in worth]


def _by_contract(
    seats: Seats, figure: Callable[[Seat, Seat, bool], object]
) -> list[list[list[object]]]:
    """Tabulate a figure by seat, by maker, and by whether the maker is alone."""
    return [
        [[figure(seat, maker, alone) for alone in (False, True)] for maker in seats]
        for seat in seats
    ]


@lru_cache(maxsize=1)
def _results(rules: Rules) -> list[list[list[int]]]:
    """Tabulate the results by whether the maker is alone, whether a defender is, and tricks."""

    def by_tricks(contract: Contract) -> list[int]:
        return [ending_of(rules, contract, tricks) for tricks in range(6)]

    # The endings of seat 0 as maker are the results themselves.
    return [
        [
            by_tricks(Contract(rules.seating, 0, "C", alone, lone_defender))
            for lone_defender in (None, 1)
        ]
        for alone in (False, True)
    ]


def _house_rules(variant: str, number: int, rng: Random) -> Rules:
    """Draw rules, most often with the popular values. Any four in a row cover every family.

    The table of house rules says which apply and how high they go. A rule that isn't named here is
    left at its default, since the simulator wouldn't play its effect.
    """

    def applies(keyword: str) -> bool:
        return keyword in Rules(variant, **house).house_rules()

    def any_from(least: int, keyword: str) -> int:
        return rng.randint(least, HOUSE_RULES[keyword].most or least)

    house = {
        "march_points": rng.choice((None, None, None, 1, 2, 3, 4, 5, any_from(1, "march_points"))),
        "target": rng.choice((5, 7, 10, 10, 11, 15, rng.randint(1, _LONGEST_GAME))),
        "euchre_points": rng.choice((None, None, 1, 1, 3, any_from(1, "euchre_points"))),
        "need_trump": rng.random() < 0.4,
        "farmers_hand": rng.random() < 0.3,
    }
    switches = {"dummy": number % 4 > 1, "stick_the_dealer": number % 2 == 1}
    house |= {keyword: on for keyword, on in switches.items() if applies(keyword)}
    if applies("defend_alone"):
        house["defend_alone"] = rng.random() < 0.7
    for keyword in filter(applies, ("canadian_loner", "lead_left_of_loner")):
        house[keyword] = rng.random() < 0.4
    if applies("lone_march_points") and rng.random() < 0.6:
        march = Rules(variant, **house).march_points
        house["lone_march_points"] = any_from(march, "lone_march_points")
    return Rules(variant, **house)


def _starts(rules: Rules, counts: Sequence[int], games: int, rng: Random) -> Counter[Scores]:
    """Count how often hands start at each score, with the dealer's listed first."""
    starts: Counter[Scores] = Counter()
    endings = points_by_ending(rules)[:REDEALT]
    for _ in range(games):
        scores = rules.seating.no_points
        while winner_at(rules, scores) is None:
            starts[scores] += 1
            dealers_score, *others = add(scores, rng.choices(endings, counts)[0])
            scores = (*others, dealers_score)
    return starts
