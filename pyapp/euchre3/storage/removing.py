"""Removes finished games, and what other stores took from them."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime

from euchre3.coach.review import decisions
from euchre3.features.practice.book import DrillBook
from euchre3.features.practice.drills import position_text
from euchre3.session.pacing import sliced
from euchre3.storage.evening import forget_wins
from euchre3.storage.history import History
from euchre3.storage.save import Save, SaveHeader
from euchre3.storage.store import Store


async def remove_finished(
    store: Store, history: History, games: Sequence[str], *, keep_answered: bool = False
) -> None:
    """Remove the games with these ids, their wins in the evening's tally and their drills.

    With `keep_answered`, a drill that has been answered stays. HistoryUnavailable is raised before
    anything is changed.
    """
    if not games:
        return
    removed = await history.remove_finished(games)
    forget_wins(store, games)
    book = DrillBook(store)
    mistakes = [d for d in book.drills if d.made and not (keep_answered and d.due != date.min)]
    days = {drill.met for drill in mistakes}
    positions: set[str] = set()
    async for text in sliced(iter(removed)):
        with suppress(ValueError):
            # A drill names only the day of its game, and that spares replaying all the others.
            if datetime.fromisoformat(SaveHeader.from_text(text).played).date() in days:
                positions |= _positions_in(Save.from_text(text))
    book.forget(positions & {drill.position for drill in mistakes}, games)


def _positions_in(save: Save) -> set[str]:
    return {
        position_text(decision.view)
        for number, hand in enumerate(save.game.hands, 1)
        for decision in decisions(hand, number, save.own_seat, save.ruthless)
    }
