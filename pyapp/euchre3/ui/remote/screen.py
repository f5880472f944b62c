"""A table across devices while it is the screen: its lobby, then its game, and their intents."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import assert_never

from euchre3.ai import DEFAULT_LEVEL
from euchre3.engine.board import Seat
from euchre3.engine.players import clean_name
from euchre3.play.evening import evening_of
from euchre3.play.remote.device import Device
from euchre3.play.remote.hosting import HostDevice
from euchre3.play.remote.invite import Invite
from euchre3.play.remote.joining import GuestDevice
from euchre3.play.remote.messages import PHRASES, HostUpdate, TableStatus, write_message
from euchre3.play.remote.shuffle import DealCheck
from euchre3.play.settings import PORTRAITS, Settings
from euchre3.play.setup import Setup
from euchre3.ui import commands, places
from euchre3.ui.intents import Intent
from euchre3.ui.keeping import Keeper
from euchre3.ui.page import Page
from euchre3.ui.panels.panel import Context, FixedPanel, Panel
from euchre3.ui.remote import entrance, lobby, panels, taps, words
from euchre3.ui.remote.relays_panel import RelaysPanel
from euchre3.ui.remote.room import Room
from euchre3.ui.remote.scene import LobbyScene, Reach
from euchre3.ui.remote.sitting import RemoteSitting
from euchre3.ui.remote.wire import Sent, Wire
from euchre3.ui.table_screen import TableScreen

ANSWER_SECONDS = 4.0
"""A host that hasn't answered a move by then is taken to be away."""
PHRASE_SECONDS = 4.0
TYPING_SECONDS = 0.7
"""The host's name goes to the guests once it has stood this long."""


@dataclass(frozen=True)
class Stage:
    """What the app lends to this screen."""

    page: Page
    wire: Wire
    keeper: Keeper
    stay: Callable[[places.Place], None]
    """Says which screen this now is, for a reload to come back to."""
    lay: Callable[[TableScreen | None], None]
    uncover: Callable[[], None]
    """Closes the panels that are over it."""
    give_way: Callable[[], None]


