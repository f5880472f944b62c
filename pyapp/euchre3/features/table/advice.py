"""Lays out the coach's advice as blocks: the reason first, and the numbers on request."""

from collections.abc import Sequence

from euchre3.app import routes
from euchre3.app.blocks import Block, Details, Grid, Group, Heading, Prose, Stress, Text
from euchre3.app.controls import Button, Words
from euchre3.coach.advice import Advice
from euchre3.coach.habits import is_far_fetched
from euchre3.coach.reasons.facts import Reason
from euchre3.engine.board import Phase
from euchre3.engine.moves import Move
from euchre3.engine.phrase import Phrase, card_sign, joined, say
from euchre3.words.figures import cells, columns, legend, option_note
from euchre3.words.ideas import IDEA_NAMES
from euchre3.words.moves import move_label
from euchre3.words.reasons import word_reason
from euchre3.words.voice import listed

THINKING = Text("Thinking…")


def advice_blocks(
    advice: Advice, made: Move | None = None, names: Sequence[Phrase] = ()
) -> tuple[Block, ...]:
    """Return the advice with its reason, then a folded table of what each choice is worth.

    The reason compares the coach's move with the one `made`, or else with one that would tempt a
    player. `names` are the seats' names.
    """
    reason = advice.reason_against(made)
    told: tuple[Block, ...] = (
        Heading(move_label(advice.view, advice.best.move)),
        Text(word_reason(reason, names)),
        Text(_just_as_good(advice, reason), "aside"),
    )
    if idea := reason.idea:
        told += (Button(f"The idea: {IDEA_NAMES[idea]}", routes.Ideas(idea.value), "quiet"),)
    rows: list[tuple[Prose, ...]] = []
    for option in advice.options:
        notes = joined((option_note(advice, option), "played" if option.move == made else ""), ", ")
        win, *rest = cells(advice, option)
        label: Prose = [move_label(advice.view, option.move), " ", Stress(notes, "small")]
        rows.append((label, Stress(win), *rest))
    figures = Grid(columns(advice), tuple(rows), look="figures values")
    values = (figures, Text(legend(advice), "aside"))
    return Group(told, "advice"), Details("What each choice is worth", values)


def _just_as_good(advice: Advice, reason: Reason) -> Words:
    """Name the other moves that are as good as the coach's, besides the one in the reason."""
    rest = [option.move for option in advice.options[1:] if option.move != reason.rival]
    equals = [m for m in rest if advice.as_good(m) and not is_far_fetched(advice.view, m)]
    if not equals or reason.points_are_settled or advice.equals == {*rest}:
        return ""
    if reason.close and equals == rest:
        return "Any other choice would do too."
    if advice.view.board.phase is Phase.BURY:
        return "A few other ways to keep five would do too."
    if advice.view.board.phase is Phase.PLAY:
        return say("{} would do too.", listed([card_sign(move.card) for move in equals], " or "))
    return say("Just as good: {}.", joined((move_label(advice.view, m) for m in equals), "; "))
