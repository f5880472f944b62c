"""Builds the panels of a table across devices: Say, Seats, and End this table."""

from collections.abc import Iterator

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, CopyBox, Details, Group, PanelScene, Stress, Text
from euchre3.app.commands import GoBack
from euchre3.app.controls import Button, Words
from euchre3.app.panel import Panel
from euchre3.engine.phrase import joined, say, typed_name
from euchre3.engine.seating import Seat
from euchre3.features.invite import taps, words
from euchre3.features.invite.open_table import OpenTable
from euchre3.session.remote.device import Device
from euchre3.session.remote.guest_list import Guest
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.messages import PHRASES


def talk() -> PanelScene:
    """Return the phrases that a player can say."""
    buttons = tuple(Button(phrase, taps.Say(index)) for index, phrase in enumerate(PHRASES))
    return PanelScene("Say something", (Group(buttons, "phrases"),))


def closing() -> PanelScene:
    """Return the question that the host answers before the table closes for good."""
    warning = "Any game here ends for good, and the link stops working."
    # Keep takes the place of the button that led here, so that a second tap does no harm.
    answers = (Button("End it for everyone", taps.CloseTable()), Button("Keep it", GoBack(), "go"))
    return PanelScene("End this table?", (Text(warning), Buttons(answers, "list")))


class SeatsPanel(Panel):
    """Shows who has each seat. The host also gets buttons, which the table's screen answers."""

    def __init__(self, table: OpenTable, link: str) -> None:
        self._table, self._link = table, link

    def scene(self) -> PanelScene:
        device, check = self._table.device, Button("Check the relays", routes.Relays(), "quiet")
        line = Group((Text(words.CONNECTIVITY[self._table.connectivity], "status"), check), "line")
        if not isinstance(device, HostDevice):
            return PanelScene("Seats", (*_as_a_guest_sees(device), line))
        how = "Open this link there and join. Your table then offers to move the seat."
        moving = Text(how, "aside"), CopyBox("invite-link", "The link", "Copy the link", self._link)
        change = Button("Change the game or seats", taps.PickTableGame(device.rules.game))
        blocks = (
            *(_guest(device, seat, guest) for seat, guest in device.guests.seated.items()),
            *(_newcomer(device, key) for key in device.guests.unseated),
            Text("You can change the game or the seats when this game is over.", "aside")
            if device.is_playing
            else Buttons((change,)),
            Details("Move a friend to another device", moving),
            line,
            Buttons((Button("End this table", routes.Closing()),)),
        )
        return PanelScene("Seats", blocks)


def _person(name: str, about: Words, *buttons: Button) -> Block:
    """Return a row with a name, a line about the person, and any buttons."""
    who = Group((Text(Stress(typed_name(name))), Text(about, "aside")), "lead")
    return Group((who, *buttons), "line person")


def _guest(host: HostDevice, seat: Seat, guest: Guest) -> Block:
    """Return the host's row for a guest who has a seat."""
    name = host.update.chairs[seat].name
    about: Words = "Away from the page" if guest.update.away else "At the table"
    about = joined((words.partnership(host.update, seat), about), ". ")
    if guest.has_bot:
        back = Button("Give it back", taps.StandIn(seat, False))
        return _person(name, say("{}. A bot has the seat.", about), back)
    return _person(name, about, Button("Let a bot play", taps.StandIn(seat, True)))


def _newcomer(host: HostDevice, key: str) -> Block:
    """Return the host's row for a device with no seat, with each seat that it could have."""
    guest, chairs = host.guests[key], host.update.chairs
    offers = tuple(
        Button(say("Give it {}’s seat", typed_name(chairs[seat].name)), taps.GiveSeat(seat, key))
        for seat in host.guests.seats
    )
    about = "The device that had a seat before" if guest.dismissed else "A device with no seat"
    row = _person(guest.update.name, about, Button("Turn away", taps.TurnAway(key), "quiet"))
    return Group((row, Buttons(offers)), "parts newcomer")


def _as_a_guest_sees(device: Device) -> Iterator[Block]:
    """Yield a guest's row for each seat."""
    if update := device.update:
        for seat, chair in enumerate(update.chairs):
            about = words.about_seat(device, update, seat), words.partnership(update, seat)
            yield _person(chair.name, joined(about, ". "))
