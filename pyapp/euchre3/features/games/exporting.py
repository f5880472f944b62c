"""Writes every store on the list, and every game, into one file."""

from typing import NamedTuple

from euchre3.session.pacing import sliced
from euchre3.storage import backup
from euchre3.storage.common_stores import GAMES, SET_ASIDE
from euchre3.storage.history import History, HistoryUnavailable
from euchre3.storage.save import Save, SaveHeader
from euchre3.storage.saved_games import short_hash
from euchre3.storage.store import Store
from euchre3.storage.stores import all_stores


class Exported(NamedTuple):
    """The exported file, with the number of games in it."""

    text: str
    finished: int
    unfinished: int
    history_blocked: bool
    """This is true if the history couldn't be read, so that its games are missing from the file."""


async def export_all(store: Store, history: History) -> Exported:
    """Gather all that can leave the device. A save that can't be read goes as it is."""
    stores = {
        key: store.get(key) or ""
        for row in all_stores()
        if row.contents and row not in (GAMES, SET_ASIDE)
        for key in row.keys_in(store)
    }
    # localStorage is read first, because a game leaves it only once the history has it.
    local = [each async for each in sliced(history.saved_games.contents())]
    try:
        archived, blocked = await history.database.saves(), False
    except HistoryUnavailable:
        archived, blocked = [], True

    finished: dict[str, str] = {}
    unfinished: dict[str, str] = {}
    unreadable = [each.entry.text or "" for each in local if not isinstance(each, Save)]
    async for text in sliced(iter(archived)):
        try:
            finished[SaveHeader.from_text(text).id] = text
        except ValueError:
            unreadable.append(text)
    for save in sorted((s for s in local if isinstance(s, Save)), key=lambda s: s.revision):
        if save.game.winner is not None:
            finished.setdefault(save.id, save.to_text())
        else:
            # With the time when it was last opened, Continue offers the same game elsewhere.
            seen = history.saved_games.last_seen(save.id, save.played)
            unfinished[save.id] = save._replace(played=seen).to_text()

    stores |= {SET_ASIDE.key + short_hash(text): text for text in unreadable}
    text = backup.write([*unfinished.values(), *finished.values()], stores)
    return Exported(text, len(finished), len(unfinished), blocked)
