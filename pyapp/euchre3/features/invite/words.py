"""Holds the sentences that play across devices shows a player."""

from euchre3.engine.phrase import NOTHING, Phrase, say, typed_name
from euchre3.engine.seating import Seat
from euchre3.session.remote.device import Device
from euchre3.session.remote.messages import HOST_SEAT, HostUpdate, Unseated
from euchre3.session.remote.relays import Connectivity
from euchre3.session.remote.shuffle import DealCheck

NO_CONNECTION = {
    Connectivity.DOWN: "Not connected. Your moves are saved, and go out when you’re back online.",
    Connectivity.READ_ONLY: (
        "Your moves aren’t getting through. They’re saved, and we’ll keep trying."
    ),
}
UNSENT = (
    "Your latest update hasn’t reached your friends. "
    "It will be sent as soon as this page is open and connected."
)
OUTDATED = (
    "Another device at this table has a newer release. Reload to update. You won’t lose a thing."
)
TABLE_GONE = "That table is no longer on this device. Open its invite again."
INVITATION = "Come play Euchre with me."

CONNECTIVITY = {
    Connectivity.CONNECTING: "Connecting…",
    Connectivity.UP: "Connected",
    Connectivity.READ_ONLY: "Can’t send",
    Connectivity.DOWN: "Not connected",
}

NO_SEAT = {
    Unseated.FULL: (
        "This table is full.",
        "If one of the seats is yours, the host can move it here.",
    ),
    Unseated.BEGUN: ("They started without you.", "Stay here: the host can give you a seat."),
    Unseated.ASKING: (
        "The host has been asked to make room.",
        "Stay here: they can switch to a game with a seat for you.",
    ),
    Unseated.AFTER_GAME: (
        "They’re in the middle of a game.",
        "Stay here: when it ends, the host will be asked to deal you in.",
    ),
    Unseated.REMOVED: ("The host didn’t save you a seat.", "If that was a mistake, ask again."),
    Unseated.REPLACED: (
        "Your seat has moved to another device or player.",
        "To play here, ask for it again.",
    ),
}
CLOSED = ("This table is closed.", "Any game you finished here is under Your games.")
VERDICTS = {
    DealCheck.FAIR: "Deals checked: the shuffle was fair.",
    DealCheck.UNSHARED: "The deals check out, but this device didn’t help shuffle.",
    DealCheck.WRONG: "The deals don’t match what the host promised before the game.",
}
CHECKING = "Checking the deals…"


def partnership(update: HostUpdate, seat: Seat) -> Phrase:
    """Say whose partner the seat is, or nothing in a game without partners."""
    for partner in update.rules.seating.team_of(seat):
        if partner != seat:
            if partner == update.seat:
                return say("Your partner")
            template = "Your partner is {}" if seat == update.seat else "Partners with {}"
            return say(template, typed_name(update.chairs[partner].name))
    return NOTHING


def about_seat(device: Device, update: HostUpdate, seat: Seat) -> str:
    """Say who has the seat and whether they are here, for the lobby or a guest's Seats panel."""
    chair, is_away = update.chairs[seat], seat in device.away_seats
    if chair.level and chair.person:
        return "A bot has the seat, until the host gives it back"
    if chair.level:
        article = "An" if chair.level[0] in "aeiou" else "A"
        return "A bot" if update.views else f"{article} {chair.level} bot, unless a friend comes"
    if seat == HOST_SEAT:
        return "The host, away from the page" if is_away else "The host"
    if seat == update.seat:
        return "You"
    here = "At the table" if update.views else "Ready"
    return "Away from the page" if is_away else here
