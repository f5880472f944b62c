"""Finds Practice's starters: on each idea, positions with one clearly best move."""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from euchre3.ai import make_bot
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.coach.advice import Advice, advise
from euchre3.coach.drills import solution
from euchre3.coach.ideas import Idea
from euchre3.coach.review import decisions
from euchre3.coach.work import finish
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK
from euchre3.engine.hand import Hand
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.engine.view import View
from euchre3.features.practice.drills import position_text
from euchre3.features.practice.starters import FILE, Starter
from euchre3.lab.arena import play_game
from euchre3.lab.flags import whole_number
from euchre3.lab.likely_ideas import likely_ideas

CLEAR, SURE = 0.005, 3
"""The best move must win this much more often than any other, by this many standard errors."""
GLANCE = 400
"""A search with this budget weeds positions out, before the one that Practice marks by."""
PLAIN = 0.3
"""This lead in the network's values is clear enough. The very greatest are dull to solve."""
# The bots' own play leaves out most chances to punish a poor bid, so one seat plays as people do.
LEVELS = ("strong", "strong", "casual")
TIGHT_SPOTS = 80


class Prospect(NamedTuple):
    """Holds a position that may make a good starter."""

    view: View
    idea: Idea
    """The idea is only a guess."""
    lead: float
    """The network's best move leads its second by this much."""


def positions(game: str, seed: int, number: int) -> Iterator[View]:
    """Yield the decisions of one game, and poor hands to bid at a score that seldom comes up."""
    rules, rng = Rules(game), Random(f"{seed} {number} bids")
    for hand in play_game(rules, LEVELS, seed, number).hands:
        yield from (each.view for seat in rules.seats for each in decisions(hand, 1, seat))
    for _ in range(TIGHT_SPOTS if rules.dummy else 0):
        # A march would win either opponent the game, and a euchre wouldn't.
        own, team = rng.randint(3, 6), rules.seating.team_of(0)
        scores = [own if seat in team else rules.target - 3 for seat in rules.seats]
        view = Hand.deal(rules, rules.seats[-1], rng.sample(DECK, len(DECK)), scores).view(0)
        if not any(card[0] in "JA" for card in view.cards):
            yield view


def prospects(game: str, seed: int, number: int) -> Iterator[Prospect]:
    """Yield the positions whose best move the network rates clearly above its second."""
    for view in positions(game, seed, number):
        encoded = EncodedView(view)
        # Of the ways to bury only a few are searched, so none is known to be the one best.
        if encoded.settled or view.board.phase is Phase.BURY:
            continue
        values = encoded.values()
        best, *rest = sorted(values, key=values.__getitem__, reverse=True)
        if rest and (lead := values[best] - values[rest[0]]) * encoded.unit >= CLEAR:
            yield from (Prospect(view, idea, lead) for idea in likely_ideas(view, best, rest[0]))


def clearest_first(found: Iterable[Prospect]) -> Iterator[View]:
    """Yield the positions with the clearest best move first, with the games taking turns."""
    by_game = defaultdict[str, list[View]](list)
    for each in sorted(found, key=lambda each: -min(each.lead, PLAIN)):
        by_game[each.view.board.rules.game].append(each.view)
    return (view for view in chain(*zip_longest(*by_game.values())) if view is not None)


def has_one_best_move(advice: Advice, sure: float = SURE) -> bool:
    """Return whether one move is clearly best. Touching cards of a suit count as one move."""
    encoded = EncodedView(advice.view)
    best = encoded.standing_for(advice.best.move)
    rivals = [each.move for each in advice.options if encoded.standing_for(each.move) != best]
    gaps = map(advice.shortfall, rivals)
    return bool(rivals) and all(gap >= max(CLEAR, sure * error) for gap, error in gaps)


def teaches(view: View, idea: Idea) -> bool:
    """Return whether the coach finds one best move here, and gives this idea as the reason."""

    def is_borne_out(advice: Advice, sure: float) -> bool:
        return advice.reason.idea is idea and has_one_best_move(advice, sure)

    # A sacrifice gains too little for a glance to see.
    promising = idea is Idea.SACRIFICE or is_borne_out(finish(advise(view, budget=GLANCE)), 0)
    return promising and is_borne_out(finish(solution(view)), SURE)


def find(games: int, each: int, tries: int, seed: int) -> list[Starter]:
    """Find up to `each` starters on an idea, from this many games of each kind.

    They are shuffled, but those that rules of thumb can solve come first.
    """
    numbers = tqdm(range(games), "Playing", leave=False, disable=None)
    pool = [one for number in numbers for game in GAMES for one in prospects(game, seed, number)]
    found: list[tuple[View, Idea]] = []
    for idea in tqdm(Idea, "Searching", leave=False, disable=None):
        views = islice(clearest_first(one for one in pool if one.idea is idea), tries)
        found += islice(((view, idea) for view in views if teaches(view, idea)), each)
    Random(seed).shuffle(found)
    found.sort(
        key=lambda one: make_bot("casual").choose(one[0]) != make_bot("strong").choose(one[0])
    )
    return [Starter(idea.value, view.board.rules.game, position_text(view)) for view, idea in found]


def table(found: Sequence[Starter]) -> str:
    counts = Counter((starter.idea, starter.game) for starter in found)
    rows = [
        ("", *GAMES),
        *((i.value, *(counts[i.value, g] for g in GAMES)) for i in Idea),
    ]
    return "\n".join(f"{first:24}" + "".join(f"{n:>10}" for n in rest) for first, *rest in rows)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m euchre3.lab.starters", description=__doc__)
    parser.add_argument("--games", type=whole_number(1), default=150, help="of each game")
    parser.add_argument("--each", type=whole_number(1, 12), default=5, help="on an idea")
    parser.add_argument("--tries", type=whole_number(1), default=200, help="searches for an idea")
    parser.add_argument("--seed", type=whole_number(0, 2**64), default=0)
    parser.add_argument("--out", type=Path, default=FILE, metavar="FILE")
    args = parser.parse_args(arguments)
    if not args.out.parent.is_dir() or args.out.is_dir():
        parser.error(f"--out must name a file in a folder that exists, not {args.out}")
    found = find(args.games, args.each, args.tries, args.seed)
    args.out.write_bytes("".join(" ".join(starter) + "\n" for starter in found).encode("ascii"))
    print(table(found))
    if missing := [i.value for i in Idea if all(starter.idea != i.value for starter in found)]:
        sys.exit(f"None was found on {', '.join(missing)}. Try more --games and --tries.")


if __name__ == "__main__":
    main()