class RemoteScreen:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._page = stage, stage.page
        self._room: Room | None = None
        self._invite: Invite | None = None
        """One that has yet to be taken up."""
        self._name = stage.page.store.get(entrance.NAME) or ""
        self._table: tuple[TableScreen, RemoteSitting] | None = None
        self._panel: Context | None = None
        self._sent: Sent | None = None
        self._code = self._overdue = False
        self._phrases_heard: list[int] | None = None
        self._said: dict[Seat, str] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def enter(self, place: places.Remote) -> None:
        stage, shelf = self._stage, self._stage.keeper.shelf
        try:
            if isinstance(place, places.Invited):
                self._invite = invite = Invite.from_text(place.link)
                device = entrance.stored_device(shelf, invite.table)
                if isinstance(device, GuestDevice) and device.invite.secret == invite.secret:
                    device.invite = invite  # The host may have chosen other relays.
            elif not place.table:
                device = entrance.table_to_host(shelf, self._page.store, stage.wire)
            elif (device := entrance.stored_device(shelf, place.table)) is None:
                raise ValueError(words.TABLE_GONE)
        except ValueError as error:
            stage.stay(place if isinstance(place, places.Invited) else places.Lobby(place.table))
            stage.wire.draw_lobby(lobby.shut_out("That didn’t open.", str(error)))
            return
        if device:
            self._sit_down(device)
        self._show()
        entrance.forget_old_tables(shelf)

    def _sit_down(self, device: Device) -> None:
        stage = self._stage
        slot = stage.keeper.shelf.table_slot(device.invite.table)
        self._invite = None
        self._room = Room(
            stage.page, stage.wire, stage.keeper, device, slot, self._show, stage.give_way
        )
        self.settings_changed()

    def leave(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        if self._room:
            self._room.leave()
        self._room = self._invite = None
        self._stage.wire.draw_lobby(None)
        self._stage.wire.call_to_play(False)
        self._page.withdraw(words.NO_RELAY)
        self._page.withdraw(words.KNOCKING)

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

    def storage_changed(self) -> None:
        if self._room:
            self._room.storage_changed()

    # Intents

    def press(self, intent: Intent) -> bool:
        """Whether the intent was its to answer."""
        device = self._room.device if self._room else None
        match intent:
            case taps.TypeName(name):
                self._rename(name)
            case taps.JoinTable():
                if self._invite and (name := clean_name(self._name)):
                    keys = self._stage.wire.make_keys()
                    self._sit_down(GuestDevice(self._invite, keys, name, self._face))
            case taps.AskAgain() if device:
                self.leave()
                self._invite = device.invite
                self._show()
            case taps.Say(phrase) if device:
                device.say(phrase)
                self._changed()
                self._stage.uncover()
            case commands.Rematch() if self._table:
                screen, sitting = self._table
                screen.change(lambda _: sitting.rematch())
            case commands.DownloadRecord() if device and device.update:
                # The record itself would give away every card, and the deals to come.
                self._page.download("euchre-seat.txt", write_message(device.update, 0))
            case _ if isinstance(intent, taps.HostTap) and isinstance(device, HostDevice):
                self._as_host(device, intent)
                self._changed()
            case _:
                return False
        return True

    def _rename(self, name: str) -> None:
        self._name = name
        self._page.store.set(entrance.NAME, clean_name(name))
        if self._room and isinstance(self._room.device, HostDevice):
            self._room.device.name = name
            self._later("typing", TYPING_SECONDS, self._changed)
        self._show()

    def _as_host(self, host: HostDevice, tap: taps.HostTap) -> None:
        match tap:
            case taps.SendLink():
                self._page.spawn(self._send_link(host))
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
                host.hand_over(seat, key)
            case taps.CloseTable():
                host.closed = True
                self._stage.uncover()
            case _:
                assert_never(tap)

    async def _send_link(self, host: HostDevice) -> None:
        self._sent = await self._stage.wire.send_link(self._link(host), words.INVITATION)
        self._show()

    def _link(self, device: Device) -> str:
        return f"{self._page.home}#{device.invite.to_text()}"

    def open_panel(self, place: places.RemotePanel, context: Context) -> Panel:
        room, store, wire = self._room, self._page.store, self._stage.wire
        if isinstance(place, places.Relays):
            if room is None:
                return RelaysPanel(context, store, wire)
            if isinstance(room.device, HostDevice) and not room.device.update.game:
                return RelaysPanel(context, store, wire, kept=self._move_to)
            return RelaysPanel(context, store, wire, room.device.invite.relays.addresses)
        if room is None:
            raise ValueError("That is for a table that friends have joined.")
        if isinstance(place, places.Talk):
            return FixedPanel(panels.talk())
        if isinstance(place, places.Closing):
            return FixedPanel(panels.closing())
        self._panel, link = context, self._link(room.device)
        return panels.LivePanel(lambda: panels.seats(room.device, link, room.reach))

    def _move_to(self, relays: tuple[str, ...]) -> None:
        if self._room:
            self._sent = None
            self._room.move_to(relays)
            self._show()

    # Drawing

    def _changed(self) -> None:
        if self._room:
            self._room.changed()
        self._show()

    def _later(self, name: str, seconds: float, action: Callable[[], None]) -> None:
        self._forget(name)
        self._timers[name] = asyncio.get_event_loop().call_later(seconds, action)

    def _forget(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()

    def _show(self) -> None:
        room, stage = self._room, self._stage
        if self._invite:
            stage.wire.draw_lobby(lobby.invited(self._invite, self._name))
        if room is None or not room.is_open:
            return
        device, update = room.device, room.device.update
        over = bool(update and device.record_of(update.game))
        if update and update.views and (over or device.status is not TableStatus.CLOSED):
            self._show_table(room, update)
        else:
            if self._table:
                self._table = None
                stage.lay(None)
            stage.stay(places.Lobby(device.invite.table))
            stage.wire.draw_lobby(self._lobby(room))
        self._call(room)
        if self._panel:
            self._panel.redraw()

    def _lobby(self, room: Room) -> LobbyScene:
        device = room.device
        if isinstance(device, GuestDevice):
            return lobby.waiting(device, room.reach)
        if isinstance(device, HostDevice) and not device.closed:
            return lobby.hosting(device, self._link(device), room.reach, self._sent, self._code)
        return lobby.shut_out(*words.SHUT[TableStatus.CLOSED])

    def _show_table(self, room: Room, update: HostUpdate) -> None:
        stage, device = self._stage, room.device
        if self._table is None:
            sitting = RemoteSitting(
                device, update, Settings.from_form(self._page.form()), self._moved
            )
            self._table = (
                TableScreen(self._page, sitting, None, self._shown, stage.give_way),
                sitting,
            )
            stage.stay(places.SharedTable(device.invite.table))
            stage.wire.draw_lobby(None)
            stage.lay(self._table[0])
        screen, sitting = self._table
        self._await_answer(device)
        sitting.company = sitting.company._replace(reach=room.reach, overdue=self._overdue)
        if finished := device.record_of(update.game):
            sitting.count_wins(evening_of(self._page.store, finished))
        screen.change(lambda _: sitting.hear())
        if self._hear_phrases(update):
            screen.change(lambda _: sitting.announce(self._said, aloud=True))

    def _moved(self) -> None:
        if self._room:
            self._room.changed()
            self._await_answer(self._room.device)
            self._call(self._room)

    def _shown(self) -> None:
        """A reload comes back to the hand on the screen, even if the next has been dealt."""
        if self._room and self._table:
            device, state = self._room.device, self._table[1].state
            dealt = state.revision - len(state.board.history)
            if device.reached != dealt:
                device.reached = dealt
                self._room.keep()

    def _await_answer(self, device: Device) -> None:
        def give_up() -> None:
            self._overdue = True
            self._show()

        if not device.unanswered:
            self._overdue = False
            self._forget("answer")
        elif "answer" not in self._timers:
            self._later("answer", ANSWER_SECONDS, give_up)

    def _hear_phrases(self, update: HostUpdate) -> bool:
        """Whether there is a new one. Those from before this screen opened aren't shown."""
        times = [chair.said.times for chair in update.chairs]
        heard, self._phrases_heard = self._phrases_heard or times, times
        for seat, chair in enumerate(update.chairs):
            if times[seat] > heard[seat]:
                self._said.pop(seat, None)
                self._said[seat] = PHRASES[chair.said.phrase]
                self._later("phrases", PHRASE_SECONDS, self._fall_silent)
        return times != heard

    def _fall_silent(self) -> None:
        self._said = {}
        if self._table:
            screen, sitting = self._table
            screen.change(lambda _: sitting.announce({}, aloud=False))

    def _call(self, room: Room) -> None:
        """What is said outside the table: in the tab's title, and across the top of the page."""
        device, page = room.device, self._page
        self._stage.wire.call_to_play(device.is_to_play)
        (page.notice if room.reach is Reach.DOWN else page.withdraw)(words.NO_RELAY)
        (page.notice if _is_knocked_at(device) else page.withdraw)(words.KNOCKING)
        if device.outdated:
            page.notice(words.OUTDATED)
        if isinstance(device, GuestDevice) and DealCheck.WRONG in device.verdicts.values():
            page.notice(words.VERDICTS[DealCheck.WRONG])


def _is_knocked_at(device: Device) -> bool:
    """Whether a new device has come during the game, for the host to seat or turn away."""
    if not (
        isinstance(device, HostDevice) and device.revision and device.status is TableStatus.OPEN
    ):
        return False
    return any(not caller.dismissed for caller in device.standing.values())
