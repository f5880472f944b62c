"""Works out what the table says about the other devices, and what it offers to do about them."""

from euchre3.app import commands
from euchre3.app.controls import Button, Words
from euchre3.engine.phrase import joined, say, typed_name
from euchre3.features.invite import taps, words
from euchre3.features.table.company import Company
from euchre3.features.table.scene import Offer
from euchre3.session.remote.device import Device
from euchre3.session.remote.guest_device import GuestDevice
from euchre3.session.remote.guest_list import Guest
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.messages import HOST_SEAT, HostUpdate, TableStatus
from euchre3.session.remote.relays import Connectivity
from euchre3.session.remote.transport import RemoteTransport
from euchre3.session.revisions import game_of
from euchre3.session.seat_state import SeatState
from euchre3.words.voice import Voice, listed

BOT_OFFER_SECONDS = 30
"""The host is offered a bot for a guest whose turn it is, and who has been away this long."""


def company_at(transport: RemoteTransport, device: Device, connectivity: Connectivity) -> Company:
    """Describe the other devices to the screen, which may be some moves behind the game."""
    state, update = transport.state, transport.update
    game, chairs = game_of(state.revision), update.chairs
    return Company(
        away=device.away_seats,
        is_closed=not device.is_open,
        portraits=tuple((chair.name, chair.face) for chair in chairs if chair.face),
        with_bots=frozenset(s for s, chair in enumerate(chairs) if chair.person and chair.level),
        delay=_what_is_awaited(state, device, update, connectivity),
        offer=host_offer(device) if isinstance(device, HostDevice) else _guest_offer(update),
        cards_open=state.winner is not None and bool(device.record_of(game)),
        verdict=_verdict(device, game) if state.winner is not None else "",
        rematch=_rematch_button(state, device, update, transport.wants_rematch),
    )


def _what_is_awaited(
    state: SeatState, device: Device, update: HostUpdate, connectivity: Connectivity
) -> Words | None:
    """Say whom the table is waiting for, and whether this seat's move has arrived."""
    board, voice, away = state.board, Voice.of(state), device.away_seats
    seat, host = board.to_act, voice.name(HOST_SEAT)
    if connectivity.is_broken and (device.unanswered or device.is_to_play):
        return f"{words.CONNECTIVITY[connectivity]}. Your move will wait."
    if HOST_SEAT in away and (device.unanswered or device.is_to_play):
        return say("{} is away. Your move will wait.", host)
    if device.unanswered:
        return "Sending your move…"
    if seat is None or state.revision < update.revision:
        is_next = seat == state.you and len(board.tricks) < 4
        return "" if is_next and not device.is_to_play else None
    if connectivity.is_broken:
        return f"{words.CONNECTIVITY[connectivity]}. Trying again…"
    if HOST_SEAT in away:
        return say("Waiting for {}, who is away…", host)
    if update.chairs[seat].level and update.chairs[seat].person:
        return say("A bot is playing for {}…", voice.whom(seat))
    if seat == state.you:
        return None
    if seat in away:
        return say("Waiting for {}, who is away…", voice.name(seat))
    movers = [turn.seat for turn in board.history if not update.chairs[turn.seat].level]
    moved_last = movers[-1:] == [state.you] and state.you != HOST_SEAT
    return joined(("Delivered." if moved_last else "", say("Waiting for {}…", voice.name(seat))))


def host_offer(host: HostDevice) -> Offer | None:
    """Return the most pressing thing that the host could do for a friend with one tap."""
    if host.closed:
        return None
    update = host.update
    for key, guest in host.guests.waiting.items():
        if not guest.update.away:
            return _seat_offer(host, key, guest)
    for seat, guest in host.guests.seated.items():
        if guest.is_back:
            give = Button("Give seat back", taps.StandIn(seat, False), "go")
            keep = Button("Not now", taps.StandIn(seat, True))
            return Offer(say("{} is back.", typed_name(update.chairs[seat].name)), (give, keep))
    for seat, guest in host.guests.seated.items():
        is_awaited = update.views and update.views[-1].board.to_act == seat and not guest.has_bot
        if is_awaited and guest.update.away and guest.silence >= BOT_OFFER_SECONDS:
            bot = Button("Let a bot play", taps.StandIn(seat, True), "go")
            return Offer(say("{} is away.", typed_name(update.chairs[seat].name)), (bot,))
    return None


def _seat_offer(host: HostDevice, key: str, guest: Guest) -> Offer:
    """Offer the host the seats that a waiting device most likely wants."""
    chairs, name = host.update.chairs, typed_name(guest.update.name)
    first, *others = host.guests.likely_seats(guest)
    seats = tuple(
        Button(
            say("Give {}’s seat", typed_name(chairs[seat].name)),
            taps.GiveSeat(seat, key),
            "go" if seat == first and not others else "",
        )
        for seat in (first, *others)
    )
    holder = host.guests.in_seat(first)
    has_moved = holder and holder.update.name.casefold() == guest.update.name.casefold()
    news = say("{} is on another device." if has_moved else "{} wants to play.", name)
    return Offer(news, (*seats, Button("No", taps.TurnAway(key))))


def _guest_offer(update: HostUpdate) -> Offer | None:
    """Tell a guest that a bot has their seat, if one does."""
    chair, host = update.chairs[update.seat], typed_name(update.chairs[HOST_SEAT].name)
    if chair.back:
        return Offer(say("A bot has your seat. {} has been asked to give it back.", host))
    if chair.level:
        return Offer("A bot has your seat.", (Button("Ask for it back", taps.AskAgain(), "go"),))
    return None


def _verdict(device: Device, game: int) -> str:
    """Say how a guest's check of a finished game's deals came out."""
    if not isinstance(device, GuestDevice):
        return ""
    return words.VERDICTS[device.verdicts[game]] if game in device.verdicts else words.CHECKING


def _rematch_button(
    state: SeatState, device: Device, update: HostUpdate, asked: bool
) -> Button | None:
    """Return the button that goes in place of the usual Rematch, if any does."""
    voice = Voice.of(state)
    host, usual = voice.name(HOST_SEAT), Button("Rematch", commands.Rematch(), "go")
    if device.status is TableStatus.CLOSED:
        return Button("Start screen", commands.GoHome(), "go")
    if isinstance(device, HostDevice):
        seated = device.guests.seated.items()
        askers = [voice.name(seat) for seat, guest in seated if guest.update.wants > update.game]
        return usual._replace(detail=say("{} asked", listed(askers))) if askers else None
    if game_of(state.revision) < update.game:
        return usual._replace(detail=say("{} has dealt", host))
    return Button("Asked", None, "go", say("{} deals it", host)) if asked else None
