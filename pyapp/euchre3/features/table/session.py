"""A player's time at the table: taps go to the game, and the game comes back as a Scene."""

from collections.abc import Iterator
from functools import partial

from euchre3.app.controls import Words
from euchre3.engine.moves import Move
from euchre3.features.table import motion, taps
from euchre3.features.table.presenter import present
from euchre3.features.table.reacting import after_events, after_gathering, after_tap
from euchre3.features.table.scene import Scene
from euchre3.features.table.ui_state import Change, Draft, UiState, Waiting, waiting_for
from euchre3.session.host import Host, Request, TakeBack
from euchre3.session.local import LocalTransport
from euchre3.session.seat_state import SeatState
from euchre3.session.settings import Settings
from euchre3.session.transport import NextMove, Transport
from euchre3.session.turns import AutomaticTurn
from euchre3.storage.grades import CHOSEN, HELPED, note_steps
from euchre3.storage.save import Save
from euchre3.storage.store import Store
from euchre3.words.games import practice_name


class Session:
    """It holds the screen's own state, and reaches the game only through its transport."""

    def __init__(self, transport: Transport, ui: UiState) -> None:
        self.transport, self.ui = transport, ui
        self.grades_store: Store | None = None
        """If the game is graded, which of its moves were the player's own is noted here."""

    @staticmethod
    def at_home(host: Host, settings: Settings) -> "Session":
        """Start a session for a game whose players are all on this device."""
        save = host.save
        bottom = save.own_seat if len(save.people) > 1 else None
        ui = UiState(settings, daily=bool(save.daily), bottom=bottom, practice=practice_name(save))
        return Session(LocalTransport(host), ui)

    @property
    def state(self) -> SeatState:
        return self.transport.state

    @property
    def save(self) -> Save:
        """The game with every card. It raises a ValueError while this device may not see them."""
        return self.transport.save

    @property
    def _ui_now(self) -> UiState:
        """The UiState, with whether the next move is out of the player's hands."""
        is_ours = self.transport.next_move is NextMove.THIS_DEVICE
        return self.ui._replace(watching=self.ui.skipping or not is_ours)

    @property
    def waiting(self) -> Waiting:
        """What has to happen next. A move that is made already, or skipped, counts as forced."""
        waiting = waiting_for(self.state, self._ui_now)
        if waiting is Waiting.ELSEWHERE and self.transport.next_move is not NextMove.OTHER_DEVICE:
            return Waiting.FORCED
        return waiting

    @property
    def pause(self) -> float:
        """The seconds to leave the table as it is before it moves on by itself."""
        return 0 if self._person_has_moved else motion.pause(self.state, self.ui)

    @property
    def _person_has_moved(self) -> bool:
        is_made = self.transport.next_move is NextMove.MADE_BY_PERSON
        return is_made and self.waiting is Waiting.FORCED

    def scene(self) -> Scene:
        return present(self.state, self._ui_now)

    def configure(self, settings: Settings) -> None:
        self.ui = self.ui._replace(settings=settings)

    def announce(self, words: Words) -> None:
        """Have a screen reader tell of a change that isn't a move, such as a friend's phrase."""
        self.ui = self.ui.changed(Change.TAPPED, words)

    def advise(self, move: Move | None) -> None:
        """Record that the coach has helped, and star the move that it pointed to, if any."""
        self.transport.note_hint()
        self._note(HELPED)
        self.ui = self.ui.changed(Change.TAPPED)._replace(advised=move or self.ui.advised)

    def press(self, tap: taps.Tap) -> None:
        """Answer a tap, which may send a request to the game."""
        state, waiting = self.state, self.waiting
        self.ui, request = after_tap(state, self._ui_now, tap)
        if isinstance(request, TakeBack):
            self._note(HELPED, since=request.step)
        elif isinstance(request, Move) or (tap == taps.Suggest() and self.ui.announcement):
            self._note(CHOSEN if request else HELPED)
        if request is not None:
            self.make(state.revision, request)
        elif isinstance(tap, taps.ShowMyCards) and waiting is Waiting.HAND_OVER:
            self.transport.show_cards_of(state.board.to_act)
            self.ui = self.ui.changed(Change.SHOWN_ANEW)
        elif isinstance(tap, taps.HideMyCards) and len(state.people) > 1:
            self.transport.show_cards_of(None)
            self.ui = self.ui.changed(Change.SHOWN_ANEW)._replace(draft=Draft(), advised=None)

    def _note(self, kind: str, since: int | None = None) -> None:
        """Put the step that the hand is at on a list, or else each one made `since` a step."""
        now = len(self.state.board.history)
        steps = (now,) if since is None else range(since, now)
        if self.grades_store:
            name = f"{kind} {self.state.number}"
            note_steps(self.grades_store, self.transport.game_id, name, steps)

    def catch_up(self) -> None:
        """Take in what the other devices have sent. A person's move is shown at once."""
        if self.transport.catch_up():
            self.ui = after_events(self.state, self.ui)
        if self._person_has_moved:
            self.make(self.state.revision, next(self.think()))

    def next_turn(self) -> AutomaticTurn | None:
        """Return what the table will do next without a tap, if anything."""
        state, waiting = self.state, self.waiting
        if waiting is Waiting.GATHER:
            return AutomaticTurn(iter([None]), lambda _: self.gather(), self.pause)
        if waiting not in (Waiting.BOT, Waiting.FORCED):
            return None
        level = state.players[state.board.to_act or 0].level
        return AutomaticTurn(self.think(), partial(self.make, state.revision), self.pause, level)

    def think(self) -> Iterator[Request]:
        """Yield better and better requests for a bot's turn or a forced one."""
        return self.transport.think()

    def make(self, revision: int, request: Request) -> bool:
        """Send a request, and return whether the game moved on. It doesn't for an old revision."""
        has_moved = self.transport.send(revision, request)
        if has_moved:
            self.ui = after_events(self.state, self.ui)
            self._hide_cards_between_friends()
        return has_moved

    def gather(self) -> None:
        """Clear the finished trick from the middle of the table."""
        self.ui = after_gathering(self.ui)
        self._hide_cards_between_friends()

    def _hide_cards_between_friends(self) -> None:
        if len(self.state.people) > 1 and self.waiting in (Waiting.HAND_OVER, Waiting.RESULT):
            self.transport.show_cards_of(None)
