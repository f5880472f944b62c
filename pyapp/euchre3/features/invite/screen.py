"""Shows a table across devices: first its lobby, and then its game."""

from typing import assert_never

from euchre3.app import commands, routes
from euchre3.app.context import Context
from euchre3.app.panel import FixedPanel, Panel
from euchre3.app.people import known_names
from euchre3.app.screen import Screen
from euchre3.engine.players import clean_name
from euchre3.features.invite import devices, lobby, panels, taps, words
from euchre3.features.invite.open_table import OpenTable
from euchre3.features.invite.outbox import Outbox
from euchre3.features.invite.relay_search import RelaySearch
from euchre3.features.invite.relays_panel import RelaysPanel
from euchre3.features.invite.scene import LobbyScene, Sent
from euchre3.features.invite.shared_table import SharedTableScreen
from euchre3.features.invite.timers import Timer
from euchre3.session.remote.device import Device
from euchre3.session.remote.guest_device import GuestDevice
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.messages import TableStatus, write_message
from euchre3.session.settings import chosen, chosen_rules, is_on

TYPING_SECONDS = 0.7
"""The host's name goes to the guests once the host has stopped typing for this long."""


class RemoteScreen(Screen):
    """It answers the taps about seats and relays. Those about cards go to the table inside it."""

    inner: SharedTableScreen | None = None

    def __init__(self, context: Context, device: Device) -> None:
        self._context, self._page, self._wire = context, context.page, context.page.wire()
        self._device, self._table = device, OpenTable(context, device, self._show)
        self._name = self._page.store.get(devices.NAME) or ""
        self._known_names: list[str] = []
        self._seats_panel: Context | None = None
        self._sent: Sent = ""
        self._shows_qr_code = False
        self._typing_timer = Timer()
        context.app.shared(Outbox).add(self._table)
        if self._table.is_stored:
            self._table.connect()
        self._search = RelaySearch(self._page, self._table)
        self.settings_changed()
        if self.inner is None:
            context.start(self._offer_names())

    async def _offer_names(self) -> None:
        self._known_names = await known_names(self._context.app)
        self._show()

    def _hide_game(self) -> None:
        if self.inner:
            self.inner.close()
        self.inner = None

    def close(self) -> None:
        self._typing_timer.cancel()
        self._table.leave()
        self._hide_game()
        self._wire.draw_lobby(None)
        self._wire.call_to_play(False)

    def settings_changed(self) -> None:
        """Give the host's table the game, the bots and the portrait that the settings name."""
        if isinstance(host := self._device, HostDevice):
            form = self._page.form()
            host.arrange(chosen_rules(form), chosen(form, "level"), is_on(form, "ruthless"))
            host.face = chosen(form, "face0")
        self._store_and_show()

    def storage_changed(self) -> None:
        self._table.stop_if_another_tab_has_it()

    def press_name(self, intent: taps.TypeName) -> None:
        self._name = intent.value
        self._page.store.set(devices.NAME, clean_name(self._name))
        if isinstance(self._device, HostDevice):
            self._device.name = self._name
            self._typing_timer.start(TYPING_SECONDS, self._store_and_show)
        self._show()

    def press_join(self, intent: taps.JoinTable) -> None:
        if isinstance(self._device, GuestDevice) and (name := clean_name(self._name)):
            self._device.introduce(name, chosen(self._page.form(), "face0"))
            self._table.connect()
            self._store_and_show()

    def press_ask_again(self, intent: taps.AskAgain) -> None:
        if isinstance(self._device, GuestDevice):
            self._device.ask_for_seat()
            self._store_and_show()

    def press_say(self, intent: taps.Say) -> None:
        self._device.say(intent.phrase)
        self._store_and_show()
        self._context.close_panels()

    def press_download(self, intent: commands.DownloadRecord) -> None:
        """Download what this seat was told. The record would give away every card and deal."""
        if update := self._device.update:
            self._page.download("euchre-seat.txt", write_message(update, 0))

    def press_as_host(self, intent: taps.HostTap) -> None:
        if not isinstance(host := self._device, HostDevice):
            return
        match intent:
            case taps.SendLink():
                self._page.spawn(self._send_link())
            case taps.FindRelays():
                self._find_relays()
            case taps.ToggleCode():
                self._shows_qr_code = not self._shows_qr_code
            case taps.PickTableGame(game):
                self._change_game(host, game)
            case taps.PickPartner(key):
                host.choose_partner(key)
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
                assert_never(intent)
        self._store_and_show()

    def _change_game(self, host: HostDevice, game: str) -> None:
        """Show the lobby with this game chosen, unless a game is being played."""
        host.return_to_lobby()
        if host.in_lobby:
            self._context.close_panels()
            self._hide_game()
            self._page.choose_game(game)
            self.settings_changed()

    async def _send_link(self) -> None:
        self._sent = await self._wire.send_link(self._link, words.INVITATION)
        self._show()

    @property
    def _link(self) -> str:
        """Return the invite's link, or "" until the table has relays."""
        invite = self._device.invite
        return f"{self._page.home}#{invite.to_text()}" if invite.relays.addresses else ""

    def open_panel(self, route: routes.Route, context: Context) -> Panel:
        """Return the panel about this table that the route names."""
        match route:
            case routes.Relays() if self._search.is_running:
                return RelaysPanel(context, on_save=self._find_relays)
            case routes.Relays():
                return RelaysPanel(context, self._device.invite.relays.addresses)
            case routes.Talk():
                return FixedPanel(panels.talk())
            case routes.Closing():
                return FixedPanel(panels.closing())
        self._seats_panel = context
        return panels.SeatsPanel(self._table, self._link)

    def _find_relays(self) -> None:
        self._sent = ""
        self._search.start()

    def _store_and_show(self) -> None:
        self._table.store_and_send()
        self._show()

    def _show(self) -> None:
        """Draw the invite, the lobby or the game, whichever the table has come to."""
        table, device, update = self._table, self._device, self._device.update
        if not table.is_on_screen:
            return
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
            if table.is_stored:
                self._context.replace(routes.Lobby(device.invite.table))
            self._wire.draw_lobby(self._lobby())
            table.alert_player()
        if self._seats_panel:
            self._seats_panel.redraw()

    def _lobby(self) -> LobbyScene:
        """Return what there is to show while this device has no game to play."""
        match self._device:
            case GuestDevice() as guest if self._table.is_stored:
                return lobby.waiting(guest, self._table.connectivity)
            case GuestDevice() as guest:
                return lobby.invited(guest.invite, self._name, self._known_names)
            case HostDevice() as host if host.is_open:
                return lobby.hosting(
                    host,
                    self._link,
                    self._table.connectivity,
                    self._search,
                    self._sent,
                    self._shows_qr_code,
                    self._known_names,
                )
        return lobby.notice(*words.CLOSED)
