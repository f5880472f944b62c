"""Connects a screen to a game across devices, whose moves and states go through the relays."""

from collections.abc import Callable, Iterator

from euchre3.ai import make_bot
from euchre3.engine.moves import Move
from euchre3.session.host import Claim, Request
from euchre3.session.remote.device import Device
from euchre3.session.remote.messages import HostUpdate
from euchre3.session.remote.playback import Playback
from euchre3.session.revisions import game_of
from euchre3.session.seat_state import SeatState
from euchre3.session.transport import NextMove, Transport
from euchre3.storage.save import Save

CARDS_HIDDEN = "Across devices, the cards stay hidden until the game is over."


class RemoteTransport(Transport):
    """It speaks for one seat. The host's own screen uses one too, and so sees no hidden card.

    The game may be several moves ahead of the screen. While it is, a request only shows the next.
    """

    def __init__(
        self, device: Device, update: HostUpdate, store_and_send: Callable[[], None]
    ) -> None:
        self._device, self._store_and_send = device, store_and_send
        self.update = update
        self._is_to_play = device.is_to_play
        """This and `update` are copies, so that the screen sees them change in `catch_up`."""
        self._playback = Playback(update, device.unanswered, device.reached)
        self.wants_rematch = False

    @property
    def state(self) -> SeatState:
        return self._playback.shown

    @property
    def save(self) -> Save:
        save = self._device.record_of(game_of(self.state.revision))
        if save is None or self.state.winner is None:
            raise ValueError(CARDS_HIDDEN)
        return save

    @property
    def game_id(self) -> str:
        return self._device.game_id(game_of(self.state.revision))

    @property
    def next_move(self) -> NextMove:
        if not self._playback.ahead:
            return NextMove.THIS_DEVICE if self._is_to_play else NextMove.OTHER_DEVICE
        seat, is_last_trick = self.state.board.to_act, len(self.state.board.tricks) == 4
        if seat is None or is_last_trick or self.update.chairs[seat].level:
            return NextMove.MADE_AUTOMATICALLY
        return NextMove.MADE_BY_PERSON

    def send(self, revision: int, request: Request) -> bool:
        if revision != self.state.revision:
            return False
        jumped = False
        if isinstance(request, Move | Claim) and not self._playback.ahead:
            self._device.play(revision, request)
            self._store_and_send()
            jumped = self.catch_up()
        return self._show_next() or jumped

    def think(self) -> Iterator[Request]:
        """Yield the next move to show, or a card for a player who is skipping to the result."""
        if self._playback.ahead:
            yield self._playback.ahead[0].board.history[-1].move
        else:
            yield make_bot("casual").choose(self.state.view)

    @property
    def is_left_behind(self) -> bool:
        """Return whether the table has gone on to the lobby, another game or other seats."""
        old, new = self.update, self._device.update or self.update
        is_same = (new.rules, new.seat, new.hints) == (old.rules, old.seat, old.hints)
        return not (new.views and is_same)

    def catch_up(self) -> bool:
        if self.is_left_behind:
            return False
        self.update, self._is_to_play = self._device.update or self.update, self._device.is_to_play
        jumped = self._playback.follow(self.update, self._device.unanswered)
        self._store_hand_reached()
        return (self.wants_rematch and self._show_next()) or jumped

    def ask_for_rematch(self) -> None:
        """Go on to the next game as soon as `catch_up` finds that it has been dealt."""
        if self.state.winner is not None:
            self.wants_rematch = True
            if not (self._playback.ahead or self.is_left_behind):
                self._device.rematch()
                self._store_and_send()

    def _show_next(self) -> bool:
        """Step to the next state, and return whether there was one."""
        if not self._playback.ahead:
            return False
        self._playback.step()
        self.wants_rematch = False
        self._store_hand_reached()
        return True

    def _store_hand_reached(self) -> None:
        """Make a reload come back to the hand on the screen, even if the next has been dealt."""
        dealt = self.state.revision - len(self.state.board.history)
        if self._device.reached != dealt:
            self._device.reached = dealt
            self._store_and_send()
