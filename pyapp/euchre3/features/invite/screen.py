"""Shows a table across devices: first its lobby, and then its game."""

from typing import TypeAlias, assert_never

from euchre3.ai import DEFAULT_LEVEL
from euchre3.app import commands, routes
from euchre3.app.context import Context
from euchre3.app.intents import Intent
from euchre3.app.panel import FixedPanel, Panel
from euchre3.app.people import known_names
from euchre3.app.screen import Screen
from euchre3.engine.players import clean_name
from euchre3.features.invite import devices, lobby, panels, taps, words
from euchre3.features.invite.open_table import OpenTable
from euchre3.features.invite.outbox import Outbox
from euchre3.features.invite.relay_search import RelaySearch
from euchre3.features.invite.relays_panel import RelaysPanel
from euchre3.features.invite.scene import LobbyScene
from euchre3.features.invite.shared_table import SharedTableScreen
from euchre3.features.invite.timers import Timers
from euchre3.features.invite.wire import Sent
from euchre3.session.remote.device import Device
from euchre3.session.remote.guest_device import GuestDevice
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.messages import TableStatus, write_message
from euchre3.session.settings import PORTRAITS
from euchre3.session.setup import Setup

TYPING_SECONDS = 0.7
"""The host's name goes to the guests once the host has stopped typing for this long."""
TableRoute: TypeAlias = routes.Lobby | routes.Invited | routes.SharedTable


