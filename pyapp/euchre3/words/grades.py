"""A review's grades in a player's words."""

from collections.abc import Sequence

from euchre3.coach.review import Grade, Verdict
from euchre3.engine.phrase import Phrase, say
from euchre3.words.moves import move_label


def grades_summary(verdicts: Sequence[Verdict]) -> str:
    """Such as "12 decisions: 9 best or as good, 2 slips, 1 mistake"."""
    good = sum(verdict.is_good for verdict in verdicts)
    parts = [f"{good} best or as good"]
    for grade in (Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER):
        if number := sum(verdict.grade is grade for verdict in verdicts):
            parts.append(_counted(number, grade))
    return f"{_counted(len(verdicts), 'decision')}: {', '.join(parts)}."


def comment(verdict: Verdict) -> Phrase:
    """What would have been better, and by how much."""
    if verdict.grade is Grade.BEST:
        return say("The best move.")
    better = move_label(verdict.advice.view, verdict.advice.best.move)
    if verdict.grade is Grade.AS_GOOD:
        return say("As good as the coach’s choice ({}).", better)
    if verdict.advice.spoils(verdict.decision.move):
        return say("Better at a loyal table: {}.", better)
    if (gain := f"{100 * verdict.cost:.1f}") == "0.0":
        return say("Better: {}.", better)
    return say("Better: {}. It wins {} more games in 100.", better, gain)


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
