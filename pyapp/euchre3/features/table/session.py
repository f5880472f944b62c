"""One device at a Host's table: it speaks for every seat here, and chooses whose state to show."""

from collections.abc import Iterator

from euchre3.engine.moves import Move
from euchre3.engine.seating import Seat
from euchre3.features.table import motion, taps
from euchre3.features.table.presenter import present
from euchre3.features.table.reacting import after_events, after_gathering, after_tap
from euchre3.features.table.scene import Scene
from euchre3.features.table.ui_state import (
    Change,
    Draft,
    UiState,
    Waiting,
    forced_move,
    waiting_for,
)
from euchre3.session.bot_seat import bots_requests
from euchre3.session.host import Host, Request
from euchre3.session.seat_state import SeatState
from euchre3.session.settings import Settings
from euchre3.session.setup import Setup
from euchre3.storage.evening import Evening
from euchre3.storage.save import HINT, Save
from euchre3.words.games import practice_name


class Session:
    def __init__(self, host: Host, settings: Settings) -> None:
        self.host, people = host, host.save.people
        self._ui = UiState(
            settings,
            daily=bool(host.save.daily),
            bottom=host.save.own_seat if len(people) > 1 else None,
            practice=practice_name(host.save),
        )
        self._holder: Seat | None = people[0] if len(people) == 1 else None
        """The person who has the device. Friends have to claim it, after a reload too."""
        self._last_holder: Seat = host.save.own_seat

    @property
    def state(self) -> SeatState:
        """The one that the screen shows."""
        if self._holder is None:
            return self.host.onlookers_state(self._last_holder)
        return self.host.state(self._holder)

    @property
    def save(self) -> Save:
        return self.host.save

    @property
    def ui(self) -> UiState:
        return self._ui

    @property
    def waiting(self) -> Waiting:
        return waiting_for(self.state, self.ui)

    @property
    def pause(self) -> float:
        """The seconds to leave the table as it is before it moves on by itself."""
        return motion.pause(self.state, self.ui)

    def scene(self) -> Scene:
        return present(self.state, self.ui)

    def configure(self, settings: Settings) -> None:
        self._ui = self._ui._replace(settings=settings)

    def look_ahead(self, rematch: Setup, evening: Evening | None) -> None:
        """What the end of the game will say of the next one, and of those before."""
        self._ui = self._ui._replace(rematch=rematch, evening=evening)

    def press(self, tap: taps.Tap) -> None:
        state, waiting = self.state, self.waiting
        self._ui, request = after_tap(state, self.ui, tap)
        if request is not None:
            self._submit(state.view.seat, state.revision, request)
        elif isinstance(tap, taps.ShowMyCards) and waiting is Waiting.HAND_OVER:
            self._holder = self._last_holder = state.board.to_act or 0
            self._ui = self._ui.changed(Change.SHOWN_ANEW)
        elif isinstance(tap, taps.HideMyCards) and len(state.people) > 1:
            self._holder = None
            self._ui = self._ui.changed(Change.SHOWN_ANEW)._replace(draft=Draft(), advised=None)

    def advise(self, move: Move | None) -> None:
        """The coach has helped, perhaps by pointing to a move."""
        self.host.mark(HINT)
        self._ui = self._ui.changed(Change.TAPPED)._replace(advised=move or self._ui.advised)

    def think(self) -> Iterator[Request]:
        """Better and better moves for a bot's turn, or the one move of a forced one."""
        seat, ui = self.state.board.to_act or 0, self.ui
        state, player = self.host.state(seat), self.host.save.players[seat]
        if player.level:
            return bots_requests(player, state)
        return iter([forced_move(state.view, state, ui) or state.view.legal_moves()[0]])

    def make(self, revision: int, move: Request) -> None:
        """The move that `think` came to, unless the game has moved on since."""
        self._submit(self.state.board.to_act or 0, revision, move)

    def gather(self) -> None:
        self._ui = after_gathering(self._ui)
        self._hide_if_passing()

    def _submit(self, seat: Seat, revision: int, request: Request) -> None:
        if self.host.submit(seat, revision, request):
            self._ui = after_events(self.state, self._ui)
            self._hide_if_passing()

    def _hide_if_passing(self) -> None:
        if len(self.state.people) > 1 and self.waiting in (Waiting.HAND_OVER, Waiting.RESULT):
            self._holder = None
