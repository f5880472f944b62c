"""The coach's advice as blocks: the sentence first, and the numbers on request."""

from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.advice import Advice
from euchre3.engine.board import Phase
from euchre3.engine.moves import Move
from euchre3.engine.phrase import joined, say
from euchre3.ui.blocks import Block, Details, Grid, Group, Heading, Prose, Stress, Text
from euchre3.ui.controls import Words
from euchre3.ui.words.moves import move_label, percent
from euchre3.ui.words.reasons import word_reason

COLUMNS = ("Choice", "Win", "Points", "Made", "March", "Euchre")
THINKING = Text("Thinking…")


def standing(advice: Advice, option: Estimate) -> str:
    if option is advice.best:
        return "advised"
    return "equal" if advice.as_good(option.move) else ""


def cells(option: Estimate) -> tuple[str, ...]:
    chances = map(percent, (option.made, option.march, option.euchred))
    return (f"{100 * option.win:.1f}%", f"{option.points:.1f}", *chances)


def advice_blocks(advice: Advice, made: Move | None = None) -> tuple[Block, ...]:
    best = Heading(move_label(advice.view, advice.best.move))
    sentence = (best, Text(word_reason(advice.reason)), Text(_equals(advice), "aside"))
    rows: list[tuple[Prose, ...]] = []
    for option in advice.options:
        notes = joined((standing(advice, option), "played" if option.move == made else ""), ", ")
        win, *rest = cells(option)
        label: Prose = [move_label(advice.view, option.move), " ", Stress(notes, "small")]
        rows.append((label, Stress(win), *rest))
    error = max(option.win_error for option in advice.options)
    legend = (
        f"Win is your chance of winning the game, give or take {200 * error:.1f}. Points are yours "
        "for this hand, on average. The rest are the maker’s chances, whoever that is. Equal means "
        "too close to tell apart, and there the coach goes by experience."
    )
    values = (Grid(COLUMNS, tuple(rows), look="figures values"), Text(legend, "aside"))
    return Group(sentence, "advice"), Details("What each choice is worth", values)


def _equals(advice: Advice) -> Words:
    equals = [option.move for option in advice.options[1:] if advice.as_good(option.move)]
    if not equals:
        return ""
    if len(equals) == len(advice.options) - 1:
        return "The choices here are too close to tell apart."
    if advice.view.board.phase is Phase.BURY:
        return "Some other fives are as good."
    return say("As good: {}.", joined((move_label(advice.view, move) for move in equals), "; "))
