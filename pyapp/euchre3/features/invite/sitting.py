"""One seat at a table across devices. The host too sees only the updates for its own seat."""

from collections.abc import Callable, Iterator

from euchre3.ai import make_bot
from euchre3.engine.moves import Move
from euchre3.engine.seating import Seat
from euchre3.features.invite import words
from euchre3.features.invite.company import company_at
from euchre3.features.invite.scene import Reach
from euchre3.features.table import motion, taps
from euchre3.features.table.company import Company
from euchre3.features.table.presenter import present
from euchre3.features.table.reacting import after_events, after_gathering, after_tap
from euchre3.features.table.scene import Offer, Scene
from euchre3.features.table.ui_state import Change, UiState, Waiting, waiting_for
from euchre3.session.host import Claim, DealAgain, PlayTheRest, Request
from euchre3.session.remote.device import Device
from euchre3.session.remote.messages import HostUpdate, game_of
from euchre3.session.remote.playback import Playback
from euchre3.session.seat_state import SeatState
from euchre3.session.settings import Settings
from euchre3.session.setup import Setup
from euchre3.storage.evening import Evening
from euchre3.storage.save import Save


class RemoteSession:
    def __init__(
        self, device: Device, update: HostUpdate, settings: Settings, changed: Callable[[], None]
    ) -> None:
        """`changed` is called after it has changed the device."""
        self._device, self._update, self._changed = device, update, changed
        self._playback = Playback(update, device.unanswered, device.reached)
        self._ui = UiState(settings, apart=True, hints=update.hints)
        self.reach = Reach.CONNECTING
        self._said: dict[Seat, str] = {}
        self._offer: Offer | None = None
        self._wants_rematch = False
        self._is_to_play = device.is_to_play
        """It is copied in `hear`, so that the screen sees `waiting` change and takes its turn."""

    @property
    def state(self) -> SeatState:
        return self._playback.shown

    @property
    def ui(self) -> UiState:
        minded = bool(self._update.chairs[self._update.seat].level)
        busy = bool(self._playback.ahead or self._device.unanswered)
        faces = tuple((chair.name, chair.face) for chair in self._update.chairs if chair.face)
        return self._ui._replace(
            settings=self._ui.settings._replace(portraits=faces),
            watching=minded or busy or self._ui.skipping,
            rematch=Setup(
                self._update.rules,
                tuple(chair.level for chair in self._update.chairs),
                ruthless=self._update.chairs[0].ruthless,
            ),
        )

    @property
    def waiting(self) -> Waiting:
        """A move that has been made, but not yet shown, is as good as forced."""
        waiting = waiting_for(self.state, self.ui)
        known = self._playback.ahead or (self._ui.skipping and self._is_to_play)
        return Waiting.FORCED if waiting is Waiting.ELSEWHERE and known else waiting

    @property
    def pause(self) -> float:
        return 0 if self._person_has_moved else motion.pause(self.state, self.ui)

    @property
    def _person_has_moved(self) -> bool:
        """Whether the next move to show is one that someone took their own time over."""
        board = self.state.board
        is_person = board.to_act is not None and not self._update.chairs[board.to_act].level
        chosen = is_person and len(board.tricks) < 4
        return chosen and bool(self._playback.ahead) and self.waiting is Waiting.FORCED

    @property
    def save(self) -> Save:
        save = self._device.record_of(game_of(self.state.revision))
        if save is None or self.state.winner is None:
            raise ValueError(words.NOT_YET)
        return save

    def scene(self) -> Scene:
        return present(self.state, self.ui._replace(company=self._company()))

    def _company(self) -> Company:
        device, asked = self._device, self._wants_rematch
        company = company_at(self.state, device, self._update, self.reach, asked)
        return company._replace(said=tuple(self._said.items()))

    def configure(self, settings: Settings) -> None:
        self._ui = self._ui._replace(settings=settings)

    def count_wins(self, evening: Evening | None) -> None:
        self._ui = self._ui._replace(evening=evening)

    def hear(self) -> None:
        """Catch up with the device."""
        self._update = self._device.update or self._update
        self._is_to_play = self._device.is_to_play
        if self._playback.follow(self._update, self._device.unanswered):
            self._ui = after_events(self.state, self._ui)
        if self._person_has_moved or (self._wants_rematch and self._playback.ahead):
            self._step()

    @property
    def has_new_offer(self) -> bool:
        return self._company().offer != self._offer

    def announce_offer(self) -> None:
        """Have a screen reader say the offer."""
        self._offer = self._company().offer
        self._ui = self._ui.changed(Change.OFFERED)

    def announce(self, said: dict[Seat, str], *, aloud: bool) -> None:
        """Show these phrases. `aloud` if a screen reader has yet to hear the last."""
        self._said = dict(said)
        if aloud:
            self._ui = self._ui.changed(Change.SPOKEN_TO)

    def press(self, tap: taps.Tap) -> None:
        self._ui, request = after_tap(self.state, self.ui, tap)
        if isinstance(request, Move | Claim):
            self._play(request)
        elif isinstance(request, PlayTheRest):
            # Only this seat's cards: the others are their owners' to play, or to skip.
            self._ui = self._ui._replace(skipping=True)
        elif isinstance(request, DealAgain) and self._playback.ahead:
            self._step()

    def _play(self, request: Move | Claim) -> None:
        self._device.play(self.state.revision, request)
        self._changed()
        self.hear()

    def rematch(self) -> None:
        if self.state.winner is not None:
            self._wants_rematch = True
            if not self._playback.ahead:
                self._device.rematch()
                self._changed()
            self.hear()

    def advise(self, move: Move | None) -> None:
        self._ui = self._ui.changed(Change.TAPPED)._replace(advised=move or self._ui.advised)

    def think(self) -> Iterator[Request]:
        """The next move to show, or a card of this seat's while it skips to the result."""
        ahead = self._playback.ahead
        yield (
            ahead[0].board.history[-1].move if ahead else make_bot("casual").choose(self.state.view)
        )

    def make(self, revision: int, move: Request) -> None:
        if revision != self.state.revision:
            return
        if self._playback.ahead:
            self._step()
        elif isinstance(move, Move):
            self._play(move)

    def gather(self) -> None:
        self._ui = after_gathering(self._ui)

    def _step(self) -> None:
        self._playback.step()
        self._ui, self._wants_rematch = after_events(self.state, self._ui), False
