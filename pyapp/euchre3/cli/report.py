"""A whole game's review as plain data and as text, for the command line."""

from typing import Any

from euchre3.coach import review
from euchre3.coach.advice import Advice
from euchre3.coach.review import Verdict
from euchre3.coach.work import finish
from euchre3.engine.board import Seat
from euchre3.engine.game import Game
from euchre3.ui.words.grades import comment, grades_summary
from euchre3.ui.words.moves import move_label, percent, situation
from euchre3.ui.words.reasons import word_reason

VERSION = 1


def _verdicts(game: Game, seat: Seat) -> list[Verdict]:
    if game.hands[0].points is None:
        raise ValueError("No hand of this game is finished, so there is nothing to review yet.")
    return review.costliest_first(
        [
            finish(review.judge(decision))
            for number, hand in enumerate(game.hands, 1)
            if hand.points is not None
            for decision in review.decisions(hand, number, seat)
        ]
    )


def _chances(game: Game) -> list[tuple[float, float, float]]:
    return review.chances([hand for hand in game.hands if hand.points is not None])


def options_data(advice: Advice) -> list[dict[str, Any]]:
    return [
        {"move": str(option.move)}
        | {
            name: round(getattr(option, name), 4)
            for name in ("win", "win_error", "points", "made", "march", "euchred")
        }
        for option in advice.options
    ]


def as_data(game: Game, seat: Seat) -> dict[str, Any]:
    decisions = [
        {
            "hand": decision.number,
            "step": decision.step,
            "move": str(decision.move),
            "grade": str(grade),
            "cost": round(cost, 4),
            "best": str(advice.best.move),
            "reason": str(word_reason(advice.reason)),
            "options": options_data(advice),
        }
        for decision, advice, grade, cost in _verdicts(game, seat)
    ]
    return {
        "version": VERSION,
        "game": game.rules.variant,
        "seat": seat,
        "scores": game.scores,
        "winner": game.winner,
        "chances": [[round(chance, 4) for chance in row] for row in _chances(game)],
        "decisions": decisions,
    }


def as_text(game: Game, seat: Seat) -> str:
    verdicts = _verdicts(game, seat)
    scores = "-".join(map(str, game.scores))
    summary = grades_summary(verdicts)
    lines = [f"{game.rules.title}, {scores}. Seat {seat} made {summary}", ""]
    for verdict in filter(lambda verdict: verdict.cost, verdicts):
        number, _, view, move = verdict.decision
        lines += [
            f"Hand {number}, {situation(view)}: {move_label(view, move)} ({verdict.grade})",
            f"  {comment(verdict)}",
            f"  {word_reason(verdict.advice.reason)}",
        ]
    lines += ["", "Chance of winning   Seat 0  Seat 1  Seat 2"]
    for number, row in enumerate(_chances(game)):
        when = f"after hand {number}" if number else "at the start"
        lines.append(f"{when:<18}" + "".join(f"{percent(chance):>8}" for chance in row))
    return "\n".join(lines)
