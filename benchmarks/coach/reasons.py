"""Puts the coach's reasons for decisions from whole games before the judge."""

import argparse
from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.coach.hands import is_open, rules_of
from benchmarks.coach.judge import Fault, faults, is_reversed
from benchmarks.coach.tally import run, share
from euchre3.coach.advice import explained, searched
from euchre3.coach.reasons.facts import Reason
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
    is_clear: bool
    """This says whether there is a rival, and it is worse beyond the noise."""
    has_cause: bool
    has_idea: bool
    reversed: bool | None
    """By the fresh search, if there was one."""


def drawn(games: Sequence[str], seed: int, number: int, *, ruthless: bool) -> list[Decision]:
    """Draw decisions with the points still open, from one game among bots of mixed levels."""
    rng, rules = Random(f"reasons {seed} {number}"), rules_of(games, number)
    levels = [*rng.sample(["beginner", "casual", "strong"], 3), "casual"][: len(rules.seats)]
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


def is_clear(reason: Reason) -> bool:
    return reason.rival is not None and not reason.close


def judged(decision: Decision, budget: int, *, afresh: bool) -> list[Judged]:
    """Judge the hint's reason, and the review's if it is another."""
    view, made = decision.view, decision.move
    search = partial(searched, view, budget=budget, ruthless=decision.ruthless)
    options = finish(search(made, seed=0))
    advice = finish(explained(view, options))
    reasons = dict.fromkeys((advice.reason, advice.reason_against(made)))
    moves = [option.move for option in options]
    again = finish(search(*moves, seed=1)) if afresh and any(map(is_clear, reasons)) else None
    return [
        Judged(
            view.board.rules.title,
            f"{situation(view)}: {move_label(view, reason.move)}. {word_reason(reason)}",
            frozenset(faults(reason, options, str(word_reason(reason)))),
            is_clear(reason),
            bool(reason.cause or reason.flaw),
            reason.idea is not None,
            is_reversed(reason, again) if again and is_clear(reason) else None,
        )
        for reason in reasons
    ]


def one_game(args: argparse.Namespace, number: int) -> list[list[Judged]]:
    found = drawn(args.games, args.seed, number, ruthless=number % RUTHLESS_EVERY == 1)
    return [judged(each, args.budget, afresh=not n) for n, each in enumerate(found)]


def reasons(args: argparse.Namespace) -> None:
    games = run(partial(one_game, args), -(-args.decisions // PER_GAME), args.jobs)
    every = [each for game in games for decision in game for each in decision]
    clear = [each for each in every if each.is_clear]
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
