"""Writes what `euchre3 review` prints: a whole game's review, as JSON data or as text."""

from collections.abc import Sequence
from typing import Any

from euchre3.ai.search.evaluate import Estimate
from euchre3.coach import review
from euchre3.coach.advice import Advice
from euchre3.coach.own_side import own_chances
from euchre3.coach.review import Verdict
from euchre3.coach.work import finish
from euchre3.engine.game import Game
from euchre3.engine.seating import Seat
from euchre3.engine.view import View
from euchre3.words.grades import comment, grades_summary
from euchre3.words.ideas import IDEA_NAMES
from euchre3.words.moves import move_label, percent, situation
from euchre3.words.reasons import word_reason

VERSION = 1


def _verdicts(game: Game, seat: Seat, ruthless: bool) -> list[Verdict]:
    """Grade the seat's decisions in every finished hand, and return the costliest first."""
    if game.hands[0].points is None:
        raise ValueError("No hand of this game is finished, so there is nothing to review yet.")
    return review.costliest_first(
        [
            finish(review.judge(decision))
            for number, hand in enumerate(game.hands, 1)
            if hand.points is not None
            for decision in review.decisions(hand, number, seat, ruthless)
        ]
    )


def _chances(game: Game) -> Sequence[tuple[float, ...]]:
    """Return each seat's chance of winning, at the start and after each finished hand."""
    return review.chances([hand for hand in game.hands if hand.points is not None])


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


def as_data(game: Game, seat: Seat, ruthless: bool) -> dict[str, Any]:
    """Return the JSON output, whose keys docs/coach.md lists."""
    decisions = list(map(_verdict_data, _verdicts(game, seat, ruthless)))
    return {
        "version": VERSION,
        "game": game.rules.variant,
        "seat": seat,
        "scores": game.scores,
        "winner": game.winner,
        "chances": [[round(chance, 4) for chance in row] for row in _chances(game)],
        "decisions": decisions,
    }


def as_text(game: Game, seat: Seat, ruthless: bool) -> str:
    """Return the seat's costly decisions, and then a table of everyone's chance of winning."""
    verdicts = _verdicts(game, seat, ruthless)
    scores = "-".join(map(str, game.scores))
    summary = grades_summary(verdicts)
    lines = [f"{game.rules.title}, {scores}. Seat {seat} made {summary}", ""]
    for verdict in filter(lambda verdict: not verdict.is_good, verdicts):
        number, _, view, move, _ = verdict.decision
        lines += [
            f"Hand {number}, {situation(view)}: {move_label(view, move)} ({verdict.grade})",
            f"  {comment(verdict)}",
            f"  {word_reason(verdict.reason)}",
        ]
        if verdict.reason.idea:
            lines.append(f"  The idea: {IDEA_NAMES[verdict.reason.idea]}.")
    lines += ["", "Chance of winning " + "".join(f"  Seat {each}" for each in game.rules.seats)]
    for number, row in enumerate(_chances(game)):
        when = f"after hand {number}" if number else "at the start"
        lines.append(f"{when:<18}" + "".join(f"{percent(chance):>8}" for chance in row))
    return "\n".join(lines)
