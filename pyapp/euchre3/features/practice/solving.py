"""A round of Practice: one position after another on the felt, each marked by the coach."""

import asyncio
from dataclasses import replace
from datetime import date
from typing import NamedTuple, TypeAlias

from euchre3.app import routes
from euchre3.app.blocks import Block, Group, Heading, PanelScene, Text
from euchre3.app.commands import GoBack
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.panel import Context, Panel
from euchre3.coach.advice import Advice
from euchre3.coach.drills import solution
from euchre3.engine.moves import Move
from euchre3.engine.phrase import joined, say
from euchre3.engine.view import View
from euchre3.features.practice import words
from euchre3.features.practice.book import DrillBook
from euchre3.features.practice.choosing import in_turn
from euchre3.features.practice.drills import Drill
from euchre3.features.table import taps
from euchre3.features.table.advice import THINKING, advice_blocks
from euchre3.features.table.felt import Felt, with_bots
from euchre3.features.table.scene import Controls, Prompt, Scene
from euchre3.session.pacing import result_of
from euchre3.words.moves import move_label
from euchre3.words.voice import Voice

ROUND = 5


class NextDrill(Intent):
    pass


SolvingTap: TypeAlias = taps.Choosing | NextDrill


class Marking(NamedTuple):
    advice: Advice
    right: bool
    drill: Drill
    """As it stands after the answer."""


class SolvingPanel(Panel):
    answers = SolvingTap

    def __init__(
        self, context: Context, place: routes.Solve, book: DrillBook, game: str, today: date
    ) -> None:
        """`game` is the one that the player plays, whose starters come first."""
        self._context, self._place, self._book = context, place, book
        self._game, self._today = game, today
        self._asked: set[str] = set()
        self._drill, view = self._next_drill()
        self._felt = Felt(context.settings, with_bots(view))
        self._ask()

    def _waiting(self) -> list[Drill]:
        return in_turn(self._book.drills, self._today, self._game, self._place.idea, self._asked)

    def _next_drill(self) -> tuple[Drill, View]:
        """After a reload, the one that was on the felt."""
        for drill in sorted(self._waiting(), key=lambda d: d.position != self._place.position):
            try:
                return drill, drill.view()
            except ValueError:
                self._book.drop(drill)
        raise ValueError("There are no positions on that idea yet.")

    def _ask(self) -> None:
        self._answer: Move | None = None
        self._marking: Marking | None = None
        self._asked.add(self._drill.position)
        self._place = replace(self._place, position=self._drill.position)
        self._context.replace(self._place)
        self._answered = asyncio.Event()
        self._context.start(self._mark())

    def press(self, intent: SolvingTap) -> None:
        if isinstance(intent, NextDrill):
            if self._marking:
                self._go_on(self._marking)
        elif self._answer is None and (move := self._felt.press(intent)):
            self._answer = move
            self._answered.set()

    def _go_on(self, marking: Marking) -> None:
        place = self._place
        if self._round_is_over:
            self._place = routes.Solve(place.idea)
            self._asked = self._asked if self._waiting() else set()
        else:
            self._place = replace(place, number=place.number + 1, right=place.right + marking.right)
        try:
            self._drill, view = self._next_drill()
        except ValueError:  # All that were left are damaged.
            self._context.back()
            return
        self._felt.show(with_bots(view))
        self._ask()

    @property
    def _length(self) -> int:
        return min(ROUND, self._place.number + len(self._waiting()))

    @property
    def _round_is_over(self) -> bool:
        return self._place.number >= self._length

    @property
    def _mistake(self) -> Move | None:
        legal = self._felt.state.view.legal_moves()
        return next((move for move in legal if str(move) == self._drill.made), None)

    async def _mark(self) -> None:
        """The coach thinks while the player does."""
        view, known = self._felt.state.view, [self._mistake] if self._mistake else []
        ruthless = self._drill.ruthless
        advice = await result_of(solution(view, *known, ruthless=ruthless))
        await self._answered.wait()
        answer = self._answer or advice.best.move
        if all(option.move != answer for option in advice.options):  # One of many ways to bury.
            advice = await result_of(solution(view, *known, answer, ruthless=ruthless))
        right = advice.as_good(answer)
        drill = self._book.note_answer(self._drill, self._today, right=right)
        self._marking = Marking(advice, right, drill)
        self._felt.show(self._felt.state, advised=advice.best.move)
        self._context.redraw()

    def scene(self) -> PanelScene:
        felt, state = self._felt.scene(), self._felt.state
        told: tuple[Block, ...] = (Heading(words.question(self._place.idea)),)
        if self._answer:
            felt = self._after_answer(felt, self._answer)
            told = self._explanation(self._answer, self._marking) if self._marking else (THINKING,)
        source = words.source(self._drill, state.board.rules, self._today)
        story = words.story(state.board, Voice.of(state))
        blocks = (
            Group(told, id="practice-answer", live=True),
            Text(words.storage_trouble(self._book), "problem"),
            Group(tuple(Text(line) for line in (source, felt.column.bidding, *story)), "story"),
        )
        return PanelScene(f"Position {self._place.number} of {self._length}", blocks, felt=felt)

    def _explanation(self, answer: Move, marking: Marking) -> tuple[Block, ...]:
        """A right answer is set against the mistake that it mends."""
        view, mistake = marking.advice.view, self._mistake
        mends = mistake and answer == marking.advice.best.move != mistake
        then = say("In the game you chose: {}.", move_label(view, mistake)) if mistake else ""
        names = Voice.of(self._felt.state).names
        return (
            *advice_blocks(marking.advice, mistake if mends else answer, names),
            Text(joined((then, words.comes_back(marking.drill, self._today))), "aside"),
        )

    def _after_answer(self, felt: Scene, answer: Move) -> Scene:
        marking, chosen = self._marking, move_label(self._felt.state.view, answer)
        hand = tuple(
            face._replace(look="off" if face.look == "off" else "", intent=None, pressed=None)
            for face in felt.controls.hand
        )
        title = "Let’s see…"
        buttons: tuple[Button, ...] = ()
        if marking:
            best = answer == marking.advice.best.move
            title = words.marked(right=marking.right, best=best)
            buttons = (Button("Next position", NextDrill(), "go"),)
        if marking and self._round_is_over:
            score = f"{self._place.right + marking.right} of {self._place.number} right"
            buttons = (Button("Done", GoBack(), detail=score), Button("More", NextDrill(), "go"))
        controls = Controls(Prompt(title, say("You chose: {}.", chosen)), hand, buttons)
        return felt._replace(controls=controls, to_play=False, news=(title,))
