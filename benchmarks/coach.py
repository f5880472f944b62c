"""Whether the coach is right: python -m benchmarks.coach [PART ...]

calibration  the stated chance that the bid is made, against what then happened
mistakes     how many of the moves that a review calls mistakes are not
blunders     how many planted blunders that really cost a review catches

The last two are judged by a search with another seed and 20 times the review's largest budget.
Hands alternate between the games, under the usual rules, at a random score. docs/coach.md has more.
"""

import argparse
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple, TypeVar

from tqdm import tqdm

from euchre3 import Hand, Rules, make_bot
from euchre3.ai import LEVELS
from euchre3.ai.neural.encoded_view import EncodedView
from euchre3.ai.search.evaluate import evaluate
from euchre3.coach.advice import NEGLIGIBLE, advise
from euchre3.coach.review import CLOSE_LOOK, MISTAKE_AT, Decision, Verdict, judge
from euchre3.coach.work import finish
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK, POWER, SUIT_UNDER, in_deck_order, left_bower, right_bower
from euchre3.engine.moves import PASS, Action, Move
from euchre3.engine.outcome import outcome_of, tricks_to_make
from euchre3.engine.variants import VARIANTS
from euchre3.engine.view import View
from euchre3.lab.arena import Z, in_parallel
from euchre3.lab.flags import whole_number

T = TypeVar("T")

MOST_DECISIONS = 20
"""More than almost any hand has."""
BINS, RESAMPLES = 10, 400


def turns(rng: Random, number: int, level: str) -> Iterator[tuple[Hand, View, Move]]:
    """Each move of a fresh hand between three bots."""
    rules, bot = Rules(list(VARIANTS)[number % 2]), make_bot(level, rng.getrandbits(32))
    scores = [rng.randrange(rules.target) for _ in range(3)]
    hand = Hand.deal(rules, rng.randrange(3), rng.sample(DECK, len(DECK)), scores)
    while hand.to_act is not None:
        view = hand.view(hand.to_act)
        move = bot.choose(view)
        yield hand, view, move
        hand = hand.play(move)


def is_open(view: View) -> bool:
    """Whether there is a choice, and the hand's points could still depend on it."""
    return len(view.legal_moves()) > 1 and not EncodedView(view).settled


def share(hits: int, trials: int) -> str:
    """With Wilson's 95% interval."""
    if not trials:
        return "none to count"
    centre = (hits + Z * Z / 2) / (trials + Z * Z)
    margin = Z * sqrt(hits * (trials - hits) / trials + Z * Z / 4) / (trials + Z * Z)
    low, high = max(0, centre - margin), centre + margin
    return f"{hits} of {trials}, {hits / trials:.1%} ({low:.1%} to {high:.1%})"


def run(job: Callable[[int], T], size: int, jobs: int) -> list[T]:
    return list(tqdm(in_parallel(job, size, jobs), total=size, leave=False, disable=None))


class Forecast(NamedTuple):
    stated: float
    made: bool


def forecast(seed: int, level: str, number: int) -> Forecast:
    """A hint's chance that the bid is made after the move then played, and whether it was."""
    rng = Random(f"calibration {seed} {number}")
    while True:
        # The place is drawn first: a draw among the hand's decisions would depend on how it ended.
        place, played = rng.randrange(MOST_DECISIONS), list(turns(rng, number, level))
        choices = [(view, move) for _, view, move in played if is_undecided(view)]
        if place < len(choices):
            break
    (view, move), (last, _, last_move) = choices[place], played[-1]
    end = last.play(last_move).board
    made = outcome_of(end.rules, end.contract, end.maker_tricks).made
    return Forecast(finish(advise(view, move)).option(move).made, made)


def is_undecided(view: View) -> bool:
    """Whether there is a choice, and the tricks so far haven't made or lost the bid."""
    board = view.board
    if board.contract:
        wanted = tricks_to_make(board.rules, board.contract) - board.maker_tricks
        if not 0 < wanted <= 5 - len(board.tricks):
            return False
    return len(view.legal_moves()) > 1


def binned(forecasts: Sequence[Forecast]) -> list[list[Forecast]]:
    bins: list[list[Forecast]] = [[] for _ in range(BINS)]
    for each in forecasts:
        bins[min(BINS - 1, int(BINS * each.stated))].append(each)
    return bins


