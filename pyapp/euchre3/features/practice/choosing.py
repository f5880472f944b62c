"""Chooses which drill comes next, and finds which ideas have cost the player most."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from random import shuffle

from euchre3.coach.ideas import Idea
from euchre3.engine.named_games import GAMES
from euchre3.engine.rules import Rules
from euchre3.features.practice.book import is_due
from euchre3.features.practice.drills import Drill
from euchre3.features.practice.starters import Starter, starters

MAX_COSTLY_IDEAS = 3


def costliest_ideas(drills: Sequence[Drill]) -> list[tuple[Idea, list[Drill]]]:
    """Return the ideas that have lost the most chance of winning, each with its mistakes."""
    made = {idea: [d for d in drills if d.made and d.idea == idea.value] for idea in Idea}
    costliest = sorted(filter(made.get, Idea), key=lambda idea: -sum(d.cost for d in made[idea]))
    return [(idea, made[idea]) for idea in costliest[:MAX_COSTLY_IDEAS]]


def _starters_for(game: str, idea: str) -> list[Starter]:
    """Return the starters for as many players as this game has, or any if the idea has none."""
    alike = {each for each in GAMES if Rules(each).seating == Rules(game).seating}
    on_idea = [starter for starter in starters() if idea in ("", starter.idea)]
    return [starter for starter in on_idea if starter.game in alike] or on_idea


def drills_in_order(
    drills: Sequence[Drill], today: date, game: str, idea: str = "", done: Collection[str] = ()
) -> list[Drill]:
    """List the drills on this idea, or on any, leaving out the positions that are `done`.

    First come those that are due, the costliest first. Then come untried starters: those in the
    player's `game` before the others, and on the ideas tried least. The rest follow, shuffled.
    A starter for another number of players comes only when it is due.
    """
    tried, known = Counter(drill.idea for drill in drills), {drill.position for drill in drills}
    due = sorted((d for d in drills if is_due(d, today)), key=lambda drill: -drill.cost)
    offered = _starters_for(game, idea)
    untried = [starter for starter in offered if starter.position not in known]
    untried.sort(key=lambda starter: (starter.game != game, tried[starter.idea]))
    others = {starter.position for starter in set(starters()).difference(offered)}
    rest = [d for d in drills if not is_due(d, today) and d.position not in others]
    shuffle(rest)
    ordered = (*due, *(Drill(each.position, each.idea, today) for each in untried), *rest)
    return [drill for drill in ordered if idea in ("", drill.idea) and drill.position not in done]
