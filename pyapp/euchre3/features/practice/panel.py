"""Shows Practice's own page: what is due, what costs the player most, and their game's ideas."""

from datetime import date

from euchre3.app import routes
from euchre3.app.blocks import Buttons, Group, Heading, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.game_saver import GameSaver
from euchre3.app.panel import Panel
from euchre3.coach.ideas import Idea
from euchre3.engine.named_games import DEFAULT_GAME
from euchre3.features.practice import words
from euchre3.features.practice.book import drill_book, is_due
from euchre3.features.practice.choosing import drills_in_order
from euchre3.features.practice.costly_ideas import CostlyIdeas
from euchre3.words.ideas import IDEA_NAMES


class PracticePanel(Panel):
    """Offers a round of drills on everything that is due, or on one idea."""

    def __init__(self, context: Context, _: routes.Practice) -> None:
        self._book, self._costly = context.app.shared(drill_book), CostlyIdeas(context)
        self._game = context.page.form().get("game", DEFAULT_GAME)
        context.start(self._look_through(context.app.saver))

    async def _look_through(self, saver: GameSaver) -> None:
        games, _ = await saver.finished_games()
        await self._costly.look_through(games)

    def scene(self) -> PanelScene:
        drills, today = self._book.drills, date.today()
        due = any(is_due(drill, today) for drill in drills)
        start = Button("Practice now" if due else "Try five positions", routes.Solve(), "go")
        ideas = (Text(words.which_game(self._game), "aside"), Buttons(self._ideas(today), "list"))
        blocks = (
            Text(words.progress(drills, today), id="practice-standing"),
            Buttons((start,)),
            Text(words.storage_trouble(self._book), "problem"),
            self._costly.block(),
            Group((Heading("One idea at a time"), *ideas)),
        )
        return PanelScene("Practice", blocks, "wide tall")

    def _ideas(self, today: date) -> tuple[Button, ...]:
        """Make a button for each idea that has positions, which tells how many are learned."""
        offered, buttons = drills_in_order(self._book.drills, today, self._game), []
        for idea in Idea:
            if learned := [not drill.to_go for drill in offered if drill.idea == idea.value]:
                detail = f"{sum(learned)} of {len(learned)} learned"
                buttons.append(Button(IDEA_NAMES[idea], routes.Solve(idea.value), detail=detail))
        return tuple(buttons)
