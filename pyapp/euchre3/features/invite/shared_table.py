"""Shows the table of a game across devices, from the deal on."""

from euchre3.app.commands import Rematch
from euchre3.app.context import Context
from euchre3.engine.seating import Seat
from euchre3.features.invite.company import company_at
from euchre3.features.invite.open_table import OpenTable
from euchre3.features.invite.timers import Timer
from euchre3.features.table.company import Company
from euchre3.features.table.scene import Offer
from euchre3.features.table.screen import TableScreen
from euchre3.features.table.session import Session
from euchre3.features.table.ui_state import UiState
from euchre3.session.remote.messages import PHRASES, HostUpdate
from euchre3.session.remote.transport import RemoteTransport
from euchre3.session.setup import Setup
from euchre3.storage.evening import evening_of
from euchre3.words.voice import Voice

PHRASE_SECONDS = 4.0
"""A friend's phrase stays on the table this long."""


class SharedTableScreen(TableScreen):
    """Shows the usual table over a remote transport, with who is away and what they have said."""

    def __init__(self, context: Context, table: OpenTable, update: HostUpdate) -> None:
        self._table, self._phrase_timer = table, Timer()
        self._transport = RemoteTransport(table.device, update, table.store_and_send)
        self._announced_offer: Offer | None = None
        self._phrases: dict[Seat, str] = {}
        """These phrases are on the table, with the latest last."""
        self._phrases_heard = [chair.said.times for chair in update.chairs]
        """This counts each seat's phrases, so that those from before this screen aren't shown."""
        ui = UiState(context.settings, apart=True, hints=update.hints)
        super().__init__(context, Session(self._transport, ui))

    def press_rematch(self, intent: Rematch) -> None:
        self._transport.ask_for_rematch()
        self._table.redraw()

    @property
    def is_done(self) -> bool:
        """Return whether the table has changed, and the player has no result left to look at."""
        transport = self._transport
        return transport.is_left_behind and (
            transport.wants_rematch or transport.update.states[-1].winner is None
        )

    def show(self) -> None:
        device, update = self._table.device, self._transport.update
        if finished := device.record_of(update.game):
            levels = tuple(chair.level for chair in update.chairs)
            setup = Setup(update.rules, levels, ruthless=update.chairs[0].ruthless)
            evening = evening_of(self.context.page.store, finished)
            can_repeat = device.is_open and not self._transport.is_left_behind
            self.session.ui = self.session.ui._replace(
                rematch=setup if can_repeat else None, evening=evening
            )
        self.session.ui = self.session.ui._replace(company=self._company())
        super().show()
        self._table.alert_player()

    def close(self) -> None:
        self._phrase_timer.cancel()
        super().close()

    def catch_up(self) -> None:
        """Show what has happened at the table, and have a screen reader tell of it."""
        self.change(Session.catch_up)
        update = self._transport.update
        if (offer := self._company().offer) != self._announced_offer:
            self._announced_offer = offer
            self.change(lambda session: session.announce(offer.words if offer else ""))
        heard, self._phrases_heard = self._phrases_heard, [c.said.times for c in update.chairs]
        for seat, (chair, times) in enumerate(zip(update.chairs, heard, strict=False)):
            if chair.said.times > times:
                self._show_phrase(seat, PHRASES[chair.said.phrase])

    def _company(self) -> Company:
        company = company_at(self._transport, self._table.device, self._table.connectivity)
        return company._replace(said=tuple(self._phrases.items()))

    def _show_phrase(self, seat: Seat, phrase: str) -> None:
        self._phrases.pop(seat, None)
        self._phrases[seat] = phrase
        self._phrase_timer.start(PHRASE_SECONDS, self._clear_phrases)
        told = self._company().last_phrase(Voice.of(self.session.state))
        self.change(lambda session: session.announce(told))

    def _clear_phrases(self) -> None:
        self._phrases = {}
        self.show()
