"""Which drill comes next, and which ideas have cost the player most."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from random import shuffle
from typing import NamedTuple

from euchre3.coach.ideas import Idea
from euchre3.features.practice.book import is_due
from euchre3.features.practice.drills import Drill
from euchre3.features.practice.starters import starters

MOST_COSTLY = 3


class CostlyIdea(NamedTuple):
    idea: Idea
    mistakes: int
    cost: float
    """In all, as chances of winning."""


def costliest_ideas(drills: Sequence[Drill]) -> list[CostlyIdea]:
    costs = {idea: [d.cost for d in drills if d.made and d.idea == idea.value] for idea in Idea}
    found = (CostlyIdea(idea, len(each), sum(each)) for idea, each in costs.items() if each)
    return sorted(found, key=lambda costly: -costly.cost)[:MOST_COSTLY]


def in_turn(
    drills: Sequence[Drill], today: date, game: str, idea: str = "", done: Collection[str] = ()
) -> list[Drill]:
    """All on that idea, or on any, but the positions that are `done`, in the order to ask them.

    First come those that are due, the costliest first. Then untried starters: in the player's game
    before the others, and on the ideas tried least. Then the rest, shuffled.
    """
    tried, known = Counter(drill.idea for drill in drills), {drill.position for drill in drills}
    due = sorted((d for d in drills if is_due(d, today)), key=lambda drill: -drill.cost)
    untried = [starter for starter in starters() if starter.position not in known]
    untried.sort(key=lambda starter: (starter.game != game, tried[starter.idea]))
    rest = [drill for drill in drills if not is_due(drill, today)]
    shuffle(rest)
    ordered = (*due, *(Drill(each.position, each.idea, today) for each in untried), *rest)
    return [drill for drill in ordered if idea in ("", drill.idea) and drill.position not in done]
