"""Builds the screens before the deal: the host's lobby, an invite, and a guest's wait."""

from collections.abc import Sequence

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Choice, CopyBox, Field, Group, Stress, Switch, Text
from euchre3.app.commands import GoHome
from euchre3.app.controls import Button, Portrait, Words
from euchre3.app.people import NAMES_IN_SIGHT, name_picker
from euchre3.engine.named_games import GAMES
from euchre3.engine.phrase import joined, say, typed_name
from euchre3.engine.players import MAX_FULL_NAME, clean_name, name_key
from euchre3.engine.seating import Seat
from euchre3.features.invite import taps, words
from euchre3.features.invite.offers import host_offer
from euchre3.features.invite.relay_search import RelaySearch
from euchre3.features.invite.scene import LobbyScene, SeatRow, Sent
from euchre3.session.remote.device import Device
from euchre3.session.remote.guest_device import GuestDevice
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.messages import HOST_SEAT, HostUpdate, TableStatus, Unseated
from euchre3.session.remote.relays import Connectivity
from euchre3.storage.people import seat_name
from euchre3.words.rules import rules_line

_OPTIONS = Button("Change", routes.Sheet("options"), "quiet")
_FRIENDS = {1: "a friend", 2: "one or two friends", 3: "up to three friends"}
"""This says how the lobby speaks of the guests, by how many the game has seats for."""


def _headline(headline: Words, detail: Words) -> Block:
    """Return a bold line with a quiet one under it. A screen reader hears when they change."""
    return Group((Text(Stress(headline)), Text(detail, "aside")), "lead", live=True)


def _name_field(name: str, known: Sequence[str], enter: taps.JoinTable | None = None) -> Group:
    """Return the field, with a button for each known name that it may be the start of."""
    field = Field(
        "your-name", "Your name", name, taps.TypeName(), longest=MAX_FULL_NAME, enter=enter
    )
    offered = [each for each in known if name_key(each).startswith(name_key(name)) and each != name]
    picker = name_picker(offered[:NAMES_IN_SIGHT], lambda n: taps.TypeName(seat_name(n, known)))
    return Group((field, picker), "name-field")


def _seat_row(device: Device, update: HostUpdate, seat: Seat) -> SeatRow:
    chair = update.chairs[seat]
    return SeatRow(
        Portrait.of(chair.player, seat, chair.face),
        typed_name(chair.name),
        words.about_seat(device, update, seat),
        words.partnership(update, seat),
    )


def _link_box(
    host: HostDevice, link: str, search: RelaySearch, sent: Sent, code: bool
) -> tuple[Block, ...]:
    """Return the first box of the host's lobby, which says how the link is coming along."""
    if search.failed:
        detail = "Check that you’re online. We’ll keep trying, or you can play the bots meanwhile."
        again = Button("Try again now", taps.FindRelays(), "go")
        return _headline("We can’t connect your table right now.", detail), Buttons((again,))
    label = "Link copied" if sent == "copied" else "Send the link"
    buttons = (
        Button(label, taps.SendLink() if link else None, "" if host.can_deal else "go"),
        Button("QR code", taps.ToggleCode() if link else None, pressed=code),
    )
    friends = _FRIENDS[len(host.guests.seats)]
    headline = f"Send this link to {friends}." if link else "Getting your link ready…"
    if not host.guests.free_seats:
        headline = "Every seat is taken."
    detail = "Friends need no account and no app. Keep this page open while you play."
    if search.moved:
        detail = "The link has changed. Send it again to anyone who can’t get in or shows as away."
    copy = (CopyBox("invite-link", "The link", "Copy the link", link),) if sent == "failed" else ()
    return _headline(headline, detail), Buttons(buttons), *copy


def _partner_box(host: HostDevice) -> tuple[Block, ...]:
    """Return the host's choice of a partner, which settles both sides."""
    update = host.update
    seats = {key: guest.seat for key, guest in host.guests.items() if guest.seat is not None}
    options: dict[str, Words] = {key: typed_name(update.chairs[s].name) for key, s in seats.items()}
    if host.guests.free_seats:
        options["bot"] = "A bot"
    team = update.rules.seating.team_of(HOST_SEAT)
    chosen = next((key for key, seat in seats.items() if seat in team), "bot")
    return (Choice("partner", "Your partner", options, chosen, taps.PickPartner(), "question"),)


