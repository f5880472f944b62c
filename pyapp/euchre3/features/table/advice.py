"""The coach's advice as blocks: the reason first, and the numbers on request."""

from collections.abc import Sequence

from euchre3.app.blocks import Block, Details, Grid, Group, Heading, Prose, Stress, Text
from euchre3.app.controls import Words
from euchre3.coach.advice import Advice
from euchre3.coach.reasons.facts import Reason
from euchre3.engine.board import Phase
from euchre3.engine.moves import Move
from euchre3.engine.phrase import Phrase, joined, say
from euchre3.features.lessons.ideas import idea_link
from euchre3.words.figures import cells, columns, legend, standing
from euchre3.words.moves import move_label
from euchre3.words.reasons import word_reason

THINKING = Text("Thinking…")


def advice_blocks(
    advice: Advice, made: Move | None = None, names: Sequence[Phrase] = ()
) -> tuple[Block, ...]:
    """Why the coach's move beats the one `made`, or else the runner-up. `names` are the seats'."""
    reason = advice.reason_against(made)
    told: tuple[Block, ...] = (
        Heading(move_label(advice.view, advice.best.move)),
        Text(word_reason(reason, names)),
        Text(_equals(advice, reason), "aside"),
        *([idea_link(reason.idea)] if reason.idea else []),
    )
    rows: list[tuple[Prose, ...]] = []
    for option in advice.options:
        notes = joined((standing(advice, option), "played" if option.move == made else ""), ", ")
        win, *rest = cells(advice, option)
        label: Prose = [move_label(advice.view, option.move), " ", Stress(notes, "small")]
        rows.append((label, Stress(win), *rest))
    figures = Grid(columns(advice), tuple(rows), look="figures values")
    values = (figures, Text(legend(advice), "aside"))
    return Group(told, "advice"), Details("What each choice is worth", values)


def _equals(advice: Advice, reason: Reason) -> Words:
    """The moves that are as good, besides any that the reason has named."""
    rest = [option.move for option in advice.options[1:] if option.move != reason.rival]
    equals = [move for move in rest if advice.as_good(move)]
    if not equals or reason.points_are_settled:
        return ""
    if reason.close and equals == rest:
        return "The other choices are as good too."
    if advice.view.board.phase is Phase.BURY:
        return "Some other fives are as good."
    return say("As good: {}.", joined((move_label(advice.view, move) for move in equals), "; "))
