"""The bots. Each gets a View and nothing else."""

from importlib import import_module
from typing import NamedTuple

from euchre3.ai.bot import Bot


class Level(NamedTuple):
    """A level of play. Its bot is the class `Name` in the module `euchre3.ai.name`."""

    summary: str


LEVELS = {
    "beginner": Level("Makes a newcomer’s mistakes"),
    "casual": Level("Plays by sound rules of thumb"),
    "strong": Level("Learnt by playing itself, and minds the score"),
    "expert": Level("Also thinks through every close decision"),
}
DEFAULT_LEVEL = "strong"


def make_bot(level: str = DEFAULT_LEVEL, seed: int = 0) -> Bot:
    """A bot whose choice depends only on its level, its seed and the View it is given."""
    name = level.strip().lower()
    if name not in LEVELS:
        raise ValueError(f"The level is one of {', '.join(LEVELS)}, not {level!r}.")
    # Imported late, because the browser fetches the stronger bots after the first deal.
    bot: Bot = getattr(import_module(f"euchre3.ai.{name}"), name.title())(seed)
    return bot