def calibration_error(forecasts: Sequence[Forecast]) -> float:
    gaps = (abs(sum(stated - made for stated, made in some)) for some in binned(forecasts))
    return sum(gaps) / len(forecasts)


def brier(forecasts: Sequence[Forecast]) -> float:
    return fmean((stated - made) ** 2 for stated, made in forecasts)


def base_brier(forecasts: Sequence[Forecast]) -> float:
    rate = fmean(made for _, made in forecasts)
    return rate * (1 - rate)


def calibration(args: argparse.Namespace) -> None:
    forecasts = run(partial(forecast, args.seed, args.level), args.hands, args.jobs)
    print(f"Calibration: one decision from each of {args.hands:,} hands of {args.level} bots")
    for place, some in enumerate(binned(forecasts)):
        if some:
            stated, made = fmean(each.stated for each in some), sum(each.made for each in some)
            span = f"{place / BINS:.0%} to {(place + 1) / BINS:.0%}"
            print(f"  {span:>11}: stated {stated:.1%}, made {share(made, len(some))}")
    rng = Random(args.seed)
    resamples = [rng.choices(forecasts, k=len(forecasts)) for _ in range(RESAMPLES)]
    for name, measure, form in (
        ("count-weighted calibration error", calibration_error, ".1%"),
        ("Brier score", brier, ".3f"),
        ("Brier score of the base rate", base_brier, ".3f"),
    ):
        low, *_, high = quantiles(map(measure, resamples), n=40)
        print(f"  {name}: {measure(forecasts):{form}} ({low:{form}} to {high:{form}})")
    by_chance = fmean(
        calibration_error([Forecast(stated, rng.random() < stated) for stated, _ in forecasts])
        for _ in range(RESAMPLES)
    )
    print(f"  calibration error of perfect forecasts, by luck alone: {by_chance:.1%}")


def true_cost(verdict: Verdict, times: int, rng: Random) -> float:
    """How much less often the move wins the game than the best, by the independent search."""
    view, move = verdict.decision.view, verdict.decision.move
    seed = 2**32 + rng.getrandbits(32)  # The coach's own seeds are small.
    *_, estimates = evaluate(view, seed, times * CLOSE_LOOK, (move, verdict.advice.best.move))
    return estimates[0].win - next(each.win for each in estimates if each.move == move)


