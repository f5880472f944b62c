"""A position that a panel shows on the real table, with no Host behind it."""

from euchre3.ai import DEFAULT_LEVEL
from euchre3.app.controls import faces
from euchre3.engine.moves import Move
from euchre3.engine.view import View
from euchre3.features.table import taps
from euchre3.features.table.presenter import present
from euchre3.features.table.questions import Question
from euchre3.features.table.reacting import after_tap
from euchre3.features.table.scene import Controls, Prompt, Scene
from euchre3.features.table.ui_state import Change, Draft, UiState, Waiting, waiting_for
from euchre3.session.events import events_of_a_move
from euchre3.session.players import against_bots
from euchre3.session.seat_state import SeatState
from euchre3.session.settings import Settings
from euchre3.words import results
from euchre3.words.voice import Voice


def with_bots(view: View) -> SeatState:
    """For a View that comes with no players: Fox sits on its left, and Owl on its right."""
    return SeatState(0, view, against_bots(view.board.rules, view.seat, DEFAULT_LEVEL))


class Felt:
    """Its `scene()` goes in `PanelScene.felt`, changed with `_replace` if the panel likes."""

    def __init__(self, settings: Settings, state: SeatState, *, asking: bool = True) -> None:
        # `apart` is the table at which no move is made for the seat, and none is taken back.
        self._ui = UiState(settings, apart=True)
        self.state = state
        self.show(state, asking=asking)

    def show(self, state: SeatState, *, asking: bool = True, advised: Move | None = None) -> None:
        """If it is one move on from the last position, the cards move as they do in play.

        With `asking`, a seat that is to act is offered its moves. Otherwise a trick that has just
        been won stays in sight. The cards of the `advised` move are starred.
        """
        before, board = self.state.board, state.board
        one_on = bool(board.history) and board.history[:-1] == before.history
        self.state = state._replace(events=events_of_a_move(before, board) if one_on else ())
        asked = asking and board.to_act == state.you
        self._ui = self._ui.changed(Change.EVENTS if one_on else Change.SHOWN_ANEW)._replace(
            watching=not asked,
            trick_on_show=bool(board.tricks) and not board.trick.cards and not asked,
            draft=Draft(),
            advised=advised,
        )

    def star(self, advised: Move | None) -> None:
        """For advice that comes once the position is on show."""
        self._ui = self._ui._replace(advised=advised)

    def press(self, tap: taps.Choosing) -> Move | None:
        """The legal move that the tap completes, if it does. The panel decides what follows."""
        self._ui, request = after_tap(self.state, self._ui, tap)
        return request if isinstance(request, Move) else None

    def scene(self, voice: Voice | None = None) -> Scene:
        """Nothing on it leads away from the panel: every control's intent is a `Choosing`."""
        voice = voice or Voice.of(self.state)
        scene, scores = present(self.state, self._ui, voice), self.state.scores
        return scene._replace(
            controls=self._controls(scene.controls, voice),
            plates=tuple(each._replace(score=scores[each.seat]) for each in scene.plates),
            corner=(),
            result=None,
            sounds=tuple(sound for sound in scene.sounds if sound in ("snap", "knock")),
        )

    def _controls(self, usual: Controls, voice: Voice) -> Controls:
        state, ui = self.state, self._ui
        if waiting_for(state, ui) is Waiting.PERSON:
            asked = Question(state.view, voice, ui.draft, ui.settings.confirm, ()).controls()
            return usual._replace(buttons=asked.buttons)
        if state.board.to_act is None:
            rules, result = state.board.rules, state.results[-1]
            ended = Prompt(
                results.headline(rules, result, voice), results.why(rules, result, voice)
            )
            return Controls(ended, faces(state.view.cards, state.board.trump), ())
        return Controls(Prompt(usual.prompt.title), usual.hand, ())
