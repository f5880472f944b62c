"""The Session of a lesson, which makes the script's moves and shows its notes."""

from collections.abc import Iterator

from euchre3.app import routes
from euchre3.app.card_names import spoken
from euchre3.app.commands import GoBack
from euchre3.app.controls import Button, faces
from euchre3.engine.board import Phase
from euchre3.engine.game import Game
from euchre3.engine.moves import Move
from euchre3.engine.notation import read_move
from euchre3.features.lessons import course
from euchre3.features.lessons.idea_entries import with_cards
from euchre3.features.lessons.script import LEARNER, Exercise, FreePlay, Remark, Step
from euchre3.features.table import taps
from euchre3.features.table.announcing import news
from euchre3.features.table.reacting import after_gathering, after_tap
from euchre3.features.table.scene import Controls, Pile, Prompt, Scene
from euchre3.features.table.session import Session
from euchre3.features.table.ui_state import Change, UiState, Waiting
from euchre3.session.host import Host, Request
from euchre3.session.local import LocalTransport
from euchre3.session.players import against_bots
from euchre3.session.reviewing import practice
from euchre3.session.settings import Settings

_WATCH = "Watch the table…"
_NO_PILE = Pile("", "")
_NOT_QUITE = Prompt("Not quite. Try again.", "The note at the top says why.")


