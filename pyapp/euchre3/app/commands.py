"""The intents that a button on any screen may have, whichever feature answers them."""

from euchre3.app.intents import Intent


class GoHome(Intent):
    """Go to the start screen."""


class GoBack(Intent):
    """Go back one step, as the browser's Back does."""


class NewDeal(Intent):
    """Start a new game, as the start screen's form has it."""


class Rematch(Intent):
    """Start a new game with the same rules and players as the one on the table."""


class FollowAddress(Intent):
    """Start or continue the game that the page's URL asks for."""


class PlayOut(Intent):
    """Deal the rest of a puzzle's cards, and play on."""

    link: str


class NextLesson(Intent):
    """Open this lesson in place of the present one, so that Back still leads to Learn."""

    name: str


class FirstGame(Intent):
    """Start a game for someone who has finished the lessons: standard rules, against beginners."""

    game: str


class RemoveTable(Intent):
    """Give up a table across devices, and tell the friends who are at it."""

    table: str


class DownloadRecord(Intent):
    """Download the game on the table as text."""
