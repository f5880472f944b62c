"""A table across devices while it is the screen: its lobby, then its game, and their intents."""

from functools import partial
from typing import TypeAlias, assert_never

from euchre3.ai import DEFAULT_LEVEL
from euchre3.app import commands, routes
from euchre3.app.intents import Intent
from euchre3.app.page import Page
from euchre3.app.panel import Context, FixedPanel, Panel
from euchre3.app.screen import Screen
from euchre3.engine.players import clean_name
from euchre3.engine.seating import Seat
from euchre3.features.invite import entrance, lobby, panels, taps, words
from euchre3.features.invite.company import company_at
from euchre3.features.invite.outbox import Outbox
from euchre3.features.invite.relay_search import RelaySearch
from euchre3.features.invite.relays_panel import RelaysPanel
from euchre3.features.invite.room import Room
from euchre3.features.invite.scene import LobbyScene
from euchre3.features.invite.timers import Timers
from euchre3.features.invite.wire import Sent
from euchre3.features.table.company import Company
from euchre3.features.table.scene import Offer
from euchre3.features.table.screen import TableScreen
from euchre3.features.table.session import Session
from euchre3.features.table.ui_state import Change, UiState
from euchre3.session.remote.device import Device
from euchre3.session.remote.guest_device import GuestDevice
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.messages import PHRASES, HostUpdate, TableStatus, write_message
from euchre3.session.remote.shuffle import DealCheck
from euchre3.session.remote.transport import RemoteTransport
from euchre3.session.settings import PORTRAITS
from euchre3.session.setup import Setup
from euchre3.storage.evening import evening_of

PHRASE_SECONDS = 4.0
TYPING_SECONDS = 0.7
"""The host's name goes to the guests once it has stood this long."""
TableRoute: TypeAlias = routes.Lobby | routes.Invited | routes.SharedTable


class SharedTableScreen(TableScreen):
    """The table of a game across devices, which RemoteScreen shows inside itself."""

    def __init__(self, context: Context, session: Session, room: Room) -> None:
        self._room = room
        super().__init__(context, session)

    def show(self) -> None:
        super().show()
        _call(self.context.page, self._room)


class RemoteScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context, self._page, self._wire = context, context.page, context.page.wire()
        self._room: Room | None = None
        self._search: RelaySearch | None = None
        """It runs while this device hosts a table that has yet to be dealt."""
        self._invite: Invite | None = None
        """One that has yet to be taken up."""
        self._name = self._page.store.get(entrance.NAME) or ""
        self._table: tuple[TableScreen, RemoteTransport] | None = None
        self._offer: Offer | None = None
        self._panel: Context | None = None
        self._sent: Sent | None = None
        self._code = False
        self._phrases_heard: list[int] | None = None
        self._said: dict[Seat, str] = {}
        self._timers = Timers()

    def enter(self, route: TableRoute) -> None:
        saved_games = self._context.app.saver.saved_games
        try:
            if isinstance(route, routes.Invited):
                self._invite = invite = Invite.from_text(route.link.lower().replace("%2d", "-"))
                device = entrance.stored_device(saved_games, invite.table)
                if isinstance(device, GuestDevice) and device.invite.secret == invite.secret:
                    device.move_to(invite.relays)  # The host may have chosen other relays.
            elif not route.table:
                device = entrance.table_to_host(saved_games, self._page.store, self._wire)
            elif (device := entrance.stored_device(saved_games, route.table)) is None:
                raise ValueError(words.TABLE_GONE)
        except ValueError as error:
            self._context.replace(
                route if isinstance(route, routes.Invited) else routes.Lobby(route.table)
            )
            self._wire.draw_lobby(lobby.shut_out("That didn’t open.", str(error)))
            return
        if device:
            self._sit_down(device)
        self._show()

    def _sit_down(self, device: Device) -> None:
        app = self._context.app
        lines = app.shared(Outbox).lines()
        self._invite = None
        self._room = room = Room(
            app.page, lines, app.saver, device, self._show, self._context.show_overtaken
        )
        if device.invite.relays.addresses:
            room.connect()
        if isinstance(device, HostDevice) and device.is_open and not device.update.game:
            self._search = RelaySearch(self._page, self._wire, room, self._show)
        self.settings_changed()

    def _stop_searching(self) -> None:
        if self._search:
            self._search.stop()
        self._search = None

    def _close_table(self) -> None:
        if self.inner:
            self.inner.close()
        self.inner = self._table = None

    def close(self) -> None:
        self._timers.cancel_all()
        self._stop_searching()
        if self._room:
            self._room.leave()
        self._room = self._invite = None
        self._close_table()
        self._wire.draw_lobby(None)
        self._wire.call_to_play(False)

    def settings_changed(self) -> None:
        if self._room is None:
            return
        if isinstance(host := self._room.device, HostDevice):
            form = self._page.form()
            setup = Setup.from_form(form)
            host.arrange(setup.rules, form.get("level", DEFAULT_LEVEL), setup.ruthless)
            host.face = self._face
        self._changed()

    @property
    def _face(self) -> str:
        """The one that the player picked for the first seat at home."""
        picked = self._page.form().get("face0", "")
        return picked if picked in PORTRAITS else ""

    def storage_changed(self) -> bool:
        if self._room:
            self._room.storage_changed()
        return False

    # Intents

    def handle(self, intent: Intent) -> bool:
        device = self._room.device if self._room else None
        match intent:
            case taps.TypeName(name):
                self._rename(name)
            case taps.JoinTable():
                if self._invite and (name := clean_name(self._name)):
                    keys = self._wire.make_keys()
                    self._sit_down(GuestDevice(self._invite, keys, name, self._face))
            case taps.AskAgain() if isinstance(device, GuestDevice):
                device.ask_for_seat()
                self._changed()
            case taps.Say(phrase) if device:
                device.say(phrase)
                self._changed()
                self._context.close_panels()
            case commands.Rematch() if self._table:
                self._table[1].ask_for_rematch()
                self._show()
            case commands.DownloadRecord() if device and device.update:
                # The record itself would give away every card, and the deals to come.
                self._page.download("euchre-seat.txt", write_message(device.update, 0))
            case _ if isinstance(intent, taps.HostTap) and isinstance(device, HostDevice):
                self._as_host(device, intent)
                if device.closed or device.revision:
                    self._stop_searching()
                self._changed()
            case _:
                return False
        return True

    def _rename(self, name: str) -> None:
        self._name = name
        self._page.store.set(entrance.NAME, clean_name(name))
        if self._room and isinstance(self._room.device, HostDevice):
            self._room.device.name = name
            self._timers.start("typing", TYPING_SECONDS, self._changed)
        self._show()

    def _as_host(self, host: HostDevice, tap: taps.HostTap) -> None:
        match tap:
            case taps.SendLink():
                self._page.spawn(self._send_link(host))
            case taps.FindRelays():
                self._find_relays()
            case taps.ToggleCode():
                self._code = not self._code
            case taps.PickTableGame(game):
                self._page.choose_game(game)
            case taps.ToggleHints():
                host.allow_hints(not host.update.hints)
            case taps.DealTable():
                host.deal()
            case taps.TurnAway(key):
                host.remove(key)
            case taps.StandIn(seat, bot):
                host.stand_in(seat, bot=bot)
            case taps.GiveSeat(seat, key):
                host.give_seat(seat, key)
            case taps.CloseTable():
                host.closed = True
                self._context.close_panels()
            case _:
                assert_never(tap)

    async def _send_link(self, host: HostDevice) -> None:
        self._sent = await self._wire.send_link(self._link(host), words.INVITATION)
        self._show()

    def _link(self, device: Device) -> str:
        has_relays = device.invite.relays.addresses
        return f"{self._page.home}#{device.invite.to_text()}" if has_relays else ""

    def open_panel(self, route: routes.Route, context: Context) -> Panel | None:
        """Return a panel about this table, or None if this device has no seat at it."""
        room, store, wire = self._room, self._page.store, self._wire
        if room is None:
            return None
        if isinstance(route, routes.Relays):
            if self._search:
                return RelaysPanel(context, store, wire, kept=lambda _: self._find_relays())
            return RelaysPanel(context, store, wire, room.device.invite.relays.addresses)
        if isinstance(route, routes.Talk):
            return FixedPanel(panels.talk())
        if isinstance(route, routes.Closing):
            return FixedPanel(panels.closing())
        self._panel, link = context, self._link(room.device)
        return panels.LivePanel(lambda: panels.seats(room.device, link, room.reach))

    def _find_relays(self) -> None:
        if self._search:
            self._sent = None
            self._search.start()

    # Drawing

    def _changed(self) -> None:
        if self._room:
            self._room.changed()
        self._show()

    def _show(self) -> None:
        room = self._room
        if self._invite:
            self._wire.draw_lobby(lobby.invited(self._invite, self._name))
        if room is None or not room.is_open:
            return
        device, update = room.device, room.device.update
        over = bool(update and device.record_of(update.game))
        if update and update.views and (over or device.status is not TableStatus.CLOSED):
            self._show_table(room, update)
        else:
            self._close_table()
            self._context.replace(routes.Lobby(device.invite.table if room.has_relays else ""))
            self._wire.draw_lobby(self._lobby(room))
        _call(self._page, room)
        if self._panel:
            self._panel.redraw()

    def _lobby(self, room: Room) -> LobbyScene:
        device = room.device
        if isinstance(device, GuestDevice):
            return lobby.waiting(device, room.reach)
        if isinstance(device, HostDevice) and (search := self._search):
            link = self._link(device)
            return lobby.hosting(device, link, room.reach, search, self._sent, self._code)
        return lobby.shut_out(*words.CLOSED)

    def _show_table(self, room: Room, update: HostUpdate) -> None:
        device = room.device
        if self._table is None:
            transport = RemoteTransport(device, update, room.changed)
            ui = UiState(self._context.settings, apart=True, hints=update.hints)
            session = Session(transport, ui, partial(self._company, room, transport))
            self._context.replace(routes.SharedTable(device.invite.table))
            self._wire.draw_lobby(None)
            self.inner = inner = SharedTableScreen(self._context, session, room)
            self._table = inner, transport
        screen, transport = self._table
        if finished := device.record_of(update.game):
            levels = tuple(chair.level for chair in update.chairs)
            rematch = Setup(update.rules, levels, ruthless=update.chairs[0].ruthless)
            screen.session.look_ahead(rematch, evening_of(self._page.store, finished))
        screen.change(Session.catch_up)
        if (offer := self._company(room, transport).offer) != self._offer:
            self._offer = offer
            screen.change(lambda session: session.announce(Change.OFFERED))
        if self._hear_phrases(update):
            screen.change(lambda session: session.announce(Change.SPOKEN_TO))

    def _company(self, room: Room, transport: RemoteTransport) -> Company:
        state, update = transport.state, transport.update
        company = company_at(state, room.device, update, room.reach, transport.wants_rematch)
        return company._replace(said=tuple(self._said.items()))

    def _hear_phrases(self, update: HostUpdate) -> bool:
        """Whether there is a new one. Those from before this screen opened aren't shown."""
        times = [chair.said.times for chair in update.chairs]
        heard, self._phrases_heard = self._phrases_heard or times, times
        for seat, chair in enumerate(update.chairs):
            if times[seat] > heard[seat]:
                self._said.pop(seat, None)
                self._said[seat] = PHRASES[chair.said.phrase]
                self._timers.start("phrases", PHRASE_SECONDS, self._fall_silent)
        return times != heard

    def _fall_silent(self) -> None:
        self._said = {}
        if self._table:
            self._table[0].show()


def _call(page: Page, room: Room) -> None:
    """Say what is said outside the table: in the tab's title, and across the top of the page."""
    device = room.device
    page.wire().call_to_play(device.is_to_play)
    if device.outdated:
        page.notice(words.OUTDATED)
    if isinstance(device, GuestDevice) and DealCheck.WRONG in device.verdicts.values():
        page.notice(words.VERDICTS[DealCheck.WRONG])