def hosting(
    host: HostDevice,
    link: str,
    connectivity: Connectivity,
    search: RelaySearch,
    sent: Sent,
    code: bool,
    known_names: Sequence[str],
) -> LobbyScene:
    """Return the host's lobby. `link` is empty until relays have been found."""
    update = host.update
    key_in_seat = {guest.seat: key for key, guest in host.guests.items()}

    def seat_row(seat: Seat) -> SeatRow:
        row = _seat_row(host, update, seat)
        if seat == HOST_SEAT:
            return row._replace(name=_name_field(host.name, known_names))
        if seat not in key_in_seat:
            return row._replace(button=_OPTIONS)
        about = row.about if host.is_ready(seat) or seat in host.away_seats else "Joining…"
        remove = Button("Remove", taps.TurnAway(key_in_seat[seat]), "quiet")
        return row._replace(about=about, button=remove)

    games = {name: game.title for name, game in GAMES.items()}
    rules: tuple[Block, ...] = (
        Choice("table-game", "Game", games, update.rules.game, taps.PickTableGame(), "segments"),
        Group((Text(rules_line(update.rules), "aside"), _OPTIONS), "line"),
        Switch("Allow hints, for everyone", update.hints, taps.ToggleHints()),
    )
    picks_partner = update.rules.seating.has_partners and host.has_company
    deal = Button("Deal", taps.DealTable(), "go")
    return LobbyScene(
        "Your table",
        _link_box(host, link, search, sent, code),
        "" if search.failed else link,
        code,
        tuple(map(seat_row, update.rules.seats)),
        (_partner_box(host), rules) if picks_partner else (rules,),
        connectivity if link else None,
        Button("End this table", routes.Closing(), "quiet") if link else None,
        Button("Relays", routes.Relays()),
        deal if host.can_deal else Button("Deal when a friend has joined", None, "go"),
        host_offer(host, between_games=True),
    )


def invited(invite: Invite, name: str, known_names: Sequence[str]) -> LobbyScene:
    """Return the screen on which a guest types a name and joins."""
    join = taps.JoinTable() if clean_name(name) else None
    relays = ", ".join(relay.partition("://")[2] for relay in invite.relays.addresses)
    welcome = (
        _headline("You’re invited to play Euchre.", "You need no account and no app: just a name."),
        _name_field(name, known_names, taps.JoinTable()),
    )
    privacy = (
        "Moves travel encrypted through relays, which can’t read a name or a card but do see "
        f"this device’s internet address. Join connects to {relays}."
    )
    return LobbyScene(
        "Join a table",
        welcome,
        boxes=((Text(privacy, "aside"),),),
        action=Button("Join", join, "go"),
    )


def notice(headline: Words, detail: Words, connectivity: Connectivity | None = None) -> LobbyScene:
    """Return a notice that there is no seat. With `connectivity`, the host may yet give one."""
    home = None if connectivity else Button("Start screen", GoHome(), "go")
    return LobbyScene(
        "With friends", (_headline(headline, detail),), connectivity=connectivity, action=home
    )


def waiting(guest: GuestDevice, connectivity: Connectivity) -> LobbyScene:
    """Return a guest's screen between joining and the deal."""
    update = guest.answer
    if guest.status is TableStatus.CLOSED:
        return notice(*words.CLOSED)
    if update is Unseated.REMOVED or update is Unseated.REPLACED:
        again = Button("Ask again", taps.AskAgain(), "go")
        return notice(*words.NO_SEAT[update])._replace(action=again)
    if guest.host_away and not guest.update:
        return notice(
            "The host is away.", "When they’re back, they’ll see that you’re here.", connectivity
        )
    if isinstance(update, Unseated):
        return notice(*words.NO_SEAT[update], connectivity)
    if update is None:
        return notice(
            "Waiting for the host…", "Their page must be open to answer you.", connectivity
        )
    host = typed_name(update.chairs[HOST_SEAT].name)
    hints = "Hints are allowed, for everyone." if update.hints else "No hints and no undo."
    seated = joined(("You have a seat", words.partnership(update, update.seat)), ". ")
    return LobbyScene(
        say("{}’s table", host),
        (_headline(say("{}.", seated), say("The game starts when {} deals.", host)),),
        seats=tuple(_seat_row(guest, update, seat) for seat in update.rules.seats),
        boxes=((Group((Text(Stress(rules_line(update.rules))), Text(hints, "aside")), "lead"),),),
        connectivity=connectivity,
    )
