"""Shows Practice's own page: what is due, what costs the player most, and every idea."""

from datetime import date

from euchre3.app import routes
from euchre3.app.blocks import Buttons, Group, Heading, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.game_saver import GameSaver
from euchre3.app.panel import Panel
from euchre3.coach.ideas import Idea
from euchre3.features.practice import words
from euchre3.features.practice.book import drill_book, is_due
from euchre3.features.practice.costly_ideas import CostlyIdeas
from euchre3.features.practice.starters import starters
from euchre3.words.ideas import IDEA_NAMES


class PracticePanel(Panel):
    """Offers a round of drills on everything that is due, or on one idea."""

    def __init__(self, context: Context, _: routes.Practice) -> None:
        self._book, self._costly = context.app.shared(drill_book), CostlyIdeas(context)
        context.start(self._look_through(context.app.saver))

    async def _look_through(self, saver: GameSaver) -> None:
        games, _ = await saver.finished_games()
        await self._costly.look_through(games)

    def storage_changed(self) -> bool:
        return True

    def scene(self) -> PanelScene:
        drills, today = self._book.drills, date.today()
        due = any(is_due(drill, today) for drill in drills)
        start = Button("Practice now" if due else "Try five positions", routes.Solve(), "go")
        blocks = (
            Text(words.progress(drills, today), id="practice-standing"),
            Buttons((start,)),
            Text(words.storage_trouble(self._book), "problem"),
            self._costly.block(),
            Group((Heading("One idea at a time"), Buttons(self._ideas(), "list"))),
        )
        return PanelScene("Practice", blocks, "wide tall")

    def _ideas(self) -> tuple[Button, ...]:
        """Make a button for each idea, which tells how many of its positions are learned."""
        drills, buttons = self._book.drills, []
        learned = {drill.position for drill in drills if not drill.to_go}
        for idea in Idea:
            positions = {each.position for each in drills if each.idea == idea.value}
            positions |= {each.position for each in starters() if each.idea == idea.value}
            detail = f"{len(positions & learned)} of {len(positions)} learned"
            buttons.append(Button(IDEA_NAMES[idea], routes.Solve(idea.value), detail=detail))
        return tuple(buttons)
