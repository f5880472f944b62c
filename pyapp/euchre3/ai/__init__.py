"""Makes the bots, each of which gets a View and nothing else.

Each folder uses only those below it:

bots/           the four levels
search/         likely deals of the hidden cards, and each move played out on them
neural/         the trained networks: their inputs, their arithmetic and their ratings of moves
rules_of_thumb/ what a hand is worth, and which card a sound player would choose
proof/          the cards that a View proves to be mistakes
kernel/         sets of cards as integers, and fast trick play on them
score/          what each ending of a hand does for the chance of winning the game
data/           the weights and the counts of endings, which lab/ writes
"""

from importlib import import_module
from typing import NamedTuple, SupportsIndex

from euchre3.ai.bots.bot import Bot


class Level(NamedTuple):
    """Describes a level of play. Its bot is the class `Name` in `euchre3.ai.bots.name`."""

    summary: str
    minds_the_score: bool
    """If so, it plays to win the game, even at the cost of a hand's points."""
    at_boot: bool
    """If so, it is in the browser's first download."""


LEVELS = {
    "beginner": Level("Makes a beginner’s mistakes", minds_the_score=False, at_boot=True),
    "casual": Level("Plays by the usual rules of thumb", minds_the_score=False, at_boot=True),
    "strong": Level("Plays well and watches the score", minds_the_score=True, at_boot=False),
    "expert": Level(
        "Plays best, and thinks through every close call", minds_the_score=True, at_boot=False
    ),
}
DEFAULT_LEVEL = "strong"


def make_bot(level: str = DEFAULT_LEVEL, seed: SupportsIndex = 0, ruthless: bool = False) -> Bot:
    """Return a bot whose choice depends only on these arguments and the View that it is given.

    As a defender it tries for the euchre, unless it is `ruthless` and minds the score.
    """
    wanted = f"The level is one of {', '.join(LEVELS)}, not {level!r}."
    if not isinstance(level, str):
        raise TypeError(wanted)
    name = level.strip().lower()
    if name not in LEVELS:
        raise ValueError(wanted)
    # Imported late, because the browser fetches the stronger bots after the first deal.
    bot: Bot = getattr(import_module(f"euchre3.ai.bots.{name}"), name.title())(seed, ruthless)
    return bot
