"""What play across devices tells a player."""

from euchre3.play.remote.messages import TableStatus, Unseated
from euchre3.play.remote.shuffle import DealCheck
from euchre3.ui.remote.scene import Reach

NO_RELAY = "No relay can be reached. Nothing is lost: we’ll keep trying."
KNOCKING = "Another device is asking for a seat. To answer it, open Menu and Seats."
OUTDATED = "Another device at this table has a newer release. Reload to update: nothing is lost."
TABLE_GONE = "That table is no longer on this device. Open its invite again."
NOT_YET = "Across devices, that waits until the game is over: until then the cards stay hidden."
INVITATION = "Come and play Euchre with me."

REACH = {
    Reach.CONNECTING: "Connecting…",
    Reach.UP: "Connected",
    Reach.READ_ONLY: "Can’t send",
    Reach.DOWN: "Not connected",
}

_HAND_OVER = "If a seat is yours, ask the host to hand it to this device, from Menu and Seats."
NO_SEAT = {
    Unseated.FULL: ("This table is full.", _HAND_OVER),
    Unseated.BEGUN: ("This game has begun.", _HAND_OVER),
    Unseated.REMOVED: ("The host hasn’t kept a seat for you.", "If that was a mistake, ask again."),
    Unseated.REPLACED: ("Your seat has moved to another device.", "The host can hand it back."),
}
SHUT = {
    TableStatus.FINISHED: ("The game at this table is over.", "Ask the host for a new invite."),
    TableStatus.CLOSED: (
        "This table is closed.",
        "Any game that you finished here is under Your games.",
    ),
}
VERDICTS = {
    DealCheck.FAIR: "Deals checked: they are the ones that the host promised.",
    DealCheck.UNSHARED: "The deals are as promised, but this device didn’t help to shuffle.",
    DealCheck.WRONG: "The deals don’t match what the host promised before the game.",
}
CHECKING = "Checking the deals…"
