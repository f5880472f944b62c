"""Checks whether a review's mistakes are mistakes, and whether it catches planted blunders."""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.coach.hands import MOST_DECISIONS, any_scores, is_open, rules_of, turns
from benchmarks.coach.tally import run, share
from euchre3 import Hand, Rules, make_bot
from euchre3.ai.search.evaluate import evaluate
from euchre3.coach.advice import NEGLIGIBLE, Advice
from euchre3.coach.reasons.measures import partner_of, still_to_play
from euchre3.coach.review import CLOSE_LOOK, MISTAKE_AT, Decision, Verdict, judge
from euchre3.coach.work import finish
from euchre3.engine.board import Phase
from euchre3.engine.cards import DECK, POWER, SUIT_UNDER, in_deck_order, left_bower, right_bower
from euchre3.engine.moves import KEEP, PASS, Action, Move
from euchre3.engine.view import View


def true_cost(verdict: Verdict, times: int, rng: Random) -> float:
    """Return how much less often the move wins than the best, by an independent search."""
    view, move = verdict.decision.view, verdict.decision.move
    seed = 2**32 + rng.getrandbits(32)  # The coach's own seeds are small.
    *_, estimates = evaluate(view, seed, times * CLOSE_LOOK, (move, verdict.advice.best.move))
    return Advice(view, estimates).shortfall(move)[0]


def called_mistake(args: argparse.Namespace, number: int) -> tuple[int, float]:
    """Return how many decisions were reviewed to find a mistake, and what it really cost."""
    rng, reviewed = Random(f"mistakes {args.seed} {number}"), 0
    rules, level = (
        rules_of(args.games, number),
        ("beginner", "casual")[number // len(args.games) % 2],
    )
    while True:
        choices = [(view, move) for _, view, move in turns(rng, rules, level) if is_open(view)]
        # One in so many from each hand, so that early and late decisions are found alike.
        if (place := rng.randrange(MOST_DECISIONS)) < len(choices):
            verdict = finish(judge(Decision(1, 0, *choices[place])))
            reviewed += 1
            if verdict.grade.is_mistake:
                return reviewed, true_cost(verdict, args.times, rng)


def mistakes(args: argparse.Namespace) -> None:
    found = run(partial(called_mistake, args), args.mistakes, args.jobs)
    reviewed, costs = zip(*found, strict=True)
    print(
        f"Mistakes: {len(costs)} called in {sum(reviewed):,} decisions of beginner and casual "
        f"bots, judged with {args.times} times the budget"
    )
    for name, least in (("not mistakes", MISTAKE_AT), ("of no real cost", NEGLIGIBLE)):
        wrong = sum(cost < least for cost in costs)
        print(f"  {name} (under {100 * least:g} in 100 games): {share(wrong, len(costs))}")


def trump_partners_winner(view: View) -> Move | None:
    """Play the lowest trump, if last to play to partner's trick with a plain card to throw."""
    board, trick = view.board, view.board.trick
    if not trick.cards or still_to_play(view) or trick.winner != partner_of(view):
        return None
    trump, legal = board.called.trump, view.legal_moves()
    trumps = [move for move in legal if SUIT_UNDER[trump][move.card] == trump]
    if SUIT_UNDER[trump][trick.winning_card] == trump or len(trumps) == len(legal):
        return None
    return min(trumps, key=lambda move: POWER[trump][move.card], default=None)


def bury_the_right_bower(view: View) -> Move | None:
    """Bury as the casual bot does, but with the right bower in place of its best card."""
    if view.board.phase is not Phase.BURY:
        return None
    trump = view.board.called.trump
    if right_bower(trump) not in view.cards:
        return None
    usual = sorted(make_bot("casual").choose(view).cards, key=POWER[trump].__getitem__)
    return Move(Action.BURY, in_deck_order((*usual[:4], right_bower(trump))))


def pass_a_sure_march(view: View) -> Move | None:
    """Pass, if the hand has the five top trump."""
    legal = view.legal_moves()
    return PASS if PASS in legal and any(_sweeps(view, m.suit) for m in legal if m.suit) else None


def _sweeps(view: View, trump: str) -> bool:
    return set(view.cards) == _top_five(trump)


def _top_five(trump: str) -> set[str]:
    return {right_bower(trump), left_bower(trump), *(rank + trump for rank in "AKQ")}


def bids_with_top_trumps(rng: Random, rules: Rules) -> Iterator[View]:
    """Deal a seat the five top trump, and yield the Views while everyone keeps and passes."""
    seat = rng.choice(rules.seats)
    top = in_deck_order(_top_five(rng.choice("CDHS")))
    deck = rng.sample([card for card in DECK if card not in top], len(DECK) - 5)
    deck[5 * seat : 5 * seat] = top
    hand = Hand.deal(rules, rng.choice(rules.seats), deck, any_scores(rng, rules))
    while hand.to_act is not None and (waits := {KEEP, PASS}.intersection(hand.legal_moves())):
        yield hand.view(hand.to_act)
        hand = hand.play(waits.pop())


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


def plants_in(rules: Rules) -> list[str]:
    """Return the kinds of blunder that this game has room for."""
    possible = (len(rules.seats) > 2, rules.dummy, True)
    return [kind for kind, fits in zip(PLANTS, possible, strict=True) if fits]


def planted(args: argparse.Namespace, number: int) -> Planted:
    rng, rules = Random(f"blunders {args.seed} {number}"), rules_of(args.games, number)
    kinds = plants_in(rules)
    kind = kinds[number // len(args.games) % len(kinds)]
    plant = PLANTS[kind]
    while True:
        views = (
            bids_with_top_trumps(rng, rules)
            if plant is pass_a_sure_march
            else (view for _, view, _ in turns(rng, rules, "strong"))
        )
        if chances := [(v, move) for v in views if (move := plant(v)) and is_open(v)]:
            break
    verdict = finish(judge(Decision(1, 0, *rng.choice(chances))))
    return Planted(
        kind,
        not verdict.grade.is_good,
        verdict.grade.is_mistake,
        true_cost(verdict, args.times, rng),
    )


def blunders(args: argparse.Namespace) -> None:
    every = run(partial(planted, args), args.blunders, args.jobs)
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
