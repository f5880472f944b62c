"""Words what Import did, and the question of Undo import."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from euchre3.features.games.importing import FINISHED, UNKNOWN, ImportReport
from euchre3.features.games.undoing import PastImport
from euchre3.features.games.words import day_and_time
from euchre3.storage.store import StoreRow
from euchre3.storage.stores import all_stores, row_of
from euchre3.words.voice import count, listed

ABOUT_STORAGE = (
    "Your games are kept in this browser alone, and a browser may clear them: an iPhone does after "
    "a week away, unless the game is on its Home Screen. Choose Add to Home Screen in its Share "
    "menu. The game may start out empty there, so Export here and Import there."
)
ABOUT_EXPORT = (
    "Export saves your games, grades, settings, house rules, score pad, nights, people, lessons "
    "and practice in one file. A table with friends on other devices is left out, because it "
    "holds this device’s private key."
)


def _listed(rows: Sequence[StoreRow]) -> str:
    """List the stores by title, as in "2 finished games, settings and lessons"."""
    times = Counter(rows)
    titles = [
        count(times[row], row.title) if row.is_prefix else row.title
        for row in (FINISHED, *all_stores(), UNKNOWN)
        if row in times
    ]
    return str(listed(titles))


def imported(report: ImportReport) -> tuple[str, str]:
    """Return what was done, and what went wrong if anything did."""
    done = [f"Added {_listed(report.added)}." if report.added else "Nothing was added."]
    if report.known:
        done.append(f"Already here: {_listed(report.known)}.")
    if report.kept:
        done.append(f"Kept yours where the file differs: {_listed(report.kept)}.")
    wrong = [f"Not imported: {_listed(rows)}. {cause}" for cause, rows in report.left_out.items()]
    if not report.undo_lasts:
        wrong.append("With no room to store it, Undo import works only until you close this page.")
    return " ".join(done), " ".join(wrong)


def undo_question(past: PastImport, today: date) -> str:
    """Ask whether to undo an import, and say what it brought."""
    changed = (row_of(key) for key, change in past.changes.items() if change.after)
    rows = [*[FINISHED] * len(past.games), *filter(None, changed)]
    brought = f" It brought {_listed(rows)}." if rows else ""
    return (
        f"Undo the import from {day_and_time(past.at, today)}?{brought} "
        "Anything you’ve played or changed since will stay."
    )
