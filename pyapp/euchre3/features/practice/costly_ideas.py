"""Shows the ideas that have cost the player most, in Practice and in Your games."""

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Group, Heading, Progress, Text
from euchre3.app.controls import Button
from euchre3.coach.ideas import Idea
from euchre3.features.practice.choosing import costliest_ideas
from euchre3.features.practice.drills import Drill
from euchre3.features.practice.finding import MistakeFinder
from euchre3.features.practice.words import what_they_cost
from euchre3.words.ideas import IDEA_NAMES

_LOOKING = "Grading your older games"


class CostlyIdeas(MistakeFinder):
    """A section of a panel, which lists the ideas of the mistakes that have been found so far."""

    def block(self) -> Group:
        progress, costly = self.progress, costliest_ideas(self._book.drills)
        blocks: list[Block] = []
        if costly:
            blocks.append(Buttons(tuple(_button(*each) for each in costly), "list"))
        if progress is not None:
            blocks += (Text(f"{_LOOKING}…", "aside"), Progress(_LOOKING, progress))
        elif 0 in self._book.get().hands_left.values() and not costly:
            blocks.append(Text("Nothing stands out in your latest games."))
        return Group((Heading("What to work on"), *blocks) if blocks else (), id="costly-ideas")


def _button(idea: Idea, mistakes: list[Drill]) -> Button:
    label = f"Practice: {IDEA_NAMES[idea]}"
    return Button(label, routes.Solve(idea.value), detail=what_they_cost(mistakes))
