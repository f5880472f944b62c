"""Holds the sentences of Practice."""

from collections.abc import Sequence
from datetime import date

from euchre3.coach.ideas import Idea
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.engine.seating import THREE_HANDED
from euchre3.features.practice.book import DrillBook, is_due
from euchre3.features.practice.drills import Drill
from euchre3.words.games import day
from euchre3.words.grades import in_points
from euchre3.words.ideas import IDEA_NAMES
from euchre3.words.rules import rules_line
from euchre3.words.voice import count


def progress(drills: Sequence[Drill], today: date) -> str:
    """Say how many drills are due, or else when the next one is."""
    if due := sum(is_due(drill, today) for drill in drills):
        ready = f"{count(due, 'position')} {'is' if due == 1 else 'are'} ready for another try."
        return f"{ready} Each comes back until you get it right twice in a row."
    if coming := [drill.due for drill in drills if drill.to_go]:
        return f"You’re up to date. The next position comes back {_when(min(coming), today)}."
    return (
        "Mistakes from the games that you finish come back here, as positions to solve. "
        "Until then, try some of ours."
    )


def which_game(game: str) -> str:
    """Say which game the ready-made positions are of, and how to get another's."""
    name = "three-handed Euchre" if Rules(game).seating == THREE_HANDED else GAMES[game].title
    return f"These are for {name}. To practice another game, choose it on the start screen."


def _when(due: date, today: date) -> str:
    days = (due - today).days
    return "tomorrow" if days == 1 else f"in {days} days"


def comes_back(drill: Drill, today: date) -> str:
    """Say when the drill that was just answered will be asked again, if ever."""
    if not drill.to_go:
        return "You’ve got this one down."
    return f"This one comes back {_when(drill.due, today)}."


def what_they_cost(mistakes: Sequence[Drill]) -> str:
    """Count the mistakes, and give the mean cost of those whose points were kept."""
    counted = f"{count(len(mistakes), 'mistake')}."
    points = [drill.points for drill in mistakes if drill.points is not None]
    if not points:
        return counted
    each = "Each" if len(mistakes) > 1 else "It"
    return f"{counted} {each} cost {in_points(sum(points) / len(points))}."


def question(chosen_idea: str) -> str:
    """Ask for a move. The idea may give it away, so it is named only if the player chose it."""
    names = (f"{IDEA_NAMES[idea]}: what" for idea in Idea if idea.value == chosen_idea)
    return f"{next(names, 'What')} would you do?"


def verdict(*, right: bool, best: bool) -> str:
    """Tell the player whether an answer was the coach's, as good, or wrong."""
    if not right:
        return "There’s a better move."
    return "That’s right!" if best else "Right! That’s just as good."


def source(drill: Drill, rules: Rules, today: date) -> str:
    """Say which game the position is from, and under what rules."""
    whose = f"From your own game ({day(drill.met.isoformat(), today)}). " if drill.made else ""
    return whose + rules_line(rules)


def storage_trouble(book: DrillBook) -> str:
    """Say why progress isn't being saved, or return "" if it is."""
    if book.newer:
        return "Your practice was saved by a newer version, so what you do here won’t be saved."
    if book.refused:
        return "The browser’s storage is full or blocked, so this lasts only until the page closes."
    return ""
