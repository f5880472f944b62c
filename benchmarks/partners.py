"""Counts what a partner would hold against the bots: python -m benchmarks.partners [LEVEL ...]

Bots of one level fill a loyal table and play whole games. open_cards.py judges every card.
It needs gcc, and fails if a target is missed.
"""

import argparse
import os
import sys
from collections import Counter
from functools import partial
from itertools import product

from tqdm import tqdm

from benchmarks.open_cards import is_dominated, misses_a_certainty
from euchre3 import Hand, Rules
from euchre3.ai import LEVELS
from euchre3.engine.board import Phase
from euchre3.engine.claims import points_settled
from euchre3.engine.named_games import GAMES
from euchre3.engine.scoring import after_a_euchre, winner_at
from euchre3.lab.arena import in_parallel, play_game
from euchre3.lab.flags import whole_number

MOST_MISTAKES = {"casual": 0.02, "strong": 0, "expert": 0}
MOST_LONE_DEFENSES = 0.015


def _mistakes(hand: Hand, level: str) -> Counter[str]:
    found = Counter[str]()
    for position, move in zip(hand.positions(), hand.moves, strict=False):
        board, view = position.board, position.view(position.to_act or 0)
        if board.phase is not Phase.PLAY or len(view.legal_moves()) == 1:
            continue
        # The old custom, which is all that the score calls for at a loyal table.
        would_win = winner_at(board.rules, after_a_euchre(board))
        team = board.seating.team_of(view.seat)
        excused = view.seat in board.called.defenders and would_win not in (None, *team)
        if excused and LEVELS[level].minds_the_score and not points_settled(board):
            continue
        if len(view.cards) == 2:
            found["dominated"] += is_dominated(view, move.card)
        elif misses_a_certainty(view, move.card, face_up=True):
            found["certain" if misses_a_certainty(view, move.card) else "face up"] += 1
    return found


def count_in_game(rules: Rules, level: str, seed: int, number: int) -> Counter[str]:
    found = Counter[str]()
    for hand in play_game(rules, [level for _ in rules.seats], seed, number).hands:
        contract = hand.board.contract
        found.update(_mistakes(hand, level), hands=1)
        found["alone"] += contract is not None and contract.lone_defender is not None
    return found


def _count(rules: Rules, level: str, args: argparse.Namespace) -> Counter[str]:
    """Add up whole games until they have enough hands."""
    total, job = Counter[str](), partial(count_in_game, rules, level, args.seed)
    with tqdm(desc=f"{rules.game}, {level}", total=args.hands, leave=False, disable=None) as bar:
        for found in in_parallel(job, args.hands, args.jobs):
            total.update(found)
            bar.update(found["hands"])
            if total["hands"] >= args.hands:
                break
    return total


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=list(MOST_MISTAKES), metavar="LEVEL")
    parser.add_argument("--game", choices=GAMES, help="default: all")
    parser.add_argument("--hands", type=whole_number(1), default=1500, help="at least, per game")
    parser.add_argument("--seed", type=whole_number(0), default=0)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=os.cpu_count() or 1)
    args, missed = parser.parse_args(), False
    if unknown := set(args.levels).difference(LEVELS):
        parser.error(f"a level is one of {', '.join(LEVELS)}, not {min(unknown)!r}")
    for level, game in product(args.levels, [args.game] if args.game else GAMES):
        rules = Rules(game)
        total = _count(rules, level, args)
        alone = total["alone"] / total["hands"]
        print(
            f"{game}, {level}, {total['hands']:,} hands: {total['dominated']} dominated cards on "
            f"trick four, {total['certain']} certain results passed up before it and "
            f"{total['face up']} that are certain only face up"
            + (f", and a lone defender in {alone:.2%}" if rules.defend_alone else ""),
            flush=True,
        )
        mistakes = (total["dominated"] + total["certain"]) / total["hands"]
        missed |= mistakes > MOST_MISTAKES.get(level, 1) or alone >= MOST_LONE_DEFENSES
    return missed


if __name__ == "__main__":
    sys.exit(main())
