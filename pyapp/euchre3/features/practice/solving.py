"""Runs a round of Practice: one position after another on the table, each graded by the coach."""

import asyncio
from dataclasses import replace
from datetime import date

from euchre3.app import routes
from euchre3.app.blocks import Block, Group, Heading, PanelScene, Text
from euchre3.app.commands import GoBack
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.panel import Panel
from euchre3.coach.advice import Advice
from euchre3.coach.drills import solution
from euchre3.engine.moves import Move
from euchre3.engine.named_games import DEFAULT_GAME
from euchre3.engine.phrase import joined, say
from euchre3.engine.rules import Rules
from euchre3.engine.view import View
from euchre3.features.practice import words
from euchre3.features.practice.book import drill_book
from euchre3.features.practice.choosing import drills_in_order
from euchre3.features.practice.drills import Drill
from euchre3.features.table import taps
from euchre3.features.table.advice import THINKING, advice_blocks
from euchre3.features.table.felt import Felt, with_bots
from euchre3.features.table.scene import Controls, Prompt, Scene
from euchre3.session.pacing import result_of
from euchre3.words.moves import move_label
from euchre3.words.story import trick_told
from euchre3.words.voice import Voice

ROUND_LENGTH = 5
GLANCE_SECONDS = 1
"""Once a position has been on show this long, it isn't taken away."""


class NextDrill(Intent):
    """Go on to the next position, which after the last starts a new round."""


