"""What search adds: python -m benchmarks.expert [--games N]

An expert plays the games of `euchre3 arena strong expert`. Each hand is then played again, from the
same deal and score, with strong in the expert's seat. The difference in the chance of winning,
summed over a game, measures the gain with far less luck in it than a count of wins has.
"""

import argparse
import os
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from tqdm import tqdm

from euchre3 import Hand, Rules, make_bot
from euchre3.ai.score.win_chances import win_chances
from euchre3.engine.board import SEATS, Seat, add, left_of
from euchre3.engine.variants import VARIANTS
from euchre3.lab.arena import Z, in_parallel, play_game, win_rate
from euchre3.lab.flags import whole_number


def chance_after(hand: Hand, seat: Seat) -> float:
    """The seat's chance of winning once strong bots have finished the hand."""
    strong, board = make_bot("strong"), hand.board
    while hand.points is None:
        hand = hand.play(strong.choose(hand.view(hand.to_act or 0)))
    return win_chances(board.rules, add(board.scores, hand.points), left_of(board.dealer))[seat]


def play_set(rules: Rules, seed: int, number: int) -> tuple[int, float]:
    """The expert's wins in three games, one from each seat, and its mean gain in them."""
    wins, gain = 0, 0.0
    for seat in SEATS:
        levels = ["expert" if other == seat else "strong" for other in SEATS]
        game = play_game(rules, levels, seed, number)
        wins += game.winner == seat
        gain += sum(chance_after(h, seat) - chance_after(h.rewound(0), seat) for h in game.hands)
    return wins, gain / 3


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=VARIANTS, help="default: both")
    parser.add_argument("--games", type=whole_number(6), default=1200)
    parser.add_argument("--seed", type=whole_number(0), default=0)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=os.cpu_count() or 1)
    args = parser.parse_args()
    sets = -(-args.games // 3)
    for variant in [args.game] if args.game else VARIANTS:
        results = in_parallel(partial(play_set, Rules(variant), args.seed), sets, args.jobs)
        wins, gains = zip(*tqdm(results, variant, sets, leave=False, disable=None), strict=True)
        won, margin = win_rate(wins), Z * stdev(gains) / sqrt(sets)
        print(
            f"{variant}: expert won {won.rate:.1%} ({won.low:.1%} to {won.high:.1%}) of "
            f"{won.games:,} games; paired gain {100 * fmean(gains):+.1f} ± {100 * margin:.1f}%"
        )