def called_mistake(seed: int, times: int, number: int) -> tuple[int, float]:
    """How many decisions were reviewed to find a mistake, and what it really cost."""
    rng, reviewed = Random(f"mistakes {seed} {number}"), 0
    level = ("beginner", "casual")[number // 2 % 2]
    while True:
        choices = [(view, move) for _, view, move in turns(rng, number, level) if is_open(view)]
        # One in so many from each hand, so that early and late decisions are found alike.
        if (place := rng.randrange(MOST_DECISIONS)) < len(choices):
            verdict = finish(judge(Decision(1, 0, *choices[place])))
            reviewed += 1
            if verdict.is_mistake:
                return reviewed, true_cost(verdict, times, rng)


def mistakes(args: argparse.Namespace) -> None:
    found = run(partial(called_mistake, args.seed, args.times), args.mistakes, args.jobs)
    reviewed, costs = zip(*found, strict=True)
    print(
        f"Mistakes: {len(costs)} called in {sum(reviewed):,} decisions of beginner and casual "
        f"bots, judged with {args.times} times the budget"
    )
    for name, least in (("not mistakes", MISTAKE_AT), ("of no real cost", NEGLIGIBLE)):
        wrong = sum(cost < least for cost in costs)
        print(f"  {name} (under {100 * least:g} in 100 games): {share(wrong, len(costs))}")


def trump_partners_winner(view: View) -> Move | None:
    """Last to play to partner's trick, with a plain card to throw: the lowest trump."""
    board, trick = view.board, view.board.trick
    if len(trick.cards) != 2 or board.called.maker in (view.seat, trick.winner):
        return None
    trump, legal = board.called.trump, view.legal_moves()
    trumps = [move for move in legal if SUIT_UNDER[trump][move.card] == trump]
    if SUIT_UNDER[trump][trick.winning_card] == trump or len(trumps) == len(legal):
        return None
    return min(trumps, key=lambda move: POWER[trump][move.card], default=None)


def bury_the_right_bower(view: View) -> Move | None:
    """The casual bot's burial, with the right bower in place of its best card."""
    if view.board.phase is not Phase.BURY:
        return None
    trump = view.board.called.trump
    if right_bower(trump) not in view.cards:
        return None
    usual = sorted(make_bot("casual").choose(view).cards, key=POWER[trump].__getitem__)
    return Move(Action.BURY, in_deck_order((*usual[:4], right_bower(trump))))


def pass_a_sure_march(view: View) -> Move | None:
    """Passing with the five top trumps."""
    legal = view.legal_moves()
    return PASS if PASS in legal and any(_sweeps(view, m.suit) for m in legal if m.suit) else None


def _sweeps(view: View, trump: str) -> bool:
    return set(view.cards) == _top_five(trump)


def _top_five(trump: str) -> set[str]:
    return {right_bower(trump), left_bower(trump), *(rank + trump for rank in "AKQ")}


def bids_with_top_trumps(rng: Random, number: int) -> Iterator[View]:
    """Such hands are too rare to wait for, so one is dealt. Those before it keep and pass."""
    rules, seat = Rules(list(VARIANTS)[number % 2]), rng.randrange(3)
    top = in_deck_order(_top_five(rng.choice("CDHS")))
    deck = rng.sample([card for card in DECK if card not in top], len(DECK) - 5)
    deck[5 * seat : 5 * seat] = top
    hand = Hand.deal(rules, rng.randrange(3), deck, [rng.randrange(rules.target) for _ in range(3)])
    while hand.to_act is not None:
        yield hand.view(hand.to_act)
        hand = hand.play("keep" if hand.board.phase is Phase.EXCHANGE else "pass")


PLANTS = {
    "trumping partner's winner": trump_partners_winner,
    "burying the right bower": bury_the_right_bower,
    "passing a sure march": pass_a_sure_march,
}


class Planted(NamedTuple):
    kind: str
    marked: bool
    """Whether the review says that it cost something, and shows a better move."""
    called_mistake: bool
    cost: float


def planted(seed: int, times: int, number: int) -> Planted:
    rng = Random(f"blunders {seed} {number}")
    kind, plant = list(PLANTS.items())[number % len(PLANTS)]
    while True:
        game = 0 if plant is bury_the_right_bower else number  # Only Cutthroat has a dummy.
        views = (
            bids_with_top_trumps(rng, game)
            if plant is pass_a_sure_march
            else (view for _, view, _ in turns(rng, game, "strong"))
        )
        if chances := [(v, move) for v in views if (move := plant(v)) and is_open(v)]:
            break
    verdict = finish(judge(Decision(1, 0, *rng.choice(chances))))
    return Planted(kind, verdict.cost > 0, verdict.is_mistake, true_cost(verdict, times, rng))


def blunders(args: argparse.Namespace) -> None:
    every = run(partial(planted, args.seed, args.times), args.blunders, args.jobs)
    costly = [each for each in every if each.cost >= MISTAKE_AT]
    print(
        f"Blunders: {len(every)} planted, of which {len(costly)} cost {100 * MISTAKE_AT:g} in 100 "
        f"games or more, judged with {args.times} times the budget"
    )
    for kind, size in Counter(each.kind for each in every).items():
        caught = [each.marked for each in costly if each.kind == kind]
        print(f"  {kind}: {size} planted, {len(caught)} costly, {sum(caught)} caught")
    marked, called = sum(e.marked for e in costly), sum(e.called_mistake for e in costly)
    print(f"  caught (graded a slip or worse): {share(marked, len(costly))}")
    print(f"  graded a mistake or worse: {share(called, len(costly))}")


PARTS = {"calibration": calibration, "mistakes": mistakes, "blunders": blunders}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="default: all three")
    for flag, least, default, what in (
        ("--hands", 2, 2000, "for calibration"),
        ("--mistakes", 1, 30, "to find and judge"),
        ("--blunders", 1, 120, "to plant and judge"),
        ("--times", 1, 20, "the judge's budget, as a multiple of the review's"),
        ("--seed", 0, 0, "for the deals and the judge"),
        ("--jobs", 1, os.cpu_count() or 1, "processes; the results don't depend on it"),
    ):
        words = f"{what} (default: {default})"
        parser.add_argument(flag, type=whole_number(least), default=default, help=words)
    parser.add_argument(
        "--level", choices=LEVELS, default="strong", help="who plays the hands for calibration"
    )
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"a part is one of {', '.join(PARTS)}, not {min(unknown)!r}")
    for part in args.parts or PARTS:
        PARTS[part](args)


if __name__ == "__main__":
    main()
