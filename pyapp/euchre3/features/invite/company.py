"""Works out what the table says about the other devices."""

from euchre3.app import commands
from euchre3.app.controls import Button, Words
from euchre3.engine.phrase import joined, say, typed_name
from euchre3.features.invite import words
from euchre3.features.invite.offers import guest_offer, host_offer
from euchre3.features.table.company import Company
from euchre3.features.table.scene import Offer
from euchre3.session.remote.device import Device
from euchre3.session.remote.guest_device import GuestDevice
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.messages import HOST_SEAT, HostUpdate, TableStatus
from euchre3.session.remote.relays import Connectivity
from euchre3.session.remote.transport import RemoteTransport
from euchre3.session.revisions import game_of
from euchre3.session.seat_state import SeatState
from euchre3.words.voice import Voice, listed


def company_at(transport: RemoteTransport, device: Device, connectivity: Connectivity) -> Company:
    """Describe the other devices to the screen, which may be some moves behind the game."""
    state, update = transport.state, transport.update
    game, chairs = game_of(state.revision), update.chairs
    if isinstance(device, HostDevice):
        offer = host_offer(device, between_games=state.winner is not None)
    else:
        offer = guest_offer(update)
    if transport.is_left_behind and device.is_open:
        rematch: Button | None = Button("Next game", commands.Rematch(), "go")
        host = typed_name(chairs[HOST_SEAT].name)
        offer = Offer(say("{} has changed the table for the next game.", host))
    else:
        rematch = _rematch_button(state, device, update, transport.wants_rematch)
    return Company(
        away=frozenset() if transport.is_left_behind else device.away_seats,
        is_closed=not device.is_open,
        portraits=tuple((chair.name, chair.face) for chair in chairs if chair.face),
        with_bots=frozenset(s for s, chair in enumerate(chairs) if chair.person and chair.level),
        delay=_what_is_awaited(state, device, update, connectivity),
        offer=offer,
        cards_open=state.winner is not None and bool(device.record_of(game)),
        verdict=_verdict(device, game) if state.winner is not None else "",
        rematch=rematch,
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
