"""A Felt lets a panel show a position on the real table, with no game running behind it."""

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
    """Return a state for a View that has no players, with bots in the other seats."""
    return SeatState(0, view, against_bots(view.board.rules, view.seat, DEFAULT_LEVEL))


class Felt:
    """A position that a panel shows. The panel puts its `scene()` in `PanelScene.felt`."""

    def __init__(self, settings: Settings, state: SeatState, *, asking: bool = True) -> None:
        # With `apart` set, the table never moves for the player and offers no Undo.
        self._ui = UiState(settings, apart=True)
        self.state = state
        self.show(state, asking=asking)

    def show(self, state: SeatState, *, asking: bool = True, advised: Move | None = None) -> None:
        """Show a position. If it is one move after the last one, the cards move as in play.

        With `asking`, a seat that is to act is offered its moves. Otherwise a trick that has just
        been won stays in sight. The cards of the `advised` move are starred.
        """
        before, board = self.state.board, state.board
        one_move_later = bool(board.history) and board.history[:-1] == before.history
        self.state = state._replace(
            events=events_of_a_move(before, board) if one_move_later else ()
        )
        asked = asking and board.to_act == state.you
        self._ui = self._ui.changed(
            Change.EVENTS if one_move_later else Change.SHOWN_ANEW
        )._replace(
            watching=not asked,
            trick_on_show=bool(board.tricks) and not board.trick.cards and not asked,
            draft=Draft(),
            advised=advised,
        )

    def star(self, advised: Move | None) -> None:
        """Star the cards of this move, for advice that arrives after the position is shown."""
        self._ui = self._ui._replace(advised=advised)

    def press(self, tap: taps.Choosing) -> Move | None:
        """Take a tap, and return the legal move that it completes, if any. No move is made."""
        self._ui, request = after_tap(self.state, self._ui, tap)
        return request if isinstance(request, Move) else None

    def scene(self, voice: Voice | None = None) -> Scene:
        """Return the Scene, without the result or any button that leads away from the panel."""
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
        """Replace the game's buttons with only those that answer the decision, if there is one."""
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
