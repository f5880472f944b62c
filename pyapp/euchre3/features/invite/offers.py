"""Works out what the line above the table or the lobby offers to do about a friend, in one tap."""

from euchre3.app.controls import Button
from euchre3.engine.named_games import GAMES
from euchre3.engine.phrase import say, typed_name
from euchre3.features.invite import taps
from euchre3.features.table.scene import Offer
from euchre3.session.remote.guest_list import MOST_SEATS, Guest
from euchre3.session.remote.host_device import HostDevice
from euchre3.session.remote.messages import HOST_SEAT, HostUpdate
from euchre3.words.voice import listed

BOT_OFFER_SECONDS = 30
"""The host is offered a bot for a guest whose turn it is, and who has been away this long."""


def host_offer(host: HostDevice, *, between_games: bool) -> Offer | None:
    """Return the most pressing thing that the host could do for a friend with one tap.

    `between_games` is as the screen shows it, so that no offer gives away the end of a game.
    """
    if host.closed:
        return None
    update = host.update
    for key, guest in host.guests.waiting.items():
        if not guest.update.away and (between_games or not guest.put_off):
            return _seat_offer(host, key, guest, between_games)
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
    return _next_game_offer(host) if between_games else None


def _seat_offer(host: HostDevice, key: str, guest: Guest, between_games: bool) -> Offer:
    """Offer the host a game with room for a waiting device, or the seats that it likely wants."""
    chairs, name, guests = host.update.chairs, guest.update.name, host.guests
    has_moved = any(g.update.name.casefold() == name.casefold() for g in guests.seated.values())
    seats, buttons = guests.likely_seats(guest), []
    if key in guests.next_in and not has_moved:
        later = Button("After this game", taps.PutOff(key), "go")
        buttons.append(_play(host, len(chairs) + len(guests.next_in)) if between_games else later)
    elif not seats:
        seats = [*guests.seated]
    is_only_answer = len(seats) == 1 and not buttons
    for seat in seats:
        label = say("Give {}’s seat", typed_name(chairs[seat].name))
        buttons.append(Button(label, taps.GiveSeat(seat, key), "go" if is_only_answer else ""))
    news = say("{} is on another device." if has_moved else "{} wants to play.", typed_name(name))
    return Offer(news, (*buttons, Button("No", taps.TurnAway(key))))


def _next_game_offer(host: HostDevice) -> Offer | None:
    """Offer a game for those who are left of four, or else other partners after a game."""
    update = host.update
    gone = [typed_name(chair.name) for chair in update.chairs if chair.away]
    people = sum(chair.person for chair in update.chairs)
    if people == MOST_SEATS and 0 < len(gone) < people - 1:
        news = say("{} has left." if len(gone) == 1 else "{} have left.", listed(gone))
        return Offer(news, (_play(host, people - len(gone)),))
    if update.rules.seating.has_partners and not host.in_lobby:
        change = Button("Change partners", taps.PickTableGame(update.rules.game))
        return Offer("Playing again?", (change,))
    return None


def _play(host: HostDevice, people: int) -> Button:
    """Return the button that changes to the game for this many people."""
    game = host.game_for(people)
    return Button(f"Play {GAMES[game].title}", taps.PickTableGame(game), "go")


def guest_offer(update: HostUpdate) -> Offer | None:
    """Tell a guest that a bot has their seat, if one does."""
    chair, host = update.chairs[update.seat], typed_name(update.chairs[HOST_SEAT].name)
    if chair.back:
        return Offer(say("A bot has your seat. {} has been asked to give it back.", host))
    if chair.level:
        return Offer("A bot has your seat.", (Button("Ask for it back", taps.AskAgain(), "go"),))
    return None
