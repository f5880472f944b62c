"""Prints hints as a player reads them, each under its position, for a reader to judge."""

import argparse
from collections.abc import Iterator
from functools import partial

from benchmarks.coach.reasons import PER_GAME, drawn
from benchmarks.coach.tally import run
from euchre3.coach.advice import Advice, advise
from euchre3.coach.work import finish
from euchre3.engine.cards import SUIT_NAMES, sorted_hand
from euchre3.engine.phrase import card_signs, joined, say
from euchre3.engine.view import View
from euchre3.words.ideas import IDEA_NAMES
from euchre3.words.moves import move_label
from euchre3.words.reasons import word_reason
from euchre3.words.story import story, trick_told
from euchre3.words.voice import Voice

_NAMES = {2: ("Opponent",), 3: ("Left", "Right"), 4: ("Left", "Partner", "Right")}
"""These name the other seats, clockwise from the advised one, by the number of seats."""


def _voice(view: View) -> Voice:
    seating = view.board.seating
    names = ("You", *_NAMES[len(seating.seats)])
    by_seat = (names[seating.places_from(view.seat, seat)] for seat in seating.seats)
    return Voice(tuple(map(say, by_seat)), view.seat)


def told(advice: Advice) -> Iterator[str]:
    """Yield the lines of one hint: what the seat knows, and then what the coach says."""
    view, board, voice = advice.view, advice.view.board, _voice(advice.view)
    rules, scores = board.rules, voice.scoreline(board.scores)
    yield f"{rules.title}, to {rules.target}. {scores}. {voice.name(board.dealer)} dealt."
    yield str(story(view, voice, upcard_shown=False))
    yield from (f"Trick {n}: {trick_told(each, voice)}" for n, each in enumerate(board.tricks, 1))
    plays = board.history[len(board.history) - len(board.trick.cards) :]
    yield str(joined(voice.tell(board, turn) for turn in plays))
    trump = f"{SUIT_NAMES[board.trump].title()} are trump. " if board.trump else ""
    yield f"{trump}You hold {card_signs(sorted_hand(view.cards, board.trump))}."
    reason = advice.reason
    idea = f" (The idea: {IDEA_NAMES[reason.idea]})" if reason.idea else ""
    yield f"HINT: {move_label(view, reason.move)}. {word_reason(reason, voice.names)}{idea}"


def _of_one_game(args: argparse.Namespace, number: int) -> list[str]:
    found = (
        finish(advise(each.view, budget=args.budget, ruthless=each.ruthless))
        for each in drawn(args.games, args.seed, number, ruthless=False)
    )
    return ["\n  ".join(filter(None, told(advice))) for advice in found]


def hints(args: argparse.Namespace) -> None:
    games = run(partial(_of_one_game, args), -(-args.decisions // PER_GAME), args.jobs)
    every = [hint for game in games for hint in game][: args.decisions]
    print("\n\n".join(f"{number}. {hint}" for number, hint in enumerate(every, 1)))
