"""Makes drills of the mistakes in the stored grades of the player's latest games."""

from collections.abc import Sequence
from datetime import datetime

from euchre3.app.context import Context
from euchre3.coach.marks import Mark
from euchre3.engine.hand import Hand
from euchre3.features.practice.book import IN_A_ROW, drill_book
from euchre3.features.practice.drills import Drill, position_text
from euchre3.features.report.grader import Grader, Urgency, own_games
from euchre3.features.report.grading import marks_in
from euchre3.session.pacing import sliced
from euchre3.storage.grades import PREFIX, stored_grades
from euchre3.storage.save import GameKind, Save
from euchre3.storage.statistics import GameSummary

LATEST_GAMES = 10


class MistakeFinder:
    """Takes the mistakes that are graded already, and then those of each game that is graded."""

    def __init__(self, context: Context) -> None:
        self._context, self._book = context, context.app.shared(drill_book)
        self._grader = context.app.shared(Grader)
        self.progress: float | None = None
        """This share of the older games are graded. It is None when none is being."""

    async def look_through(self, games: Sequence[GameSummary]) -> None:
        """Look through the latest of these games, and the unfinished ones against bots."""
        async for save in sliced(self._context.app.saver.saved_games.contents()):
            if isinstance(save, Save) and len(save.people) == 1 and save.game.winner is None:
                await self._take_mistakes(save)
        latest = [game.id for game in own_games(games)[:LATEST_GAMES]]
        await self._show(latest, None)
        async for share in self._grader.grade_older(Urgency.LIST):
            await self._show(latest, share)
        await self._show(latest, None)

    async def _show(self, latest: list[str], progress: float | None) -> None:
        """Take what is new in the grades of these games, and draw the panel again."""
        graded = self._context.page.store.names(PREFIX)
        for game_id in latest:
            is_new = game_id in graded and self._book.get().hands_left.get(game_id) != 0
            if is_new and (save := await self._grader.finished_game(game_id)):
                await self._take_mistakes(save)
        self.progress = progress
        self._context.redraw()

    async def _take_mistakes(self, save: Save) -> None:
        entries, left, found = stored_grades(self._context.page.store, save.id).get(), 0, []
        if save.kind is GameKind.PRACTICE or not entries:
            return
        async for number, hand in sliced(enumerate(save.game.hands, 1)):
            graded = marks_in(entries, hand.view(save.own_seat), number)
            marks = graded.marks if graded else ()
            found += [_drill(save, hand, mark) for mark in marks if mark.is_drill]
            left += graded is None
        if save.game.winner is not None:
            self._book.add_mistakes(save.id, left, found)
        elif found:  # It has at least one more hand to come.
            self._book.add_mistakes(save.id, left + 1, found)


def _drill(save: Save, hand: Hand, mark: Mark) -> Drill:
    """Make a drill of a mistake in this game."""
    return Drill(
        position_text(hand.rewound(mark.step).view(save.own_seat)),
        mark.idea,
        datetime.fromisoformat(save.played).date(),
        str(hand.moves[mark.step]),
        mark.cost,
        to_go=IN_A_ROW,
        ruthless=save.ruthless,
        points=mark.points,
    )
