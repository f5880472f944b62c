"""A player's time at the table: taps go to the game, and the game comes back as a Scene."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from euchre3.app.blocks import Block
from euchre3.engine.moves import Move
from euchre3.features.table import motion, taps
from euchre3.features.table.company import Company
from euchre3.features.table.presenter import present
from euchre3.features.table.reacting import after_events, after_gathering, after_tap
from euchre3.features.table.scene import Scene
from euchre3.features.table.ui_state import Change, Draft, UiState, Waiting, waiting_for
from euchre3.session.host import Host, PlayTheRest, Request, TakeBack
from euchre3.session.local import LocalTransport
from euchre3.session.seat_state import SeatState
from euchre3.session.settings import Settings
from euchre3.session.setup import Setup
from euchre3.session.transport import NextMove, Transport
from euchre3.session.turns import AutomaticTurn
from euchre3.storage.evening import Evening
from euchre3.storage.grades import CHOSEN, HELPED
from euchre3.storage.save import Save
from euchre3.words.games import practice_name


class Session:
    """It holds the screen's own state, and reaches the game only through its transport."""

    def __init__(
        self, transport: Transport, ui: UiState, company: Callable[[], Company] | None = None
    ) -> None:
        """In a game across devices, `company` tells the presenter about the other devices."""
        self.transport, self._ui, self._company = transport, ui, company
        self.note_steps: Callable[[str, Iterable[int]], None] = lambda name, steps: None
        """The screen sets this, to store which of a hand's moves were the player's own."""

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
    def ui(self) -> UiState:
        is_ours = self.transport.next_move is NextMove.THIS_DEVICE
        return self._ui._replace(watching=self._ui.skipping or not is_ours)

    @property
    def waiting(self) -> Waiting:
        """What has to happen next. A move that is made already, or skipped, counts as forced."""
        waiting = waiting_for(self.state, self.ui)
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
        company = self._company() if self._company else None
        return present(self.state, self.ui._replace(company=company))

    def configure(self, settings: Settings) -> None:
        self._ui = self._ui._replace(settings=settings)

    def look_ahead(self, rematch: Setup | None, evening: Evening | None) -> None:
        """Set what the final result will say about the next game, and about games won so far."""
        self._ui = self._ui._replace(rematch=rematch, evening=evening)

    def show_report(self, report: tuple[Block, ...]) -> None:
        self._ui = self._ui._replace(report=report)

    def introduce(self, is_new_game: bool) -> None:
        """Set whether the table shows the card that says how this game differs from the regular."""
        self._ui = self._ui._replace(is_new_game=is_new_game)

    def announce(self, change: Change) -> None:
        """Have a screen reader tell of a change that isn't a move, such as a friend's phrase."""
        self._ui = self._ui.changed(change)

    def advise(self, move: Move | None) -> None:
        """Record that the coach has helped, and star the move that it pointed to, if any."""
        self.transport.note_hint()
        self._note(HELPED)
        self._ui = self._ui.changed(Change.TAPPED)._replace(advised=move or self._ui.advised)

    def press(self, tap: taps.Tap) -> None:
        """Answer a tap, which may send a request to the game."""
        state, waiting = self.state, self.waiting
        self._ui, request = after_tap(state, self.ui, tap)
        if isinstance(request, TakeBack):
            self._note(HELPED, since=request.step)
        elif isinstance(request, Move) or self._ui.change is Change.SUGGESTED:
            self._note(CHOSEN if request else HELPED)
        if isinstance(request, PlayTheRest) and self._ui.apart:
            # Only this seat's cards are played for it. The others are their owners' to play.
            self._ui = self._ui._replace(skipping=True)
        elif request is not None:
            self.make(state.revision, request)
        elif isinstance(tap, taps.ShowMyCards) and waiting is Waiting.HAND_OVER:
            self.transport.show_cards_of(state.board.to_act)
            self._ui = self._ui.changed(Change.SHOWN_ANEW)
        elif isinstance(tap, taps.HideMyCards) and len(state.people) > 1:
            self.transport.show_cards_of(None)
            self._ui = self._ui.changed(Change.SHOWN_ANEW)._replace(draft=Draft(), advised=None)

    def _note(self, kind: str, since: int | None = None) -> None:
        """Put the step that the hand is at on a list, or else each one made `since` a step."""
        now = len(self.state.board.history)
        self.note_steps(
            f"{kind} {self.state.number}", (now,) if since is None else range(since, now)
        )

    def catch_up(self) -> None:
        """Take in what the other devices have sent. A person's move is shown at once."""
        if self.transport.catch_up():
            self._ui = after_events(self.state, self._ui)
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
            self._ui = after_events(self.state, self._ui)
            self._hide_cards_between_friends()
        return has_moved

    def gather(self) -> None:
        """Clear the finished trick from the middle of the table."""
        self._ui = after_gathering(self._ui)
        self._hide_cards_between_friends()

    def _hide_cards_between_friends(self) -> None:
        if len(self.state.people) > 1 and self.waiting in (Waiting.HAND_OVER, Waiting.RESULT):
            self.transport.show_cards_of(None)
