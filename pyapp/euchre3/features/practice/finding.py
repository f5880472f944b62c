"""Looks through the latest finished games for the player's mistakes."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import datetime

from euchre3.coach.drills import mistake_in
from euchre3.coach.review import Verdict, decisions
from euchre3.features.practice.book import IN_A_ROW, DrillBook
from euchre3.features.practice.drills import Drill, position_text
from euchre3.session.pacing import result_of
from euchre3.storage.history import History, HistoryUnavailable
from euchre3.storage.save import GameKind, Save
from euchre3.storage.statistics import FRIENDS, GameSummary, counted

LATEST_GAMES = 10


class MistakeFinder:
    """It runs as a panel's work, so never during play. It goes on from the last hand finished."""

    def __init__(self, book: DrillBook, history: History) -> None:
        self._book, self._history = book, history
        self.share: float | None = None
        """Of the work done, while there is any."""

    async def run(
        self,
        games: Sequence[GameSummary],
        changed: Callable[[], None],
        leave_to_go_on: Callable[[], Awaitable[None]],
    ) -> None:
        """`changed` is called after each hand, and `leave_to_go_on` awaited before each search."""
        # Among friends on one device there is no telling whose mistakes are the player's.
        own = [g for g in counted(games) if g.level != FRIENDS or g.kind is GameKind.REMOTE]
        latest = sorted(own, key=lambda game: game.started, reverse=True)[:LATEST_GAMES]
        waiting = [game.id for game in latest if self._book.stored.hands_left.get(game.id) != 0]
        for before, identity in enumerate(waiting):
            save = await self._save(identity)
            while save and (left := self._hands_left(save)):
                self.share = (before + 1 - left / len(save.game.hands)) / len(waiting)
                changed()
                number, found = len(save.game.hands) - left + 1, []
                hand = save.game.hands[number - 1]
                for decision in decisions(hand, number, save.own_seat, save.ruthless):
                    await leave_to_go_on()
                    if verdict := await result_of(mistake_in(decision)):
                        found.append(_drill(verdict, save))
                if await self._save(identity) is None:  # It was removed meanwhile.
                    break
                self._book.note_hand(identity, left - 1, found)
        if self.share is not None:
            self.share = None
            changed()

    async def _save(self, identity: str) -> Save | None:
        with suppress(ValueError, HistoryUnavailable):  # Your games tells of these.
            return await self._history.game(identity)
        return None

    def _hands_left(self, save: Save) -> int:
        hands = len(save.game.hands)
        return min(hands, self._book.stored.hands_left.get(save.id, hands))


def _drill(verdict: Verdict, save: Save) -> Drill:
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
