"""Compares the stated chance that the bid is made with what then happened."""

import argparse
from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from benchmarks.coach.hands import MOST_DECISIONS, rules_of, turns
from benchmarks.coach.tally import run, share
from euchre3.coach.advice import advise
from euchre3.coach.work import finish
from euchre3.engine.scoring import outcome_of, tricks_to_make
from euchre3.engine.view import View

BINS, RESAMPLES = 10, 400


class Forecast(NamedTuple):
    stated: float
    made: bool


def forecast(args: argparse.Namespace, number: int) -> Forecast:
    """Return a hint's chance that the bid is made after the move played, and whether it was."""
    rng, rules = Random(f"calibration {args.seed} {number}"), rules_of(args.games, number)
    while True:
        # The place is drawn first: a draw among the hand's decisions would depend on how it ended.
        place, played = rng.randrange(MOST_DECISIONS), list(turns(rng, rules, args.level))
        choices = [(view, move) for _, view, move in played if is_undecided(view)]
        if place < len(choices):
            break
    (view, move), (last, _, last_move) = choices[place], played[-1]
    end = last.play(last_move).board
    made = outcome_of(end.rules, end.contract, end.maker_tricks).made
    return Forecast(finish(advise(view, move)).option(move).made, made)


def is_undecided(view: View) -> bool:
    """Return whether there is a choice, and the tricks so far haven't made or lost the bid."""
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
    forecasts = run(partial(forecast, args), args.hands, args.jobs)
    print(f"Calibration: one decision from each of {args.hands:,} hands of {args.level} bots")
    for place, some in enumerate(binned(forecasts)):
        if some:
            stated, made = fmean(each.stated for each in some), sum(each.made for each in some)
            span = f"{place / BINS:.0%} to {(place + 1) / BINS:.0%}"
            print(f"  {span:>11}: stated {stated:.1%}, made {share(made, len(some))}")
    for place, game in enumerate(args.games):
        if own := forecasts[place :: len(args.games)]:
            print(f"  {game}: calibration error {calibration_error(own):.1%} in {len(own):,} hands")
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
