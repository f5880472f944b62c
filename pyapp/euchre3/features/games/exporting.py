"""Writes every store on the list, and every game, into one file."""

from datetime import date

from euchre3.app.page import Page
from euchre3.features.games.job_result import JobResult
from euchre3.session.pacing import sliced
from euchre3.storage import backup
from euchre3.storage.common_stores import GAMES, SET_ASIDE
from euchre3.storage.history import History, HistoryUnavailable
from euchre3.storage.save import Save, SaveHeader
from euchre3.storage.saved_games import short_hash
from euchre3.storage.stores import all_stores
from euchre3.words.voice import count

_BLOCKED = "The history of past games is blocked, so the games in it are not in the file."


async def export_all(page: Page, history: History) -> JobResult:
    """Download all that can leave the device. A save that can't be read goes as it is."""
    stores = {
        key: page.store.get(key) or ""
        for row in all_stores()
        if row.contents and row not in (GAMES, SET_ASIDE)
        for key in row.keys_in(page.store)
    }
    # localStorage is read first, because a game leaves it only once the history has it.
    local = [each async for each in sliced(history.saved_games.contents())]
    try:
        archived, problem = await history.database.saves(), ""
    except HistoryUnavailable:
        archived, problem = [], _BLOCKED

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
    page.download(f"euchre-games-{date.today()}.txt", text)
    games = f"{count(len(finished), 'finished game')}, {len(unfinished):,} unfinished"
    return JobResult(f"Exported {games}, and your settings and progress.", problem)
