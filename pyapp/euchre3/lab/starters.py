"""Finds Practice's starters for one game: on each idea, positions with one clearly best move."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from tqdm import tqdm

from euchre3.ai import make_bot
from euchre3.ai.bots.casual import best_opposing_score
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.coach.advice import Advice, advise
from euchre3.coach.drills import solution
from euchre3.coach.habits import is_foolish
from euchre3.coach.ideas import Idea
from euchre3.coach.reasons.measures import strength_of
from euchre3.coach.review import MISTAKE_AT, decisions
from euchre3.coach.work import finish
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK
from euchre3.engine.hand import Hand
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.engine.view import View
from euchre3.features.practice.drills import Drill, position_text
from euchre3.features.practice.starters import FILE, Starter, starters
from euchre3.lab.arena import play_game
from euchre3.lab.flags import file_to_write, whole_number

SURE = 3
"""The best move must beat each other by as much as makes a mistake, and by so many errors."""
GLANCE = 400
"""A search with this budget sorts positions by idea, before the one that Practice marks by."""
CLEAR, OBVIOUS = 0.08, 0.3
"""The network's best move must lead by the first. Leads past the second are dull to solve."""
TIGHT_SPOTS = 80


def positions(game: str, seed: int, number: int) -> Iterator[View]:
    """Yield the decisions of one game, and poor hands to bid at a score that seldom comes up."""
    rules, rng = Rules(game), Random(f"{seed} {number} bids")
    # The bots' own play leaves few chances to punish a poor bid, so one seat plays as people do.
    levels = [*("strong" for _ in rules.seats[1:]), "casual"]
    for hand in play_game(rules, levels, seed, number).hands:
        yield from (each.view for seat in rules.seats for each in decisions(hand, 1, seat))
    for _ in range(TIGHT_SPOTS if rules.dummy or rules.seating.has_partners else 0):
        # A march or a loner would win an opponent the game, and a euchre wouldn't.
        own = rules.target - 1 if rules.seating.has_partners else rng.randint(3, 6)
        team = rules.seating.team_of(0)
        scores = [own if seat in team else rules.target - 3 for seat in rules.seats]
        view = Hand.deal(rules, rules.seats[-1], rng.sample(DECK, len(DECK)), scores).view(0)
        if _is_a_tight_spot(view):
            yield view


def _is_a_tight_spot(view: View) -> bool:
    """Return whether the seat has no jack or ace, and an opponent needs just three points."""
    is_poor = not any(card[0] in "JA" for card in view.cards)
    return is_poor and best_opposing_score(view) == view.board.rules.target - 3


def prospects(game: str, seed: int, number: int) -> Iterator[tuple[View, float]]:
    """Yield each position in which the network has a clear best move, with that move's lead."""
    for view in positions(game, seed, number):
        encoded = EncodedView(view)
        # Of the ways to bury only a few are searched, so none is known to be the one best.
        if encoded.settled or view.board.phase is Phase.BURY:
            continue
        values = encoded.values()
        moves = (move for move in values if not (move.alone and is_foolish(view, move)))
        best, *rest = sorted(moves, key=values.__getitem__, reverse=True)
        lead = values[best] - values[rest[0]] if rest else 0
        if lead >= CLEAR and lead * encoded.unit >= MISTAKE_AT:
            yield view, lead


def has_one_best_move(advice: Advice, sure: float = SURE) -> bool:
    """Return whether one move is clearly best. Touching cards of a suit count as one move."""
    encoded = EncodedView(advice.view)
    best = encoded.standing_for(advice.best.move)
    rivals = [each.move for each in advice.options if encoded.standing_for(each.move) != best]
    # A hopeless call loses no more if it is made alone, but that is never marked right.
    gaps = (
        advice.shortfall(move) for move in rivals if not (move.alone and move in advice.foolish)
    )
    return bool(rivals) and all(gap >= max(MISTAKE_AT, sure * error) for gap, error in gaps)


def idea_taught(advice: Advice, sure: float = SURE) -> Idea | None:
    """Return the advice's idea, if the search and the network agree on one best move."""
    encoded, natural = EncodedView(advice.view), make_bot("strong").choose(advice.view)
    agree = encoded.standing_for(advice.best.move) == encoded.standing_for(natural)
    return advice.reason.idea if agree and has_one_best_move(advice, sure) else None


def likely_idea(view: View) -> Idea | None:
    """Return the idea that the position seems to teach, at a glance."""
    call = make_bot("strong").choose(view).suit
    is_hopeless = call and strength_of(view.cards, call).trumps <= 1 and view.seat != view.dealer
    if is_hopeless and view.board.rules.dummy and _is_a_tight_spot(view):
        return Idea.SACRIFICE  # Among three, that gains too little for a glance to see.
    return idea_taught(finish(advise(view, budget=GLANCE)), sure=0)


def find(
    game: str, old: Sequence[Starter], *, games: int, each: int, tries: int, seed: int
) -> list[Starter]:
    """Find up to `each` starters on an idea. The old are tried first, as players have met them.

    They are shuffled, but those that rules of thumb can solve come first.
    """
    numbers = tqdm(range(games), "Playing", leave=False, disable=None)
    leads = {view: lead for number in numbers for view, lead in prospects(game, seed, number)}
    pool = sorted(leads, key=lambda view: -min(leads[view], OBVIOUS))
    likely = {view: likely_idea(view) for view in tqdm(pool, "Sorting", leave=False, disable=None)}
    found: list[tuple[View, Idea]] = []
    for idea in tqdm(Idea, "Searching", leave=False, disable=None):
        met = [Drill(one.position, one.idea).view() for one in old if one.idea == idea.value]
        views = dict.fromkeys([*met, *(view for view in pool if likely[view] is idea)][:tries])
        good = ((view, idea) for view in views if idea_taught(finish(solution(view))) is idea)
        found += islice(good, each)
    Random(seed).shuffle(found)
    found.sort(
        key=lambda one: make_bot("casual").choose(one[0]) != make_bot("strong").choose(one[0])
    )
    return [Starter(idea.value, game, position_text(view)) for view, idea in found]


def table(found: Sequence[Starter]) -> str:
    counts = Counter((starter.idea, starter.game) for starter in found)
    rows = [
        ("", *GAMES),
        *((i.value, *(counts[i.value, g] for g in GAMES)) for i in Idea),
    ]
    return "\n".join(f"{first:24}" + "".join(f"{n:>11}" for n in rest) for first, *rest in rows)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m euchre3.lab.starters", description=__doc__)
    parser.add_argument("game", choices=GAMES, help="the other games' starters are kept")
    parser.add_argument("--games", type=whole_number(1), default=80, help="to look through")
    parser.add_argument("--each", type=whole_number(1, 12), default=3, help="on an idea")
    parser.add_argument("--tries", type=whole_number(1), default=30, help="searches for an idea")
    parser.add_argument("--seed", type=whole_number(0, 2**64), default=0)
    parser.add_argument("--out", type=file_to_write, default=FILE, metavar="FILE")
    args = parser.parse_args(arguments)
    old = [starter for starter in starters() if starter.game == args.game]
    found = [starter for starter in starters() if starter.game != args.game]
    found += find(
        args.game, old, games=args.games, each=args.each, tries=args.tries, seed=args.seed
    )
    args.out.write_bytes("".join(" ".join(starter) + "\n" for starter in found).encode("ascii"))
    print(table(found))
    if missing := [i.value for i in Idea if all(starter.idea != i.value for starter in found)]:
        print(f"No game has one on {', '.join(missing)}. Try more --games and --tries.")


if __name__ == "__main__":
    main()
