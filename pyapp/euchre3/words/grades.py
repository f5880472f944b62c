"""Words a review's grades, and what a bad move cost."""

from collections.abc import Sequence

from euchre3.ai.score.win_chances import win_chances
from euchre3.coach.review import Grade, Verdict
from euchre3.engine.phrase import Phrase, joined, say
from euchre3.words.moves import move_label, percent
from euchre3.words.voice import count


def grades_summary(verdicts: Sequence[Verdict]) -> str:
    """Count the grades, as in "12 decisions: 9 good, 2 slips, 1 mistake."."""
    parts = [f"{sum(verdict.is_good for verdict in verdicts)} good"]
    for grade in (Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER):
        if number := sum(verdict.grade is grade for verdict in verdicts):
            parts.append(count(number, grade))
    return f"{count(len(verdicts), 'decision')}: {', '.join(parts)}."


def comment(verdict: Verdict) -> Phrase:
    """Say what the move cost, if anything, and what the coach would have done."""
    if verdict.grade is Grade.BEST:
        return say("The best move.")
    better = move_label(verdict.advice.view, verdict.advice.best.move)
    if verdict.grade is Grade.AS_GOOD:
        return say("As good as the coach’s choice ({}).", better)
    if verdict.advice.spoils(verdict.decision.move):
        return say("It lets your partner down. Better: {}.", better)
    return joined((_cost(verdict) if verdict.cost else "", say("Better: {}.", better)))


def _cost(verdict: Verdict) -> str:
    """Word the lost chance of winning as the points that are worth as much at this score.

    Once a sweep could end the game, points are no longer alike, so the chances themselves are told.
    """
    advice = verdict.advice
    board, seat = advice.view.board, advice.view.seat
    if max(board.scores) + board.rules.march_points < board.rules.target:
        team = board.seating.team_of(seat)
        one_more = tuple(score + (each in team) for each, score in enumerate(board.scores))
        now, then = (win_chances(board.rules, s, board.dealer) for s in (board.scores, one_more))
        if (one_point := then[seat] - now[seat]) > 0:
            return f"It costs {_in_points(verdict.cost / one_point)}."
    best, played = percent(advice.best.win), percent(advice.option(verdict.decision.move).win)
    if best == played:
        return "It costs very little."
    return f"Your chances of winning drop from {best} to {played}."


def _in_points(points: float) -> str:
    if points >= 1.5:
        return f"about {points:.0f} points"
    if points >= 0.75:
        return "about a point"
    return "about half a point" if points >= 0.35 else "less than half a point"
