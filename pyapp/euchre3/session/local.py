"""Connects a screen to a game on this device, where sending a move is a call to the Host."""

from collections.abc import Iterator

from euchre3.engine.moves import TOGETHER
from euchre3.engine.seating import Seat
from euchre3.session.host import Host, Request, TakeBack
from euchre3.session.seat_state import SeatState
from euchre3.session.transport import Transport
from euchre3.session.turns import bots_requests
from euchre3.storage.save import HINT, Save


class LocalTransport(Transport):
    """It speaks for every seat, and shows the cards of the person who is holding the device."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self._seat = host.save.own_seat
        self._cards_hidden = len(host.save.people) != 1
        """Friends who share the device have to ask for their cards, after a reload too."""

    @property
    def state(self) -> SeatState:
        if self._cards_hidden:
            return self.host.onlookers_state(self._seat)
        return self.host.state(self._seat)

    @property
    def save(self) -> Save:
        return self.host.save

    def send(self, revision: int, request: Request) -> bool:
        seat = self.save.game.hand.to_act
        if seat is None or isinstance(request, TakeBack):
            seat = self._seat
        return self.host.submit(seat, revision, request)

    def think(self) -> Iterator[Request]:
        """Yield a bot's requests, or the move of a person who has no real choice."""
        seat = self.save.game.hand.to_act or 0
        state, player = self.host.state(seat), self.save.players[seat]
        if player.level:
            return bots_requests(player, state)
        moves = state.view.legal_moves()
        return iter([TOGETHER if TOGETHER in moves else moves[0]])

    def show_cards_of(self, seat: Seat | None) -> None:
        self._cards_hidden = seat is None
        if seat is not None:
            self._seat = seat

    def note_hint(self) -> None:
        self.host.mark(HINT)
