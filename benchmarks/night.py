"""Measures a Euchre night: python -m benchmarks.night {plans,reseating,points}

`plans` seats every count of players, and `reseating` has someone arrive or leave halfway. The first
fails if partners repeat early or turns are uneven, and the second if a played round changes.
`points` has bots play each game for points, and fails if a round at a table of three isn't worth
one at a table of four, within half a point.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, count, pairwise
from math import comb, sqrt
from statistics import fmean, stdev
from time import process_time

from euchre3 import Hand, Rules
from euchre3.ai import LEVELS, make_bot
from euchre3.engine.deals import deck_of
from euchre3.features.night.planning import plan_rounds
from euchre3.features.night.round_length import (
    GAME_AT_FOUR,
    GAMES_AT_THREE,
    HANDS_AT_FOUR,
    MOST_POINTS_APART,
    hands_at_three,
)
from euchre3.features.night.rounds import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    Round,
    count_meetings,
)
from euchre3.lab.arena import Z
from euchre3.lab.flags import whole_number


def _timed_plan(
    players: int, rounds: int, sit_out: bool, seed: int, played: Sequence[Round] = ()
) -> tuple[tuple[Round, ...], str]:
    """Return a plan, and the processor's time for all of it and for its longest step."""
    work = plan_rounds(range(players), rounds, played=played, sit_out=sit_out, seed=seed)
    times = [process_time()]
    while True:
        try:
            next(work)
        except StopIteration as done:
            longest = max(after - before for before, after in pairwise([*times, process_time()]))
            return (
                done.value,
                f"{process_time() - times[0]:.2f} s, steps to {longest * 1000:.1f} ms",
            )
        times.append(process_time())


def _rounds_without_a_repeat(plan: Sequence[Round]) -> int:
    return sum(
        max(count_meetings(plan[:length]).partners.values(), default=0) <= 1
        for length in range(1, len(plan) + 1)
    )


def _opponents(plan: Sequence[Round]) -> str:
    """Say how many pairs of the last round's players are opponents each number of times."""
    opponents = count_meetings(plan).opponents
    pairs = Counter(opponents[pair] for pair in combinations(sorted(plan[-1].players), 2))
    return " ".join(f"{times}×:{pairs[times]}" for times in sorted(pairs))


def plans(args: argparse.Namespace) -> bool:
    missed = False
    for players in args.players:
        for sit_out in (False, True) if players % 4 > 1 else (False,):
            plan, time = _timed_plan(players, args.rounds, sit_out, args.seed)
            pairs_a_round = sum(count_meetings(plan[:1]).partners.values())
            possible = comb(players, 2) // pairs_a_round if pairs_a_round else args.rounds
            possible, reached = min(possible, args.rounds), _rounds_without_a_repeat(plan)
            turns, spread = Counter(dict.fromkeys(range(players), 0)), 0
            for each in plan:
                turns.update(each.at_three + each.out)
                spread = max(spread, max(turns.values()) - min(turns.values()))
            print(
                f"{players}{', sitting out' * sit_out}: new partners for {reached} of {possible} "
                f"rounds, turns within {spread}, opponents {_opponents(plan)}, {time}",
                flush=True,
            )
            missed |= reached < possible or spread > 1
    return missed


def reseating(args: argparse.Namespace) -> bool:
    missed = False
    for players in args.players:
        played = _timed_plan(players, args.rounds, False, args.seed)[0][: args.rounds // 2]
        for now in (players - 1, players + 1):
            if FEWEST_PLAYERS <= now <= MOST_PLAYERS:
                plan, time = _timed_plan(now, args.rounds, False, args.seed, played)
                print(
                    f"{players}, then {now}: new partners for {_rounds_without_a_repeat(plan)} "
                    f"rounds, opponents {_opponents(plan)}, {time}",
                    flush=True,
                )
                missed |= plan[: len(played)] != played
    return missed


def _points_a_hand(game: str, args: argparse.Namespace) -> tuple[float, float, float]:
    """Return a player's mean points in a hand that counts, its margin, and the share thrown in.

    Every hand is played at 0-0, since no target ends a round. One that is thrown in doesn't count.
    """
    rules, means = Rules(game), list[float]()
    bots = [make_bot(args.level, args.seed + seat) for seat in rules.seats]
    for dealt in count(1):
        hand = Hand.deal(rules, dealt % len(bots), deck_of(args.seed, dealt))
        while hand.to_act is not None:
            hand = hand.play(bots[hand.to_act].choose(hand.view(hand.to_act)))
        if hand.points and any(hand.points):
            means.append(fmean(hand.points))
        if len(means) == args.hands:
            break
    return fmean(means), Z * stdev(means) / sqrt(len(means)), 1 - len(means) / dealt


def points(args: argparse.Namespace) -> bool:
    worth: list[float] = []
    at_three = {game: hands_at_three(game) for game in GAMES_AT_THREE}
    for game, hands in {GAME_AT_FOUR: HANDS_AT_FOUR, **at_three}.items():
        mean, margin, thrown_in = _points_a_hand(game, args)
        worth.append(hands * mean)
        print(
            f"{game}: {mean:.3f} a hand, so {hands} hands are worth {worth[-1]:.2f} "
            f"± {hands * margin:.2f}. It takes {worth[0] / mean:.1f} to match Partners. "
            f"{thrown_in:.1%} of deals were thrown in.",
            flush=True,
        )
    return any(abs(each - worth[0]) > MOST_POINTS_APART for each in worth)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    measures = {each.__name__: each for each in (plans, reseating, points)}
    parser.add_argument("measure", choices=measures)
    parser.add_argument(
        "--players",
        nargs="+",
        type=whole_number(FEWEST_PLAYERS, MOST_PLAYERS),
        default=range(FEWEST_PLAYERS, MOST_PLAYERS + 1),
    )
    parser.add_argument("--rounds", type=whole_number(1, MOST_ROUNDS), default=MOST_ROUNDS)
    parser.add_argument("--level", choices=LEVELS, default="casual")
    parser.add_argument("--hands", type=whole_number(100), default=6000, help="of each game")
    parser.add_argument("--seed", type=whole_number(0), default=0)
    args = parser.parse_args()
    return measures[args.measure](args)


if __name__ == "__main__":
    sys.exit(main())