class SolvingPanel(Panel):
    """Asks up to five drills. The route holds the round's progress, so a reload keeps it."""

    def __init__(self, context: Context, route: routes.Solve) -> None:
        self._context, self._route, self._today = context, route, date.today()
        self._book = context.app.shared(drill_book)
        self._game = context.page.form().get("game", DEFAULT_GAME)
        self._asked: set[str] = set()
        self._drill, view = self._next_drill()
        self._felt = Felt(context.settings, with_bots(view))
        self._ask()

    def _drills_left(self) -> list[Drill]:
        return drills_in_order(
            self._book.drills, self._today, self._game, self._route.idea, self._asked
        )

    def _next_drill(self) -> tuple[Drill, View]:
        """Pick the next drill, or after a reload the one on show. Damaged drills are dropped."""
        for drill in sorted(self._drills_left(), key=lambda d: d.position != self._route.position):
            try:
                return drill, drill.view()
            except ValueError:
                self._book.forget({drill.position}, ())
        raise ValueError("There are no positions on that idea yet.")

    def _ask(self) -> None:
        """Wait for an answer to the current drill, and start the coach on it."""
        self._answer: Move | None = None
        self._advice: Advice | None = None
        """This is set once the answer has been graded."""
        self._asked.add(self._drill.position)
        self._route = replace(self._route, position=self._drill.position)
        self._context.replace(self._route)
        self._answered = asyncio.Event()
        self._context.start(self._grade())

    def press(self, intent: taps.Choosing) -> None:
        if self._answer is None and (move := self._felt.press(intent)):
            self._answer = move
            self._answered.set()

    def press_next(self, intent: NextDrill) -> None:
        """Count the answer and ask the next drill, in a new round if this one is over."""
        route = self._route
        if self._advice is None:
            return
        if self._round_is_over:
            self._route = routes.Solve(route.idea)
            self._asked = self._asked if self._drills_left() else set()
        else:
            self._route = replace(
                route, number=route.number + 1, right=route.right + self._is_right
            )
        self._ask_next()

    def _ask_next(self) -> None:
        try:
            self._drill, view = self._next_drill()
        except ValueError:  # All that were left are damaged.
            self._context.back()
            return
        self._felt.show(with_bots(view))
        self._ask()

    @property
    def _round_length(self) -> int:
        return min(ROUND_LENGTH, self._route.number + len(self._drills_left()))

    @property
    def _round_is_over(self) -> bool:
        return self._route.number >= self._round_length

    @property
    def _mistake(self) -> Move | None:
        """The move that the player made in the game, or None for a starter."""
        legal = self._felt.state.view.legal_moves()
        return next((move for move in legal if str(move) == self._drill.made), None)

    @property
    def _is_right(self) -> bool:
        return bool(self._advice and self._answer and self._advice.as_good(self._answer))

    async def _is_offline_without(self, rules: Rules) -> bool:
        """Tell whether the download of this game's networks fails at once."""
        download = self._context.page.fetch_networks(rules)
        await asyncio.wait([download], timeout=GLANCE_SECONDS)
        return download.done() and not download.result()

    async def _grade(self) -> None:
        """Search while the player thinks, then grade and store the answer."""
        view, known = self._felt.state.view, [self._mistake] if self._mistake else []
        rules, ruthless = view.board.rules, self._drill.ruthless
        if await self._is_offline_without(rules) and not self._answer and self._drills_left():
            self._ask_next()
            self._context.redraw()
            return
        await self._context.load_networks(rules)
        advice = await result_of(solution(view, *known, ruthless=ruthless))
        await self._answered.wait()
        answer = self._answer or advice.best.move
        if all(option.move != answer for option in advice.options):  # One of many ways to bury.
            advice = await result_of(solution(view, *known, answer, ruthless=ruthless))
        self._advice = advice
        self._drill = self._book.record_answer(self._drill, self._today, right=self._is_right)
        self._felt.show(self._felt.state, advised=advice.best.move)
        self._context.redraw()

    def scene(self) -> PanelScene:
        felt, state = self._felt.scene(), self._felt.state
        told: tuple[Block, ...] = (Heading(words.question(self._route.idea)),)
        if self._answer:
            felt = self._after_answer(felt, self._answer)
            told = self._explanation(self._answer, self._advice) if self._advice else (THINKING,)
        source = words.source(self._drill, state.board.rules, self._today)
        story = (
            say("Trick {}: {}", number, trick_told(trick, Voice.of(state)))
            for number, trick in enumerate(state.board.tricks, 1)
        )
        blocks = (
            Group(told, id="practice-answer", live=True),
            Text(words.storage_trouble(self._book), "problem"),
            Group(tuple(Text(line) for line in (source, felt.column.bidding, *story)), "story"),
        )
        return PanelScene(
            f"Position {self._route.number} of {self._round_length}", blocks, felt=felt
        )

    def _explanation(self, answer: Move, advice: Advice) -> tuple[Block, ...]:
        """Compare the coach's move with the answer or, if they match, with the old mistake."""
        view, mistake = advice.view, self._mistake
        # A touching card is the same answer, and so gets the reason for the move.
        answer = advice.best.move if answer in advice.equals else answer
        corrects = mistake and answer == advice.best.move != mistake
        then = say("In the game you chose: {}.", move_label(view, mistake)) if mistake else ""
        names = Voice.of(self._felt.state).names
        return (
            *advice_blocks(advice, mistake if corrects else answer, names),
            Text(joined((then, words.comes_back(self._drill, self._today))), "aside"),
        )

    def _after_answer(self, felt: Scene, answer: Move) -> Scene:
        """Replace the table's controls with the verdict and the button that goes on."""
        advice, chosen = self._advice, move_label(self._felt.state.view, answer)
        hand = tuple(
            face._replace(look="off" if face.look == "off" else "", intent=None, pressed=None)
            for face in felt.controls.hand
        )
        title = "Let’s see…"
        buttons: tuple[Button, ...] = ()
        if advice:
            best = answer == advice.best.move
            title = words.verdict(right=self._is_right, best=best)
            buttons = (Button("Next position", NextDrill(), "go"),)
        if advice and self._round_is_over:
            score = f"{self._route.right + self._is_right} of {self._route.number} right"
            buttons = (Button("Done", GoBack(), detail=score), Button("More", NextDrill(), "go"))
        controls = Controls(Prompt(title, say("You chose: {}.", chosen)), hand, buttons)
        return felt._replace(controls=controls, to_play=False, news=(title,))
