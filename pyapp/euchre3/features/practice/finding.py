"""Searches the latest finished games for the player's mistakes."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from euchre3.app.context import Context
from euchre3.coach.drills import mistake_in
from euchre3.coach.review import Verdict, decisions
from euchre3.features.practice.book import IN_A_ROW, drill_book
from euchre3.features.practice.drills import Drill, position_text
from euchre3.session.pacing import result_of
from euchre3.storage.history import HistoryUnavailable
from euchre3.storage.save import GameKind, Save
from euchre3.storage.statistics import FRIENDS, GameSummary, counted

LATEST_GAMES = 10


class MistakeFinder:
    """Turns mistakes into drills, one hand at a time, resuming where the last search stopped.

    It runs as a panel's background work, so it never slows down a game.
    """

    def __init__(self, context: Context) -> None:
        self._context, self._book = context, context.app.shared(drill_book)
        self.progress: float | None = None
        """This share of the search is done. It is None when no search is running."""

    async def look_through(self, games: Sequence[GameSummary]) -> None:
        """Search the latest of these games, pausing while another panel may need the coach."""
        # Among friends on one device there is no telling whose mistakes are the player's.
        own = [g for g in counted(games) if g.level != FRIENDS or g.kind is GameKind.REMOTE]
        latest = sorted(own, key=lambda game: game.started, reverse=True)[:LATEST_GAMES]
        waiting = [game.id for game in latest if self._book.get().hands_left.get(game.id) != 0]
        for searched, game_id in enumerate(waiting):
            save = await self._load(game_id)
            if save and not await self._context.page.fetch_networks(save.game.rules):
                continue  # A later search will try again.
            while save and (left := self._hands_left(save)):
                self.progress = (searched + 1 - left / len(save.game.hands)) / len(waiting)
                self._context.redraw()
                number, found = len(save.game.hands) - left + 1, []
                hand = save.game.hands[number - 1]
                for decision in decisions(hand, number, save.own_seat, save.ruthless):
                    await self._context.uncovered()
                    if verdict := await result_of(mistake_in(decision)):
                        found.append(_drill(verdict, save))
                if await self._load(game_id) is None:  # It was removed meanwhile.
                    break
                self._book.add_mistakes(game_id, left - 1, found)
        if self.progress is not None:
            self.progress = None
            self._context.redraw()

    async def _load(self, game_id: str) -> Save | None:
        with suppress(ValueError, HistoryUnavailable):  # Your games reports these.
            return await self._context.app.saver.history.game(game_id)
        return None

    def _hands_left(self, save: Save) -> int:
        hands = len(save.game.hands)
        return min(hands, self._book.get().hands_left.get(save.id, hands))


def _drill(verdict: Verdict, save: Save) -> Drill:
    """Make a drill of a mistake in this game."""
    idea, (_, _, view, move, ruthless) = verdict.reason.idea, verdict.decision
    met, cost = datetime.fromisoformat(save.played).date(), round(verdict.cost, 4)
    return Drill(
        position_text(view),
        idea.value if idea else "",
        met,
        str(move),
        cost,
        to_go=IN_A_ROW,
        ruthless=ruthless,
    )