class Tutor(Session):
    """It walks the learner through a script, and corrects a wrong answer instead of playing it."""

    def __init__(self, name: str, done: int, settings: Settings) -> None:
        """`done` is how many of the lesson's steps are behind the learner."""
        self.name, self._script, self.done = name, course.LESSONS[name], 0
        self._steps = (*self._script.steps, Remark(self._script.ending))
        game = Game.from_hand(self._script.first_position(), seed=0)
        host = Host(practice(game, against_bots(game.rules, LEARNER, "beginner")))
        super().__init__(LocalTransport(host), UiState())
        self._correction = ""
        """Why the learner's last answer to this exercise was wrong."""
        self.configure(settings)
        while self.done < done and not self.finished:
            self._skip()

    @property
    def finished(self) -> bool:
        return self.done == len(self._script.steps)

    @property
    def step(self) -> Step:
        return self._steps[self.done]

    @property
    def waiting(self) -> Waiting:
        if self.state.board.to_act is None:
            return Waiting.GATHER if self.ui.trick_on_show else Waiting.RESULT
        if isinstance(self.step, FreePlay):
            return super().waiting
        if isinstance(self.step, Remark):
            return Waiting.READING
        if self.ui.trick_on_show:
            return Waiting.GATHER
        return Waiting.BOT if isinstance(self.step, str) else Waiting.PERSON

    def configure(self, settings: Settings) -> None:
        """Apply the settings, but let the script alone decide which moves are asked for."""
        super().configure(settings._replace(auto_play=False, always_ask=False))

    def think(self) -> Iterator[Request]:
        """Yield the script's next move, or in free play the one that the table would make."""
        step = self.step
        if isinstance(step, FreePlay):
            return super().think()
        return iter([read_move(step.move if isinstance(step, Exercise) else str(step))])

    def make(self, revision: int, request: Request) -> bool:
        has_moved = super().make(revision, request)
        is_playing_on = isinstance(self.step, FreePlay) and self.state.board.to_act is not None
        if has_moved and not is_playing_on:
            self.done, self._correction = self.done + 1, ""
        return has_moved

    def press(self, tap: taps.Tap) -> None:
        """Answer Go on and the choice of a move. Undo and the shortcuts do nothing here."""
        if tap == taps.GoOn(self.done) and self.waiting is Waiting.READING and not self.finished:
            self._go_on()
        elif isinstance(tap, taps.DescribeTable):
            super().press(tap)
        elif isinstance(tap, taps.Choosing) and self.waiting is Waiting.PERSON:
            self.ui, move = after_tap(self.state, self.ui, tap)
            if isinstance(move, Move):
                self._answer(move)

    def _go_on(self) -> None:
        """Leave a note, and gather the trick unless the next note is about it too."""
        self.done += 1
        gathers = self.ui.trick_on_show and not isinstance(self.step, Remark)
        self.ui = after_gathering(self.ui) if gathers else self.ui.changed(Change.SHOWN_ANEW)

    def _answer(self, move: Move) -> None:
        """Make the learner's move, or say why it is the wrong answer to an exercise."""
        step = self.step
        if isinstance(step, Exercise) and move != (right := read_move(step.move)):
            self._correction = step.why_wrong.get(str(move), step.otherwise)
            self.ui = self.ui._replace(advised=right, change=Change.CORRECTED)
        else:
            self.make(self.state.revision, move)

    def _skip(self) -> None:
        """Take one step on the learner's behalf, to get back to where they left off."""
        if isinstance(self.step, Remark):
            self._go_on()
        else:
            self.make(self.state.revision, next(self.think()))

    def scene(self) -> Scene:
        """Return the table with the script's note, and without what is yet to be taught."""
        state, step, waiting = self.state, self.step, self.waiting
        scene = super().scene()
        watching = waiting in (Waiting.BOT, Waiting.FORCED, Waiting.GATHER)
        text = _WATCH if watching or isinstance(step, str) else self._correction or step.text
        corner = [Button("Leave", GoBack())]
        if isinstance(step, FreePlay) and not watching:
            corner.append(Button("Hint", routes.Hint(), "go"))
        scene = scene._replace(
            controls=self._controls(scene.controls),
            to_play=scene.to_play and waiting is Waiting.PERSON,
            corner=tuple(corner),
            tip=with_cards(text),
        )
        if self._script.bidding:
            silent = tuple(plate._replace(said="") for plate in scene.plates)
            scene = scene._replace(plates=silent, stakes=None, extra=_NO_PILE, kitty=_NO_PILE)
        if self._script.before_trump or not state.board.trump:
            scene = scene._replace(chip=f"Lesson {course.number_of(self.name)}")
        if self._script.before_trump:
            scene = self._without_trump(scene)
        told = news(state, self.ui, scene)
        if not watching and (scene.motion or self.ui.change is Change.CORRECTED):
            told += (spoken(scene.tip, state.board.trump),)
        return scene._replace(news=tuple(dict.fromkeys(told)))

    def _controls(self, usual: Controls) -> Controls:
        """Return the table's usual controls without shortcuts, and with Alone only for a loner."""
        view, waiting = self.state.view, self.waiting
        if waiting is Waiting.RESULT:
            return Controls(usual.prompt, (), course.ways_on(self.name))
        if waiting is Waiting.PERSON:
            playing = view.board.phase is Phase.PLAY
            buttons = tuple(each for each in usual.buttons if each.look == "go" or not playing)
            prompt = _NOT_QUITE if self.ui.change is Change.CORRECTED else usual.prompt
            if self._script.before_trump and prompt is usual.prompt and not self.ui.refusal:
                prompt = Prompt(prompt.title)
            is_loner = isinstance(self.step, Exercise) and read_move(self.step.move).alone
            is_taught = is_loner or view.board.phase is Phase.EXCHANGE
            return Controls(prompt, usual.hand, buttons, usual.aside if is_taught else None)
        hand = faces(view.cards, view.board.trump)
        if waiting is not Waiting.READING:
            unexplained = self._script.bidding and self._at_first_lead
            return Controls(Prompt(usual.prompt.detail) if unexplained else usual.prompt, hand, ())
        if self.finished:
            prompt = Prompt(self._script.title, f"{course.place_of(self.name)} done.")
            return Controls(prompt, hand, course.ways_on(self.name))
        title = usual.prompt.title if self.ui.trick_on_show else self._script.title
        prompt = Prompt(title, "Read the note at the top.")
        return Controls(prompt, hand, (Button("Go on", taps.GoOn(self.done), "go"),))

    @property
    def _at_first_lead(self) -> bool:
        board = self.state.board
        return not (board.tricks or board.trick.cards)

    def _without_trump(self, scene: Scene) -> Scene:
        return scene._replace(
            plates=tuple(plate._replace(role="", team="") for plate in scene.plates),
            tally=(),
            column=scene.column._replace(
                bidding="", tricks=tuple(row._replace(team="") for row in scene.column.tricks)
            ),
        )
