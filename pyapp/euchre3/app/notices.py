"""The words of the notices that appear across the top of the page."""

from collections.abc import Sequence

from euchre3.engine.notation import quoted
from euchre3.engine.rules import Rules
from euchre3.session.setup import Ignored

CANT_SAVE = "This game can’t be saved here, so keep the page open to finish it."
NOT_FILED = (
    "The history of past games is full or blocked. This game waits under Your games, "
    "and will be added when it can be."
)
NEARLY_FULL = "Storage is nearly full. Export a copy of your games from Your games."
NOT_LASTING = (
    "This browser may delete your games after a week away. To keep them, use its Add to Home "
    "Screen or Install."
)
NO_CONNECTION = "Part of the game hasn’t loaded yet. Check your connection: we’ll keep trying."
OUT_OF_DATE = "Part of this version of the game is no longer online. Reload: your game is saved."
GAME_GONE = "That game is no longer here. Your games lists all that are."
GAME_REMOVED = "That game was removed while it was open here. Your games lists the others."
NO_REMOTE_PLAY = "This page doesn’t offer play across devices."
_MOST_IGNORED = 3


def no_networks(rules: Rules) -> str:
    """Say why a bot or the coach is waiting."""
    return (
        f"The coach and the strong and expert bots for {rules.title} haven’t downloaded yet. "
        "Check your connection: we’ll keep trying."
    )


def ignored_parameters(ignored: Sequence[Ignored]) -> str:
    """Say which of the URL's parameters were ignored, and why."""
    lines = [
        f"Ignored {quoted(f'{name}={word}')} in the link: {why}"
        for name, word, why in ignored[:_MOST_IGNORED]
    ]
    if len(ignored) > _MOST_IGNORED:
        lines.append(f"So were {len(ignored) - _MOST_IGNORED} more.")
    return " ".join(lines)
