"""Puts the coach's reasons for decisions from whole games before the judge."""

import argparse
from collections import Counter
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.coach.hands import GAME_NAMES, is_open
from benchmarks.coach.judge import Fault, faults, is_reversed
from benchmarks.coach.tally import run, share
from euchre3 import Rules
from euchre3.coach.advice import explained, searched
from euchre3.coach.review import Decision, decisions
from euchre3.coach.work import finish
from euchre3.lab.arena import play_game
from euchre3.words.moves import move_label, situation
from euchre3.words.reasons import word_reason

PER_GAME = 10
"""Decisions drawn from each game. The first is also searched again, on fresh deals."""
RUTHLESS_EVERY = 4
"""One game in so many is at a ruthless table."""


class Judged(NamedTuple):
    game: str
    told: str
    faults: frozenset[Fault]
    close: bool
    has_cause: bool
    has_idea: bool
    reversed: bool | None
    """By the fresh search, if there was one."""


def drawn(seed: int, number: int) -> list[Decision]:
    """Draw decisions with the points still open, from one game among bots of mixed levels."""
    rng, rules = Random(f"reasons {seed} {number}"), Rules(GAME_NAMES[number % len(GAME_NAMES)])
    levels, ruthless = (
        rng.sample(["beginner", "casual", "strong"], len(rules.seats)),
        number % RUTHLESS_EVERY == 1,
    )
    hands = play_game(rules, levels, seed, number, ruthless).hands
    every = [
        each
        for hand in hands
        for seat in rules.seats
        for each in decisions(hand, 1, seat, ruthless)
    ]
    rng.shuffle(every)
    open_ones = (each for each in every if is_open(each.view))
    return [each for each, _ in zip(open_ones, range(PER_GAME), strict=False)]


def judged(decision: Decision, budget: int, *, afresh: bool) -> list[Judged]:
    """Judge the hint's reason, and the review's if it is another."""
    view, made = decision.view, decision.move
    search = partial(searched, view, budget=budget, ruthless=decision.ruthless)
    options = finish(search(made, seed=0))
    advice = finish(explained(view, options))
    reasons = dict.fromkeys((advice.reason, advice.reason_against(made)))
    moves = [option.move for option in options]
    again = (
        finish(search(*moves, seed=1))
        if afresh and not all(each.close for each in reasons)
        else None
    )
    return [
        Judged(
            view.board.rules.title,
            f"{situation(view)}: {move_label(view, reason.move)}. {word_reason(reason)}",
            frozenset(faults(reason, options, str(word_reason(reason)))),
            reason.close,
            bool(reason.cause or reason.flaw),
            reason.idea is not None,
            None if again is None or reason.close else is_reversed(reason, again),
        )
        for reason in reasons
    ]


def one_game(seed: int, budget: int, number: int) -> list[list[Judged]]:
    return [judged(each, budget, afresh=not n) for n, each in enumerate(drawn(seed, number))]


def reasons(args: argparse.Namespace) -> None:
    games = run(
        partial(one_game, args.seed, args.budget), -(-args.decisions // PER_GAME), args.jobs
    )
    every = [each for game in games for decision in game for each in decision]
    clear = [each for each in every if not each.close]
    by_game = ", ".join(f"{n:,} in {game}" for game, n in Counter(e.game for e in every).items())
    print(f"Reasons: {len(every):,} for {sum(map(len, games)):,} decisions ({by_game})")
    for fault in Fault:
        faulty = [each for each in every if fault in each.faults]
        print(f"  {fault.value}: {share(len(faulty), len(every))}")
        for each in faulty:
            print(f"    {each.game}, {each.told}")
    rechecked = [each.reversed for each in clear if each.reversed is not None]
    print("  Where the two moves differ beyond the noise:")
    print(
        f"    no reason but the figures: {share(sum(not e.has_cause for e in clear), len(clear))}"
    )
    print(f"    an idea is named: {share(sum(e.has_idea for e in clear), len(clear))}")
    print(f"    a fresh search reverses a claim: {share(sum(rechecked), len(rechecked))}")
