"""Writes what `euchre3 review` prints: a whole game's review, as JSON data or as text."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from euchre3.ai.search.evaluate import Estimate
from euchre3.coach import review
from euchre3.coach.advice import Advice
from euchre3.coach.luck import coachs_game, luck_of
from euchre3.coach.marks import Mark, hand_marks
from euchre3.coach.own_side import own_chances
from euchre3.coach.report_card import MARKS, ReportCard, report_card
from euchre3.coach.review import Grade, Verdict
from euchre3.coach.work import finish
from euchre3.engine.game import Game
from euchre3.engine.hand import Hand
from euchre3.engine.players import Player
from euchre3.engine.seating import Seat
from euchre3.engine.view import View
from euchre3.words import report_card as told
from euchre3.words.grades import comment, grades_summary
from euchre3.words.ideas import IDEA_NAMES
from euchre3.words.moves import move_label, percent, situation
from euchre3.words.reasons import word_reason

VERSION = 1


def _finished(game: Game) -> list[Hand]:
    if game.hands[0].points is None:
        raise ValueError("No hand of this game is finished, so there is nothing to review yet.")
    return [hand for hand in game.hands if hand.points is not None]


def _reviewed(
    game: Game, players: Sequence[Player], seat: Seat, *, every: bool
) -> tuple[list[Verdict], list[Grade], ReportCard]:
    """Return the seat's verdicts, the costliest first, then all its grades and its report card.

    Unless `every` verdict is wanted, a move that is good on its face has none.
    """
    hands, ruthless = _finished(game), players[0].ruthless
    made = [review.decisions(hand, n, seat, ruthless) for n, hand in enumerate(hands, 1)]
    verdicts = [
        finish(review.judge(decision))
        for decision in chain(*made)
        if every or finish(review.needs_search(decision))
    ]
    known = {verdict.decision: Mark.of(verdict) for verdict in verdicts}
    marks = [finish(hand_marks(decisions, known)) for decisions in made]
    lucks = [finish(luck_of(hand))[seat] for hand in hands]
    coach = None if game.winner is None else finish(coachs_game(game, players, seat))
    card = report_card(game, seat, marks, [hand.weighed for hand in marks], lucks, coach)
    verdicts.sort(key=lambda verdict: known[verdict.decision].costliest_first)
    return verdicts, [mark.grade for mark in known.values()], card


def _verdict_data(verdict: Verdict) -> dict[str, Any]:
    decision, advice, reason = verdict.decision, verdict.advice, verdict.reason
    return {
        "hand": decision.number,
        "step": decision.step,
        "move": str(decision.move),
        "grade": str(verdict.grade),
        "cost": round(verdict.cost, 4),
        "best": str(advice.best.move),
        "rival": reason.rival and str(reason.rival),
        "reason": str(word_reason(reason)),
        "idea": reason.idea and reason.idea.value,
        "options": options_data(advice),
    }


def options_data(advice: Advice) -> list[dict[str, Any]]:
    """Return each option's figures for the JSON output, which `euchre3 ask` prints too."""
    return [_option_data(advice.view, option) for option in advice.options]


def _option_data(view: View, option: Estimate) -> dict[str, Any]:
    names = ("win", "win_error", "points", "made", "march", "euchred")
    figures = {name: getattr(option, name) for name in names} | own_chances(view, option)
    return {"move": str(option.move)} | {name: round(value, 4) for name, value in figures.items()}


def as_data(game: Game, players: Sequence[Player], seat: Seat) -> dict[str, Any]:
    """Return the JSON output, whose keys docs/coach.md lists."""
    verdicts, _, card = _reviewed(game, players, seat, every=True)
    return {
        "version": VERSION,
        "game": game.rules.variant,
        "seat": seat,
        "scores": game.scores,
        "winner": game.winner,
        "accuracy": card.accuracy,
        "luck": card.luck,
        "coach_score": card.coach_score,
        "chances": [
            [round(chance, 4) for chance in row] for row in review.chances(_finished(game))
        ],
        "decisions": list(map(_verdict_data, verdicts)),
    }


def _card_lines(card: ReportCard, *, same_bots: bool) -> list[str]:
    levels = ", ".join(f"{level} {mark}" for level, mark in MARKS.items())
    accuracy = "" if card.accuracy is None else f"{card.accuracy} (bots: {levels}). "
    lines = [
        told.verdict(card),
        f"Your play: {accuracy}{told.play_line(card)}.",
        f"Your cards: {told.luck_word(card)} ({card.luck:+.1f} points).",
        told.coach_line(card, same_bots=same_bots),
        f"One to look at: hand {card.worst[0]}, which is first below." if card.worst else "",
    ]
    return [*filter(None, lines)]


def as_text(game: Game, players: Sequence[Player], seat: Seat) -> str:
    """Return the seat's report card, its costly decisions, and everyone's chances of winning."""
    verdicts, grades, card = _reviewed(game, players, seat, every=False)
    scores = "-".join(str(game.scores[team[0]]) for team in game.rules.seating.teams)
    same_bots = all(player.level for each, player in enumerate(players) if each != seat)
    heading = f"{game.rules.title}, {scores}. Seat {seat} made {grades_summary(grades)}"
    lines = [heading, "", *_card_lines(card, same_bots=same_bots), ""]
    for verdict in filter(lambda verdict: not verdict.grade.is_good, verdicts):
        number, _, view, move, _ = verdict.decision
        lines += [
            f"Hand {number}, {situation(view)}: {move_label(view, move)} ({verdict.grade})",
            f"  {comment(verdict.decision, Mark.of(verdict))}",
            f"  {word_reason(verdict.reason)}",
        ]
        if verdict.reason.idea:
            lines.append(f"  The idea: {IDEA_NAMES[verdict.reason.idea]}.")
    lines += ["", "Chance of winning " + "".join(f"  Seat {each}" for each in game.rules.seats)]
    for number, row in enumerate(review.chances(_finished(game))):
        when = f"after hand {number}" if number else "at the start"
        lines.append(f"{when:<18}" + "".join(f"{percent(chance):>8}" for chance in row))
    return "\n".join(lines)
