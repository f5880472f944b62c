"""Steps through finished hands, move by move."""

from dataclasses import replace
from typing import TypeAlias, assert_never

from euchre3.coach.review import Decision, Verdict
from euchre3.engine.board import left_of
from euchre3.engine.phrase import say
from euchre3.play.reviewing import Subject
from euchre3.play.seat_state import SeatState
from euchre3.ui import places
from euchre3.ui.blocks import (
    Block,
    Buttons,
    Choice,
    Group,
    PanelScene,
    Prose,
    Still,
    Stress,
    Switch,
    Text,
)
from euchre3.ui.controls import Button, Face, faces
from euchre3.ui.intents import Intent, Typed
from euchre3.ui.panels.advice import advice_blocks
from euchre3.ui.panels.panel import Context, Panel
from euchre3.ui.panels.verdicts import verdict_on
from euchre3.ui.table.presenter import present
from euchre3.ui.table.ui_state import UiState
from euchre3.ui.words import results
from euchre3.ui.words.grades import comment
from euchre3.ui.words.voice import Voice


class StepBy(Intent):
    moves: int


class PickHand(Typed):
    pass


class ToggleOpenCards(Intent):
    pass


class PlayFromHere(Intent):
    pass


class ShareStep(Intent):
    pass


StepsTap: TypeAlias = StepBy | PickHand | ToggleOpenCards | PlayFromHere | ShareStep


def decision_at(subject: Subject, place: places.Steps) -> Decision | None:
    return next((d for d in subject.decisions(place.number) if d.step == place.step), None)


class StepsPanel(Panel):
    answers = StepsTap

    def __init__(self, context: Context, place: places.Steps, subject: Subject) -> None:
        self._context, self._subject, self._open_cards = context, subject, False
        self._voice = Voice.looking_back(subject.save.players)
        self._show(place)

    def press(self, intent: StepsTap) -> None:
        place = self._place
        match intent:
            case StepBy(moves):
                number, step = place.number + moves, place.step + moves
                if 0 <= step <= self._length(place.number):
                    self._go(place.number, step)
                elif number in self._subject.numbers:
                    self._go(number, 0 if moves > 0 else self._length(number))
            case PickHand(value):
                self._go(int(value), 0)
            case ToggleOpenCards():
                self._open_cards = not self._open_cards
            case PlayFromHere():
                step = place.step if place.step < self._length(place.number) else 0
                self._context.play(self._subject.replay(place.number, step))
            case ShareStep():
                self._context.visit(places.Share(place))
            case _:
                assert_never(intent)

    def _length(self, number: int) -> int:
        return len(self._subject.hand(number).moves)

    def _go(self, number: int, step: int) -> None:
        self._show(replace(self._place, number=number, step=step))
        self._context.stay(self._place)

    def _show(self, place: places.Steps) -> None:
        self._place, self._decision = place, decision_at(self._subject, place)
        self._verdict: Verdict | None = None
        self._context.stop()
        if self._decision:
            self._context.start(self._grade(self._decision))

    async def _grade(self, decision: Decision) -> None:
        self._verdict = await verdict_on(decision)
        self._context.redraw()

    def scene(self) -> PanelScene:
        subject, place, verdict = self._subject, self._place, self._verdict
        hand = subject.hand(place.number)
        if place.step < len(hand.moves):
            told = self._voice.tell(hand.board, hand.board.history[place.step])
            words = say("Move {}: {}", place.step + 1, told)
        else:
            words = results.story(hand.board, self._voice)
        grade: Prose = "Grading…" if self._decision else ""
        if verdict:
            mark = Stress(verdict.grade.capitalize(), "mark")
            grade = [mark, " ", comment(verdict)] if verdict.cost else comment(verdict)
        top: list[Block] = [Switch("Cards open", self._open_cards, ToggleOpenCards())]
        if len(subject.numbers) > 1:
            hands = {str(number): str(number) for number in subject.numbers}
            top.insert(0, Choice("steps-hand", "Hand", hands, str(place.number), PickHand(), "row"))
        beside = (
            Group(
                (Text(Stress(words), id="steps-words"), Text(grade, id="steps-grade")),
                "",
                live=True,
            ),
            Buttons((Button("Play from here", PlayFromHere()), Button("Share", ShareStep()))),
            *(advice_blocks(verdict.advice, verdict.decision.move) if verdict else ()),
        )
        stepping = (Button("Back", StepBy(-1)), Button("Next", StepBy(1), "go"))
        blocks = (
            Group(tuple(top), "row"),
            Group((self._still(), Group(beside)), "columns"),
            Buttons(stepping, "buttons foot"),
        )
        return PanelScene("Every move", blocks, "wide tall")

    def _still(self) -> Still:
        """With the cards of the move that comes next marked."""
        subject, place, seat = self._subject, self._place, self._subject.seat
        states, moves = subject.states(place.number, place.step), subject.hand(place.number).moves
        marked = moves[place.step].cards if place.step < len(moves) else ()

        def held(state: SeatState) -> tuple[Face, ...]:
            cards = faces(state.view.cards, state.board.trump)
            return tuple(f._replace(look="marked") if f.card in marked else f for f in cards)

        board = states[seat].board
        ui = UiState(trick_on_show=bool(board.tricks) and not board.trick.cards)
        scene = present(states[seat], ui, self._voice)
        scene = scene._replace(controls=scene.controls._replace(hand=held(states[seat])))
        others = (left_of(seat), left_of(left_of(seat)))
        return Still(
            scene, tuple(held(states[each]) if self._open_cards else () for each in others)
        )
