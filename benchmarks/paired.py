"""Measures one bot's edge over another: python -m benchmarks.paired LEVEL AGAINST

LEVEL plays whole games against AGAINST, with each game's deals once as each team. Every hand is
also played, from the same deal and score, with AGAINST in every seat. The difference in the
chance of winning, summed over a game, has far less luck in it than a count of wins has.
"""

import argparse
import os
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from types import ModuleType
from typing import Any, TypeAlias
from unittest.mock import patch

from tqdm import tqdm

from euchre3 import Game, Hand, Rules, make_bot
from euchre3.ai import LEVELS, TRAINED_GAMES
from euchre3.ai.score.win_chances import win_chances
from euchre3.engine.moves import Move
from euchre3.engine.scoring import add
from euchre3.engine.seating import Seat
from euchre3.lab.arena import Z, in_parallel, win_rate
from euchre3.lab.flags import whole_number

Chooser: TypeAlias = Callable[[Hand], Move | str]


@cache
def _released(checkout: Path, level: str) -> tuple[ModuleType, Any]:
    """Import another checkout's package and make its bot, then restore this one's modules."""
    with patch.dict(sys.modules), patch("sys.path", [str(checkout / "pyapp"), *sys.path]):
        for name in [name for name in sys.modules if name.partition(".")[0] == "euchre3"]:
            del sys.modules[name]
        package = import_module("euchre3")
        return package, package.make_bot(level)


def _released_chooser(checkout: Path, level: str, rules: Rules) -> Chooser:
    package, bot = _released(checkout, level)
    its_rules = package.Rules(rules.variant, **{k: getattr(rules, k) for k in rules.changes()})

    @cache
    def its_hand(deal: tuple[object, ...], moves: tuple[Move, ...]) -> Any:
        if moves:
            return its_hand(deal, moves[:-1]).play(str(moves[-1]))
        return package.Hand.deal(its_rules, *deal)

    def choose(hand: Hand) -> str:
        deal = (hand.board.dealer, hand.deck, hand.board.scores)
        return str(bot.choose(its_hand(deal, hand.moves).view(hand.to_act)))

    return choose


def _chooser(level: str, seed: int, ruthless: bool) -> Chooser:
    bot = make_bot(level, seed, ruthless)
    return lambda hand: bot.choose(hand.view(hand.to_act or 0))


def _chance_after(hand: Hand, seat: Seat, choose: Chooser) -> float:
    while hand.points is None:
        hand = hand.play(choose(hand))
    board = hand.board
    return win_chances(board.rules, add(board.scores, hand.points), board.next_dealer)[seat]


def play_set(rules: Rules, args: argparse.Namespace, number: int) -> tuple[int, float]:
    """Return the wins in a set of games, one as each team, and the mean gain in them."""
    rng = Random(f"{args.seed} {number}")
    deals, own = rng.getrandbits(128), _chooser(args.level, rng.getrandbits(64), args.ruthless)
    # Remembered, because a hand is mostly the same both times that it is played.
    other = cache(
        _released_chooser(args.release, args.against, rules)
        if args.release
        else _chooser(args.against, rng.getrandbits(64), args.ruthless)
    )
    wins, gain = 0, 0.0
    for team in rules.seating.teams:
        game, seat = Game.new(rules, deals), team[0]
        while game.winner is None:
            to_act = game.hand.to_act
            choose = own if to_act in team else other
            game = game.next_hand() if to_act is None else game.play(choose(game.hand))
        wins += game.winner in team
        for hand in game.hands:
            gain += _chance_after(hand, seat, other) - _chance_after(hand.rewound(0), seat, other)
    return wins, gain / len(rules.seating.teams)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("against", choices=LEVELS)
    parser.add_argument(
        "--release", type=Path, metavar="DIR", help="a checkout to take AGAINST from"
    )
    parser.add_argument("--ruthless", action="store_true")
    parser.add_argument("--game", choices=TRAINED_GAMES, help="default: all three")
    parser.add_argument("--games", type=whole_number(6), default=1200)
    parser.add_argument("--seed", type=whole_number(0), default=0)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=os.cpu_count() or 1)
    args = parser.parse_args()
    for game in [args.game] if args.game else TRAINED_GAMES:
        rules = Rules(game)
        teams = len(rules.seating.teams)
        sets = -(-args.games // teams)
        results = in_parallel(partial(play_set, rules, args), sets, args.jobs)
        wins, gains = zip(*tqdm(results, game, sets, leave=False, disable=None), strict=True)
        won, margin = win_rate(wins, teams), Z * stdev(gains) / sqrt(sets)
        print(
            f"{game}: {args.level} won {won}; "
            f"paired gain {100 * fmean(gains):+.1f} ± {100 * margin:.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
