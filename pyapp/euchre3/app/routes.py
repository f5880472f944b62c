"""Where the player can be. Each place holds all that it takes to come back to it after a reload.

The trail is the places from the start screen to the present one, and Back drops the last. A screen
hides all that is before it on the trail, and a panel opens over the screen. static/js/navigation
knows the names of `Sheet`, `Within` and the screens.
"""

from contextlib import suppress
from typing import TypeAlias

from euchre3.app.intents import Intent, from_data
from euchre3.engine.seating import Seat


class Table(Intent):
    game: str
    """Its id."""


class Lesson(Intent):
    name: str
    step: int = 0
    """How many of its steps are done."""


class Puzzle(Intent):
    """Drawn by static/js/puzzle, with no Python."""

    link: str


class Lobby(Intent):
    """A table across devices, before its deal. With no id, one to host."""

    table: str = ""


class Invited(Intent):
    link: str


class SharedTable(Intent):
    """A table across devices, after its deal."""

    table: str


class Sheet(Intent):
    """A dialog that is written in the page itself, such as the menu."""

    name: str


class Within(Intent):
    """A step inside the panel before it, for Back to undo. It has no dialog of its own."""


class ScoresSoFar(Intent):
    pass


class LastTrick(Intent):
    pass


class AllCards(Intent):
    number: int


class RulesInForce(Intent):
    pass


class CardsSeen(Intent):
    pass


class Hint(Intent):
    pass


class Kept(Intent):
    """A finished game, on the shelf or in the history. With no id, the one on the table."""

    game: str = ""


class Pasted(Intent):
    """A record or a link."""

    text: str
    seat: Seat | None = None
    """The player's, if the text doesn't say."""


class Review(Intent):
    source: Kept | Pasted = Kept()
    number: int = 0
    """Of one hand, or 0 for all that are finished."""
    seat: Seat | None = None
    hand: int = 0
    """The number of the one on the felt, or 0 for the first."""
    step: int = 0


class Asked(Intent):
    """The position that Ask has been told."""


class Share(Intent):
    """With no subject, the hand on the table."""

    subject: Review | Asked | None = None


class Ask(Intent):
    pass


class Answer(Intent):
    """Ask's table."""


class Ideas(Intent):
    """Learn's entry for one of the coach's ideas, by its stored value, or else the list."""

    idea: str = ""


class Daily(Intent):
    pass


class DailyResult(Intent):
    source: Kept = Kept()


class Open(Intent):
    pass


class YourGames(Intent):
    pass


class Practice(Intent):
    pass


class Solve(Intent):
    """A round of Practice, on the idea with this stored value or else on any."""

    idea: str = ""
    position: str = ""
    number: int = 1
    right: int = 0
    """How many of the round's earlier answers were."""


class ScorePad(Intent):
    pass


class PadPlayers(Intent):
    """The score pad's names, dealer and rules."""


class Seats(Intent):
    pass


class Talk(Intent):
    pass


class Closing(Intent):
    """Asks the host whether to close the table."""


class Relays(Intent):
    pass


Remote: TypeAlias = Lobby | Invited | SharedTable
RemotePanel: TypeAlias = Seats | Talk | Closing | Relays
"""These and `Remote` are the places whose code is fetched only on request."""
Screen: TypeAlias = Table | Lesson | Puzzle | Remote
LookBack: TypeAlias = ScoresSoFar | LastTrick | AllCards | RulesInForce | CardsSeen
"""The panels that only show the game on the table."""
Fetched: TypeAlias = (
    Hint
    | Review
    | Share
    | Ask
    | Answer
    | Ideas
    | Daily
    | DailyResult
    | Open
    | YourGames
    | Practice
    | Solve
    | ScorePad
    | PadPlayers
)
"""The panels whose code is fetched after the first deal."""
Route: TypeAlias = Screen | Sheet | Within | LookBack | Fetched | RemotePanel
Trail: TypeAlias = tuple[Route, ...]


def to_screen(trail: Trail) -> Trail:
    """The trail as far as its last screen."""
    last = max((n for n, place in enumerate(trail, 1) if isinstance(place, Screen)), default=0)
    return trail[:last]


def read_trail(written: list[object]) -> Trail:
    """As far as it can be read: the browser may have kept it from another release."""
    trail: list[Route] = []
    with suppress(ValueError):
        for place in map(from_data, written):
            if not isinstance(place, Route):
                break
            trail.append(place)
    return tuple(trail)
