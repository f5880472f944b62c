"""Shows the ideas that have cost the player most, in Practice and in Your games."""

import asyncio
from collections.abc import Sequence

from euchre3.app import routes
from euchre3.app.blocks import Block, Buttons, Group, Heading, Progress, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.features.practice.book import drill_book
from euchre3.features.practice.choosing import CostlyIdea, costliest_ideas
from euchre3.features.practice.finding import MistakeFinder
from euchre3.storage.statistics import GameSummary
from euchre3.words.ideas import IDEA_NAMES
from euchre3.words.moves import percent
from euchre3.words.voice import count

_LOOKING = "Looking through your latest games"


class CostlyIdeas:
    """A section of a panel, which searches for mistakes in the background and lists their ideas."""

    def __init__(self, context: Context) -> None:
        self._book, self._finder = context.app.shared(drill_book), MistakeFinder(context)
        self._games = asyncio.Queue[Sequence[GameSummary]]()

    def look_through(self, games: Sequence[GameSummary]) -> None:
        """Queue these finished games for `work` to search."""
        self._games.put_nowait(games)

    async def work(self) -> None:
        """Search the queued games until the panel closes."""
        while True:
            await self._finder.run(await self._games.get())

    def block(self) -> Group:
        progress, costly = self._finder.progress, costliest_ideas(self._book.drills)
        blocks: list[Block] = []
        if costly:
            blocks += (Text("Tap one to practice it.", "aside"), _buttons(costly))
        if progress is not None:
            blocks += (Text(f"{_LOOKING}…", "aside"), Progress(_LOOKING, progress))
        elif self._book.get().hands_left and not costly:
            blocks.append(Text("Nothing stands out in your latest games."))
        return Group((Heading("What costs you most"), *blocks) if blocks else (), id="costly-ideas")


def _buttons(ideas: Sequence[CostlyIdea]) -> Buttons:
    def button(costly: CostlyIdea) -> Button:
        idea, mistakes, cost = costly
        each, lost = "Each" if mistakes > 1 else "It", percent(max(0.01, cost / mistakes))
        detail = f"{count(mistakes, 'mistake')}. {each} took about {lost} off your chances."
        return Button(IDEA_NAMES[idea], routes.Solve(idea.value), detail=detail)

    return Buttons(tuple(map(button, ideas)), "list")
