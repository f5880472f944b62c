"""The table at the end of a hand, and of a game."""

from euchre3.engine.board import SEATS
from euchre3.engine.phrase import say
from euchre3.play.seat_state import SeatState
from euchre3.ui import places
from euchre3.ui.commands import GoHome, Rematch
from euchre3.ui.controls import Button
from euchre3.ui.table.scene import Controls, Prompt, Result, ScoreSheet
from euchre3.ui.table.taps import NextHand
from euchre3.ui.table.ui_state import UiState
from euchre3.ui.words import results
from euchre3.ui.words.voice import Voice

SHEET_COLUMNS = 9
"""How many hands fit across the felt of the smallest phone."""


def ending(state: SeatState, ui: UiState, voice: Voice) -> tuple[Result, Controls]:
    rules, last, winner = state.board.rules, state.results[-1], state.winner
    why, scored = results.why(rules, last, voice), results.who_scored(last.points, voice)
    let_through = results.let_through(state, voice)
    if winner is None:
        gains = tuple((voice.name(seat), last.points[seat]) for seat in SEATS)
        result = Result(results.headline(rules, last, voice), why, let_through, gains)
        prompt = Prompt(scored, results.standing(state, voice))
    else:
        title = say(
            "{} the game!" if winner in state.people else "{} the game", voice.does(winner, "win")
        )
        remark = results.close_finish(state) or let_through
        result = Result(title, "", remark, winner=winner, sheet=_sheet(state, voice))
        prompt = Prompt(scored, why)
    return result, Controls(prompt, (), _buttons(state, ui))


def _buttons(state: SeatState, ui: UiState) -> tuple[Button, ...]:
    if ui.guide:
        return (Button("Now play a real game", GoHome(), "go"),)
    if state.winner is None:
        return (
            Button("All cards", places.AllCards(state.number)),
            Button("Review", places.Review(number=state.number)),
            Button("Next hand", NextHand(), "go"),
        )
    again = Button("Rematch", Rematch(), "go")
    return (
        Button("Scores", places.ScoresSoFar()),
        Button("Review", places.Review()),
        Button("Your result", places.DailyResult(), "go") if ui.daily else again,
    )


def _sheet(state: SeatState, voice: Voice) -> ScoreSheet:
    """Past SHEET_COLUMNS, the earliest hands share a column."""
    hands: list[tuple[str, tuple[int, ...]]] = [
        (str(number), result.points) for number, result in enumerate(state.results, 1)
    ]
    if (merged := len(hands) - SHEET_COLUMNS + 1) > 1:
        earliest = zip(*(points for _, points in hands[:merged]), strict=True)
        hands[:merged] = [(f"1–{merged}", tuple(map(sum, earliest)))]
    return ScoreSheet(voice.names, tuple(hands), state.scores)
