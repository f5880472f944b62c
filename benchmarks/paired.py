"""Measures one bot's edge over another: python -m benchmarks.paired LEVEL AGAINST

LEVEL plays whole games against AGAINST, with each game's deals once as each team. Where it first
departs from AGAINST in a hand, the hand is also finished with AGAINST in every seat. The difference
in the chance of winning, summed over a game, has far less luck in it than a count of wins has.

Totals are printed as it goes, so Ctrl-C loses little. Stop for time or for a narrow interval:
stopping because the gain looks good overstates it.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from functools import cache, partial
from importlib import import_module
from math import ceil, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from types import ModuleType
from typing import Any
from unittest.mock import patch

from euchre3 import Game, Hand, Rules
from euchre3.ai import LEVELS
from euchre3.ai.score.win_chances import win_chances
from euchre3.engine.moves import Move
from euchre3.engine.named_games import GAMES
from euchre3.engine.notation import read_move
from euchre3.engine.scoring import add
from euchre3.engine.seating import Seat, Seats
from euchre3.lab.arena import Chooser, Z, chooser, in_parallel, play_out, win_rate
from euchre3.lab.flags import whole_number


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

    def choose(hand: Hand) -> Move:
        deal = (hand.board.dealer, hand.deck, hand.board.scores)
        return read_move(str(bot.choose(its_hand(deal, hand.moves).view(hand.to_act))))

    return choose


def _chance_after(hand: Hand, seat: Seat, choose: Chooser) -> float:
    while hand.points is None:
        hand = hand.play(choose(hand))
    board = hand.board
    return win_chances(board.rules, add(board.scores, hand.points), board.next_dealer)[seat]


def gain_in(hand: Hand, team: Seats, other: Chooser) -> float:
    """Return how much a finished hand raised the team's chance, beyond `other` in its seats."""
    for position, move in zip(hand.positions(), hand.moves, strict=False):
        if position.to_act in team and len(position.legal_moves()) > 1 and other(position) != move:
            return _chance_after(hand, team[0], other) - _chance_after(position, team[0], other)
    return 0.0


def play_set(rules: Rules, args: argparse.Namespace, number: int) -> tuple[int, float]:
    """Return the wins in a set of games, one as each team, and the mean gain in them."""
    rng = Random(f"{args.seed} {number}")
    deals, own = rng.getrandbits(128), chooser(args.level, rng.getrandbits(64), args.ruthless)
    # Remembered, because the games of a set start alike, and so do their second playings.
    other = cache(
        _released_chooser(args.release, args.against, rules)
        if args.release
        else chooser(args.against, rng.getrandbits(64), args.ruthless)
    )
    wins, gain = 0, 0.0
    for team in rules.seating.teams:
        game = play_out(Game.new(rules, deals), [own if s in team else other for s in rules.seats])
        wins += game.winner in team
        gain += sum(gain_in(hand, team, other) for hand in game.hands)
    return wins, gain / len(rules.seating.teams)


def _totals(results: Sequence[tuple[int, float]], teams: int) -> str:
    wins, gains = zip(*results, strict=True)
    margin = Z * stdev(gains) / sqrt(len(gains))
    return (
        f"won {win_rate(wins, teams)}; paired gain {100 * fmean(gains):+.1f} ± {100 * margin:.1f}"
    )


def measure(rules: Rules, args: argparse.Namespace) -> None:
    """Play one game's match, and print its totals now and then and at the end."""
    teams = len(rules.seating.teams)
    sets, every = ceil(args.games / teams), ceil(args.every / teams)
    results = []
    for result in in_parallel(partial(play_set, rules, args), sets, args.jobs):
        results.append(result)
        if len(results) == sets or len(results) % every == 0:
            so_far = " so far" if len(results) < sets else ""
            print(f"{rules.game}{so_far}: {args.level} {_totals(results, teams)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("against", choices=LEVELS)
    parser.add_argument(
        "--release", type=Path, metavar="DIR", help="a checkout to take AGAINST from"
    )
    parser.add_argument("--ruthless", action="store_true")
    parser.add_argument("--game", choices=GAMES, help="default: all")
    parser.add_argument("--games", type=whole_number(4), default=1200)
    parser.add_argument("--every", type=whole_number(4), default=50, help="games between totals")
    parser.add_argument("--seed", type=whole_number(0), default=0)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=os.cpu_count() or 1)
    args = parser.parse_args()
    for game in [args.game] if args.game else GAMES:
        if args.release:
            try:
                _released_chooser(args.release, args.against, Rules(game))
            except ValueError as error:
                print(f"{game}: that checkout can't play it. {error}", flush=True)
                continue
        measure(Rules(game), args)


if __name__ == "__main__":
    main()
