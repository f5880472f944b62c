"""Tells the list of stores how the drills merge, and how they leave with their games."""

from contextlib import suppress
from datetime import date

from euchre3.coach.review import decisions
from euchre3.features.practice.book import KEY, DrillBook, merged
from euchre3.features.practice.drills import Drill, StoredDrills, position_text
from euchre3.session.pacing import sliced
from euchre3.storage.save import Save, SaveHeader, local_time
from euchre3.storage.store import Contents, Entries, RemovedGames, Store, StoreRow


def _as_entries(stored: StoredDrills) -> Entries:
    """Put the drills, by position, and the counts of hands, by game, in one mapping."""
    return {**stored.drills, **stored.hands_left}


def _as_drills(entries: Entries) -> StoredDrills:
    drills = {name: entry for name, entry in entries.items() if isinstance(entry, Drill)}
    return StoredDrills(drills, {name: n for name, n in entries.items() if name not in drills})


async def _forget_mistakes(store: Store, removed: RemovedGames) -> None:
    """Drop the mistakes of removed games. Undoing an import spares those that were answered."""
    book = DrillBook(store)
    mistakes = [d for d in book.drills if d.made and not (removed.by_undo and d.due != date.min)]
    days = {drill.met for drill in mistakes}
    positions: set[str] = set()
    async for text in sliced(iter(removed.saves)):
        with suppress(ValueError):
            # A drill names a day of its game, so an older game of another day needn't be replayed.
            header = SaveHeader.from_text(text)
            if header.id in book.get().hands_left or local_time(header.played).date() in days:
                positions |= _positions_in(Save.from_text(text))
    book.forget(positions & {drill.position for drill in mistakes}, removed.ids)


def _positions_in(save: Save) -> set[str]:
    return {
        position_text(decision.view)
        for number, hand in enumerate(save.game.hands, 1)
        for decision in decisions(hand, number, save.own_seat, save.ruthless)
    }


_CONTENTS = Contents(
    read=lambda text: _as_entries(StoredDrills.from_text(text)),
    write=lambda entries: _as_drills(entries).to_text(),
    merge=lambda ours, theirs: _as_entries(merged(_as_drills(ours), _as_drills(theirs))),
)
STORE = StoreRow(KEY, "practice", _CONTENTS, forget_games=_forget_mistakes)
