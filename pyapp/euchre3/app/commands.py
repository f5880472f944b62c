"""The intents that put a game on the table or take it off. `App` answers them."""

from typing import TypeAlias

from euchre3.app.intents import Intent


class NewDeal(Intent):
    """A new game, as the start screen's form has it."""


class Rematch(Intent):
    """A new game with the same rules and players."""


class FollowAddress(Intent):
    """Start or continue the game that the page's parameters ask for."""


class PlayOut(Intent):
    """Deal the rest of a puzzle's cards, and play on."""

    link: str


class NextLesson(Intent):
    """It takes the present lesson's place, so that Back still leads to Learn."""

    name: str


class FirstGame(Intent):
    """After the lessons: the standard rules, against two beginners."""

    game: str


class RemoveTable(Intent):
    """Give up a table across devices, and tell the friends who are at it."""

    table: str


class GoHome(Intent):
    pass


class GoBack(Intent):
    """One step."""


class DownloadRecord(Intent):
    pass


Command: TypeAlias = (
    NewDeal
    | Rematch
    | FollowAddress
    | PlayOut
    | NextLesson
    | FirstGame
    | RemoveTable
    | GoHome
    | GoBack
    | DownloadRecord
)
