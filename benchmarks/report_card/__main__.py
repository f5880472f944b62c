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

from benchmarks.report_card.pool import FILE, LEVELS, STRONG_TIMES, PoolGame, fill_pool
from euchre3.coach import scale
from euchre3.coach.luck import rarity
from euchre3.coach.report_card import accuracy_at, level_of, loss_of
from euchre3.engine.named_games import GAMES
from euchre3.lab.arena import Z
from euchre3.lab.flags import whole_number

TRIALS = 2000


def decisions_in(games: Sequence[PoolGame]) -> int:
    return sum(hand.decisions for game in games for hand in game.hands)


def accuracy(games: Sequence[PoolGame]) -> float:
    hands = (hand for game in games for hand in game.hands)
    loss = sum(loss_of(cost, hand.stake) for hand in hands for cost in hand.costs)
    return accuracy_at(loss, decisions_in(games))


def lucks(game: PoolGame) -> list[float]:
    return [hand.luck for hand in game.hands]


def in_order(by_level: dict[str, list[PoolGame]], kinds: Sequence[str]) -> float:
    """Return the share of trials in which ten games on the same deals rank the bots."""
    by_deals = [{(g.game, g.number): g for g in by_level[level]} for level in LEVELS]
    deals = [each for each in by_deals[0] if each[0] in kinds and all(each in d for d in by_deals)]
    rng, hits = Random(0), 0
    for _ in range(TRIALS):
        ten = rng.choices(deals, k=10)
        low, middle, high = (round(accuracy([games[each] for each in ten])) for games in by_deals)
        hits += low < middle < high
    return hits / TRIALS


def named_rightly(games: list[PoolGame], marks: dict[str, int], decisions: int) -> float:
    """Return the share of trials in which games with this many decisions name their bot's level."""
    rng, hits = Random(0), 0
    for _ in range(TRIALS):
        played: list[PoolGame] = []
        while decisions_in(played) < decisions:
            played.append(rng.choice(games))
        hits += level_of(round(accuracy(played)), marks) == games[0].level
    return hits / TRIALS


def check(what: str, figure: str, is_met: bool) -> bool:
    print(f"{what}: {figure}{'' if is_met else '  MISSED'}")
    return is_met


def prove(by_level: dict[str, list[PoolGame]]) -> list[bool]:
    """Print each measure beside its target, and return which targets are met."""
    order = in_order(by_level, [*GAMES])
    by_kind = ", ".join(f"{kind} {in_order(by_level, [kind]):.1%}" for kind in GAMES)
    met = [check("Ten games put the bots in order (95%)", f"{order:.1%}; {by_kind}", order >= 0.95)]
    for level in LEVELS[:-1]:  # The strong bot's accuracy is always 100.
        games = by_level[level]
        r = correlation([accuracy([g]) for g in games], [sum(lucks(g)) for g in games])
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


def fit(by_level: dict[str, list[PoolGame]]) -> tuple[dict[str, int], int]:
    """Print and return each level's accuracy, and how many decisions tell the levels apart."""
    marks = {level: round(accuracy(games)) for level, games in by_level.items()}
    for level, games in by_level.items():
        kinds = (f"{k} {accuracy([g for g in games if g.game == k]):.0f}" for k in GAMES)
        made = f"{decisions_in(games):,} decisions of {len(games)} games"
        print(f"Accuracy of {level}: {marks[level]} in {made}; {', '.join(kinds)}")
    enough = 50
    while any(named_rightly(games, marks, enough) < 0.95 for games in by_level.values()):
        enough += 50
    print(f"Decisions that name each level rightly in 95% of trials: {enough}")
    return marks, enough


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    sizes = f"of each kind for each bot, and {STRONG_TIMES} times more for strong (default: 6)"
    parser.add_argument("--games", type=whole_number(2), default=6, help=sizes)
    parser.add_argument("--jobs", type=whole_number(1), default=os.cpu_count(), help="processes")
    parser.add_argument("--file", type=Path, default=FILE, help="where the figures are saved")
    parser.add_argument("--write", action="store_true", help="put the fit in coach/scale.py")
    args = parser.parse_args()
    pool = fill_pool(args.file, args.games, args.jobs or 1)
    by_level = {level: [game for game in pool if game.level == level] for level in LEVELS}
    marks, enough = fit(by_level)
    if args.write:
        path = Path(scale.__file__)
        text = re.sub("MARKS = .*", f"MARKS = {marks}".replace("'", '"'), path.read_text("utf-8"))
        path.write_text(re.sub("DECISIONS = .*", f"DECISIONS = {enough}", text), "utf-8")
    return int(not all(prove(by_level)))


if __name__ == "__main__":
    sys.exit(main())
