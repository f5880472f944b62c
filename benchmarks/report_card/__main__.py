"""Prove the report card's numbers: python -m benchmarks.report_card

Beginner, casual and strong bots play the same deals of each game against strong bots. Each game's
figures are saved as it ends, so a run can be stopped, resumed, and extended with a larger --games.
Games that were played with other networks are played again. docs/coach.md has more.
"""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from random import Random
from statistics import correlation, fmean, stdev
from typing import TypeAlias

from benchmarks.report_card.pool import FILE, LEVELS, PoolGame, fill_pool
from euchre3 import Rules
from euchre3.coach import scale
from euchre3.coach.luck import rarity
from euchre3.coach.report_card import Tally, level_of, loss_of, raw_accuracy, scaled_accuracy
from euchre3.engine.named_games import GAMES
from euchre3.lab.arena import Z
from euchre3.lab.flags import whole_number

TRIALS = 2000
SEATS = {game: len(Rules(game).seats) for game in GAMES}
ByLevel: TypeAlias = dict[str, list[PoolGame]]
RawMarks: TypeAlias = dict[int, tuple[int, ...]]


def tally(game: PoolGame) -> Tally:
    loss = sum(loss_of(cost, hand.stake) for hand in game.hands for cost in hand.costs)
    return Tally(SEATS[game.game], sum(hand.decisions for hand in game.hands), loss)


def accuracy(games: Sequence[PoolGame], marks: RawMarks) -> float:
    return scaled_accuracy([*map(tally, games)], marks)


def with_seats(games: Sequence[PoolGame], seats: int) -> list[Tally]:
    return [each for each in map(tally, games) if each.seats == seats]


def lucks(game: PoolGame) -> list[float]:
    return [hand.luck for hand in game.hands]


def in_order(by_level: ByLevel, kinds: Sequence[str], marks: RawMarks) -> float:
    """Return the share of trials in which ten games on the same deals rank the bots."""
    by_deals = [{(g.game, g.number): tally(g) for g in by_level[level]} for level in LEVELS]
    deals = [each for each in by_deals[0] if each[0] in kinds and all(each in d for d in by_deals)]
    rng, hits = Random(0), 0
    for _ in range(TRIALS):
        ten = rng.choices(deals, k=10)
        low, middle, high = (
            round(scaled_accuracy([games[each] for each in ten], marks)) for games in by_deals
        )
        hits += low < middle < high
    return hits / TRIALS


def named_rightly(level: str, games: list[Tally], marks: RawMarks, decisions: int) -> float:
    """Return the share of trials in which games with this many decisions name their bot's level."""
    rng, hits = Random(0), 0
    for _ in range(TRIALS):
        played, made = [], 0
        while made < decisions:
            played.append(rng.choice(games))
            made += played[-1].decisions
        hits += level_of(round(scaled_accuracy(played, marks))) == level
    return hits / TRIALS


def check(what: str, figure: str, is_met: bool) -> bool:
    print(f"{what}: {figure}{'' if is_met else '  MISSED'}")
    return is_met


def prove(by_level: ByLevel, marks: RawMarks) -> list[bool]:
    """Print each measure beside its target, and return which targets are met."""
    order = in_order(by_level, [*GAMES], marks)
    by_kind = ", ".join(f"{kind} {in_order(by_level, [kind], marks):.1%}" for kind in GAMES)
    met = [check("Ten games put the bots in order (95%)", f"{order:.1%}; {by_kind}", order >= 0.95)]
    for level in ("beginner", "casual"):  # The strong bot's accuracy is always 100.
        games = by_level[level]
        r = correlation([accuracy([g], marks) for g in games], [sum(lucks(g)) for g in games])
        figure = f"{r:+.2f}, give or take {Z / sqrt(len(games)):.2f}, in {len(games)} games"
        met.append(check(f"Accuracy against luck, {level} (±0.15)", figure, abs(r) <= 0.15))
    games = sorted(by_level["strong"], key=lambda game: rarity(lucks(game)))  # Their deals differ.
    totals = [sum(lucks(game)) for game in games]
    mean, margin = fmean(totals), Z * stdev(totals) / sqrt(len(totals))
    figure = f"{mean:+.2f} points a game, give or take {margin:.2f}, in {len(games)} games"
    met.append(check("Mean luck (0)", figure, abs(mean) <= margin))
    third = len(games) // 3
    worst, best = (sum(game.won for game in some) for some in (games[:third], games[-third:]))
    figure = f"{best} against {worst}, of {third} each"
    met.append(check("Wins with the best third of the cards (twice)", figure, best >= 2 * worst))
    return met


def fit(by_level: ByLevel) -> tuple[RawMarks, dict[int, int]]:
    """Print and return the bots' raw accuracies, and how many decisions tell the levels apart."""
    marks: RawMarks = {}
    enough: dict[int, int] = {}
    for seats in sorted({*SEATS.values()}):
        pools = {level: with_seats(by_level[level], seats) for level in ("beginner", "casual")}
        marks[seats] = tuple(round(raw_accuracy(games)) for games in pools.values())
        if not 0 < marks[seats][0] < marks[seats][1] < 100:
            sys.exit(f"With {seats} seats the raw marks are {marks[seats]}. Use a larger --games.")
        needed = 50
        while any(named_rightly(*pool, marks, needed) < 0.95 for pool in pools.items()):
            needed += 50
        enough[seats] = needed
        print(f"{seats} seats: raw marks {marks[seats]}; {needed} decisions name a level in 95%")
    for level, games in by_level.items():
        kinds = (f"{k} {accuracy([g for g in games if g.game == k], marks):.0f}" for k in GAMES)
        print(f"Accuracy of {level}, in {len(games)} games: {', '.join(kinds)}")
    return marks, enough


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    sizes = "of each kind for the beginner; the others play more (default: 20)"
    parser.add_argument("--games", type=whole_number(2), default=20, help=sizes)
    parser.add_argument("--jobs", type=whole_number(1), default=os.cpu_count(), help="processes")
    parser.add_argument("--file", type=Path, default=FILE, help="where the figures are saved")
    parser.add_argument("--write", action="store_true", help="put the fit in coach/scale.py")
    args = parser.parse_args()
    pool = fill_pool(args.file, args.games, args.jobs or 1)
    by_level = {level: [game for game in pool if game.level == level] for level in LEVELS}
    marks, enough = fit(by_level)
    if args.write:
        path = Path(scale.__file__)
        text = re.sub("MARKS = .*", f"MARKS = {marks}", path.read_text("utf-8"))
        path.write_text(re.sub("DECISIONS = .*", f"DECISIONS = {enough}", text), "utf-8")
    return int(not all(prove(by_level, marks)))


if __name__ == "__main__":
    sys.exit(main())
