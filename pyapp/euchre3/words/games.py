"""Words about a whole game that several features use: its day, its kind and its rematch."""

from collections.abc import Sequence
from datetime import date, datetime

from euchre3.engine.phrase import Phrase
from euchre3.engine.seating import Seating
from euchre3.session.setup import Setup
from euchre3.storage.save import GameKind, Save
from euchre3.words.rules import rules_line
from euchre3.words.voice import listed, scoreline


def day(moment: str, today: date) -> str:
    """Word the day of an ISO date or time, as in "Yesterday" or "Mar 4"."""
    when = datetime.fromisoformat(moment).date()
    near = {0: "Today", 1: "Yesterday"}.get((today - when).days)
    return near or f"{when:%b} {when.day}" + ("" if when.year == today.year else f", {when.year}")


def practice_name(save: Save) -> str:
    """Return what to call a game that doesn't count, or "" for one that does."""
    if save.kind is not GameKind.PRACTICE:
        return ""
    return "Practice" if save.origin else "Replay"


def team_scores(seating: Seating, names: Sequence[Phrase], scores: Sequence[int]) -> Phrase:
    """Word each team's score, as in "You and Hare 10 · Fox and Owl 7"."""
    return scoreline(
        (listed([names[seat] for seat in team]), scores[team[0]]) for team in seating.teams
    )


def what_is_dealt(setup: Setup) -> str:
    """Say which rules and bots Rematch would use."""
    bots = [level for level in setup.levels if level]
    levels = "ruthless " * setup.ruthless + " and ".join(dict.fromkeys(bots))
    company = {0: "", 1: f", with one {levels} bot"}.get(len(bots), f", with {levels} bots")
    return f"Rematch deals {rules_line(setup.rules)}{company}."
