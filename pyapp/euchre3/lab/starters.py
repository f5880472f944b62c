"""Finds Practice's starters: on each idea, in each game, positions with one clearly best move."""

import argparse
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.coach.advice import Advice, advise
from euchre3.coach.ideas import Idea
from euchre3.coach.review import decisions
from euchre3.coach.work import finish
from euchre3.engine.board import SEATS, Phase
from euchre3.engine.cards import SUIT_UNDER, left_bower
from euchre3.engine.moves import Move
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.engine.view import View
from euchre3.formats.drills import position_text
from euchre3.lab.arena import play_game
from euchre3.lab.flags import whole_number
from euchre3.play.practice.starters import FILE, Starter

CLEAR, SURE = 0.005, 3
"""The best move must win this much more often than any other, by this many standard errors."""
GLANCE, LOOK = 100, 2000
"""The budgets of a search that guesses a position's idea, and of the one that then checks it."""
# The bots' own play leaves out most chances to punish a poor bid, so one seat plays as people do.
LEVELS = ("strong", "strong", "casual")


class Prospect(NamedTuple):
    view: View
    sort: Hashable
    """What it has in common with others that are likely to be about the same idea."""


def candidates(game: str, seed: int, number: int) -> Iterator[Prospect]:
    """The decisions of one game whose best move the network rates well above its second."""
    for hand in play_game(Rules(game), LEVELS, seed, number).hands:
        for view in (each.view for seat in SEATS for each in decisions(hand, 1, seat)):
            encoded = EncodedView(view)
            # Of the ways to bury only a few are searched, so none is known to be the one best.
            if encoded.settled or view.board.phase is Phase.BURY:
                continue
            values = encoded.values()
            best, *rest = sorted(values, key=values.__getitem__, reverse=True)
            if rest and (values[best] - values[rest[0]]) * encoded.unit >= CLEAR:
                yield Prospect(view, (game, *_situation(view), *_kinds(view, best, rest[0])))


def _situation(view: View) -> tuple[Hashable, ...]:
    board = view.board
    if board.contract is None:
        return board.phase, max(board.scores) >= board.rules.target - 3
    maker = board.contract.maker
    maker_is_winning = bool(board.trick.cards) and board.trick.winner == maker
    holds_left = left_bower(board.contract.trump) in view.cards
    return board.phase, len(board.trick.cards), view.seat == maker, maker_is_winning, holds_left


def _kinds(view: View, *moves: Move) -> Iterator[Hashable]:
    trump = view.board.trump
    for move in moves:
        is_trump = trump and move.cards and SUIT_UNDER[trump][move.card] == trump
        yield move.action, move.alone, bool(is_trump)


def has_one_best_move(advice: Advice, sure: float = SURE) -> bool:
    """Cards that are equals, such as a queen and king of one suit, count as one move."""
    encoded = EncodedView(advice.view)
    best = encoded.standing_for(advice.best.move)
    rivals = [each.move for each in advice.options if encoded.standing_for(each.move) != best]
    gaps = map(advice.shortfall, rivals)
    return bool(rivals) and all(gap >= max(CLEAR, sure * error) for gap, error in gaps)


def find(games: int, each: int, seed: int) -> list[Starter]:
    """From this many games of each kind, up to `each` for an idea and a game, shuffled."""
    found, rng = list[Starter](), Random(seed)
    counts, misses = Counter[tuple[Idea | None, str]](), Counter[Hashable]()

    def wanted(view: View, game: str, budget: int, sure: float) -> Idea | None:
        advice = finish(advise(view, budget=budget))
        idea = advice.reason.idea
        return idea if counts[idea, game] < each and has_one_best_move(advice, sure) else None

    for number in tqdm(range(games), leave=False, disable=None):
        for game in GAMES:
            for view, sort in candidates(game, seed, number):
                # A sort that keeps giving nothing new is tried less, to leave time for rare ideas.
                if rng.random() * (1 + misses[sort]) > 1:
                    continue
                if wanted(view, game, GLANCE, 0) and (idea := wanted(view, game, LOOK, SURE)):
                    counts[idea, game] += 1
                    found.append(Starter(idea.value, game, position_text(view)))
                else:
                    misses[sort] += 1
    rng.shuffle(found)
    return found


def table(found: Sequence[Starter]) -> str:
    counts = Counter((starter.idea, starter.game) for starter in found)
    rows = [("", *GAMES), *((i.value, *(counts[i.value, g] for g in GAMES)) for i in Idea)]
    return "\n".join(f"{first:24}" + "".join(f"{n:>10}" for n in rest) for first, *rest in rows)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m euchre3.lab.starters", description=__doc__)
    parser.add_argument("--games", type=whole_number(1), default=20, help="of each game")
    parser.add_argument("--each", type=whole_number(1, 4), default=2, help="an idea and game")
    parser.add_argument("--seed", type=whole_number(0, 2**64), default=0)
    parser.add_argument("--out", type=Path, default=FILE, metavar="FILE")
    args = parser.parse_args(arguments)
    if not args.out.parent.is_dir() or args.out.is_dir():
        parser.error(f"--out must name a file in a folder that exists, not {args.out}")
    found = find(args.games, args.each, args.seed)
    args.out.write_bytes("".join(" ".join(starter) + "\n" for starter in found).encode("ascii"))
    print(table(found))


if __name__ == "__main__":
    main()