class RemoteScreen(Screen):
    """It answers the taps about seats and relays. Those about cards go to the table inside it."""

    inner: SharedTableScreen | None = None

    def __init__(self, context: Context) -> None:
        self._context, self._page, self._wire = context, context.page, context.page.wire()
        self._table: OpenTable | None = None
        self._search: RelaySearch | None = None
        """It runs while this device hosts a table that has yet to be dealt."""
        self._invite: Invite | None = None
        """This invite is on screen until the player joins."""
        self._name = self._page.store.get(devices.NAME) or ""
        self._known_names: list[str] = []
        self._seats_panel: Context | None = None
        self._sent: Sent | None = None
        self._shows_qr_code = False
        self._timers = Timers()

    def enter(self, route: TableRoute) -> None:
        """Show the invite, or open the stored or new table that the route names."""
        saved_games = self._context.app.saver.saved_games
        try:
            if isinstance(route, routes.Invited):
                self._invite = invite = Invite.from_text(route.link.lower().replace("%2d", "-"))
                device = devices.stored_device(saved_games, invite.table)
                if isinstance(device, GuestDevice) and device.invite.secret == invite.secret:
                    device.move_to(invite.relays)  # The host may have chosen other relays.
            elif not route.table:
                device = devices.table_to_host(saved_games, self._page)
            elif (device := devices.stored_device(saved_games, route.table)) is None:
                raise ValueError(words.TABLE_GONE)
        except ValueError as error:
            self._context.replace(
                route if isinstance(route, routes.Invited) else routes.Lobby(route.table)
            )
            self._wire.draw_lobby(lobby.notice("That didn’t open.", str(error)))
            return
        if device:
            self._open_table(device)
        self._show()
        if self.inner is None:
            self._context.start(self._offer_names())

    async def _offer_names(self) -> None:
        self._known_names = await known_names(self._context.app)
        if self._known_names:
            self._show()

    def _open_table(self, device: Device) -> None:
        """Connect to the table, or for a new one start looking for relays."""
        self._invite = None
        self._table = table = OpenTable(self._context, device, self._show)
        self._context.app.shared(Outbox).add(table)
        if device.invite.relays.addresses:
            table.connect()
        if isinstance(device, HostDevice) and device.is_open and not device.update.game:
            self._search = RelaySearch(self._page, table, self._show)
        self.settings_changed()

    def _stop_searching(self) -> None:
        if self._search:
            self._search.stop()
        self._search = None

    def _hide_game(self) -> None:
        if self.inner:
            self.inner.close()
        self.inner = None

    def close(self) -> None:
        self._timers.cancel_all()
        self._stop_searching()
        if self._table:
            self._table.leave()
        self._table = self._invite = None
        self._hide_game()
        self._wire.draw_lobby(None)
        self._wire.call_to_play(False)

    def settings_changed(self) -> None:
        """Give the host's table the game, the bots and the portrait that the settings name."""
        if self._table is None:
            return
        if isinstance(host := self._table.device, HostDevice):
            form = self._page.form()
            setup = Setup.from_form(form)
            host.arrange(setup.rules, form.get("level", DEFAULT_LEVEL), setup.ruthless)
            host.face = self._face
        self._store_and_show()

    @property
    def _face(self) -> str:
        """Return the portrait that the player picked for the first seat at home."""
        picked = self._page.form().get("face0", "")
        return picked if picked in PORTRAITS else ""

    def storage_changed(self) -> bool:
        if self._table:
            self._table.stop_if_another_tab_has_it()
        return False

    def handle(self, intent: Intent) -> bool:
        device = self._table.device if self._table else None
        match intent:
            case taps.TypeName(name):
                self._change_name(name)
            case taps.JoinTable():
                if self._invite and (name := clean_name(self._name)):
                    keys = self._wire.make_keys()
                    self._open_table(GuestDevice(self._invite, keys, name, self._face))
            case taps.AskAgain() if isinstance(device, GuestDevice):
                device.ask_for_seat()
                self._store_and_show()
            case taps.Say(phrase) if device:
                device.say(phrase)
                self._store_and_show()
                self._context.close_panels()
            case commands.DownloadRecord() if device and device.update:
                # The record itself would give away every card, and the deals to come.
                self._page.download("euchre-seat.txt", write_message(device.update, 0))
            case _ if isinstance(intent, taps.HostTap) and isinstance(device, HostDevice):
                self._answer_host(device, intent)
                if device.closed or device.revision:
                    self._stop_searching()
                self._store_and_show()
            case _:
                return False
        return True

    def _change_name(self, name: str) -> None:
        self._name = name
        self._page.store.set(devices.NAME, clean_name(name))
        if self._table and isinstance(self._table.device, HostDevice):
            self._table.device.name = name
            self._timers.start("typing", TYPING_SECONDS, self._store_and_show)
        self._show()

    def _answer_host(self, host: HostDevice, tap: taps.HostTap) -> None:
        match tap:
            case taps.SendLink():
                self._page.spawn(self._send_link(host))
            case taps.FindRelays():
                self._find_relays()
            case taps.ToggleCode():
                self._shows_qr_code = not self._shows_qr_code
            case taps.PickTableGame(game):
                self._page.choose_game(game)
            case taps.PickPartner(key):
                host.choose_partner(key)
            case taps.ChangeTable(game):
                self._change_table(host, game)
            case taps.PutOff(key):
                host.guests[key].put_off = True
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

    def _change_table(self, host: HostDevice, game: str) -> None:
        host.return_to_lobby()
        if host.in_lobby:
            self._context.close_panels()
            self._hide_game()
            self._page.choose_game(game)
            self.settings_changed()

    async def _send_link(self, host: HostDevice) -> None:
        self._sent = await self._wire.send_link(self._link(host), words.INVITATION)
        self._show()

    def _link(self, device: Device) -> str:
        """Return the invite's link, or "" until the table has relays."""
        has_relays = device.invite.relays.addresses
        return f"{self._page.home}#{device.invite.to_text()}" if has_relays else ""

    def open_panel(self, route: routes.Route, context: Context) -> Panel | None:
        """Return a panel about this table, or None if this device has no seat at it."""
        if (table := self._table) is None:
            return None
        if isinstance(route, routes.Relays):
            if self._search:
                return RelaysPanel(context, on_save=self._find_relays)
            return RelaysPanel(context, table.device.invite.relays.addresses)
        if isinstance(route, routes.Talk):
            return FixedPanel(panels.talk())
        if isinstance(route, routes.Closing):
            return FixedPanel(panels.closing())
        self._seats_panel, link = context, self._link(table.device)
        return panels.LivePanel(lambda: panels.seats(table.device, link, table.connectivity))

    def _find_relays(self) -> None:
        if self._search:
            self._sent = None
            self._search.start()

    def _store_and_show(self) -> None:
        if self._table:
            self._table.store_and_send()
        self._show()

    def _show(self) -> None:
        """Draw the invite, the lobby or the game, whichever the table has come to."""
        table = self._table
        if self._invite:
            self._wire.draw_lobby(lobby.invited(self._invite, self._name, self._known_names))
        if table is None or not table.is_on_screen:
            return
        device, update = table.device, table.device.update
        is_game_over = bool(update and device.record_of(update.game))
        if self.inner and self.inner.is_done:
            self._hide_game()
        is_showable = is_game_over or device.status is not TableStatus.CLOSED
        if update and (update.views or self.inner) and is_showable:
            if self.inner is None:
                self._context.replace(routes.SharedTable(device.invite.table))
                self._wire.draw_lobby(None)
                self.inner = SharedTableScreen(self._context, table, update)
            self.inner.catch_up()
        else:
            self._hide_game()
            self._context.replace(routes.Lobby(device.invite.table if table.is_connected else ""))
            self._wire.draw_lobby(self._lobby(table))
            table.alert_player()
        if self._seats_panel:
            self._seats_panel.redraw()

    def _lobby(self, table: OpenTable) -> LobbyScene:
        """Return what there is to show while this device has no game to play."""
        device = table.device
        if isinstance(device, GuestDevice):
            return lobby.waiting(device, table.connectivity)
        if isinstance(device, HostDevice) and device.is_open:
            link = self._link(device)
            return lobby.hosting(
                device,
                link,
                table.connectivity,
                self._search,
                self._sent,
                self._shows_qr_code,
                self._known_names,
            )
        return lobby.notice(*words.CLOSED)
