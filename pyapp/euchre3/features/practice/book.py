"""Schedules and stores the player's drills."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta

from euchre3.app.app import App
from euchre3.features.practice.drills import Drill, StoredDrills
from euchre3.storage.store import Store
from euchre3.storage.stored_value import StoredValue

KEY = "practice"
MAX_MISTAKES, MAX_STARTERS, MAX_GAMES = 150, 250, 50
IN_A_ROW = 2
"""A mistake is learned after this many right answers. A starter never missed needs one."""
AFTER_WRONG, AFTER_RIGHT = timedelta(days=1), timedelta(days=3)


def is_due(drill: Drill, today: date) -> bool:
    # A date further off than any wait was set by a clock that was wrong.
    return drill.to_go > 0 and not today < drill.due <= today + AFTER_RIGHT


def answered(drill: Drill, today: date, *, right: bool) -> Drill:
    """Reschedule the drill after an answer. A right answer before it is due changes nothing."""
    if not right:
        return drill._replace(due=today + AFTER_WRONG, to_go=IN_A_ROW)
    if not is_due(drill, today):
        return drill
    return drill._replace(due=today + AFTER_RIGHT, to_go=drill.to_go - 1)


def merged(ours: StoredDrills, theirs: StoredDrills) -> StoredDrills:
    """Put both together. Of two copies of one drill, keep the one answered later, or else ours."""
    drills, games = dict(theirs.drills), dict(theirs.hands_left)
    for position, drill in ours.drills.items():
        drills[position] = max(drill, drills.get(position, drill), key=_last_answer)
    for game, left in ours.hands_left.items():
        games[game] = min(left, games.get(game, left))
    return _within_limits(drills, games)


def _last_answer(drill: Drill) -> tuple[int, int]:
    """Order copies of a drill by the day of their last answer, with a wrong answer as the later."""
    wait = AFTER_WRONG if drill.to_go >= IN_A_ROW else AFTER_RIGHT
    return drill.due.toordinal() - wait.days, drill.to_go


def _within_limits(drills: dict[str, Drill], games: dict[str, int]) -> StoredDrills:
    """Drop the oldest past each limit, and first those that are learned."""
    ranked = sorted(drills.values(), key=lambda each: (each.to_go > 0, each.met))
    mistakes = [each for each in ranked if each.made][-MAX_MISTAKES:]
    starters = [each for each in ranked if not each.made][-MAX_STARTERS:]
    kept = {each.position: each for each in (*mistakes, *starters)}
    return StoredDrills(kept, dict(list(games.items())[-MAX_GAMES:]))


class DrillBook(StoredValue[StoredDrills]):
    """The stored drills. Every tab shares them, so each change starts from what is stored now.

    Damaged drills start over, since the mistakes can be found again in the games.
    """

    def __init__(self, store: Store) -> None:
        empty = StoredDrills({}, {})
        super().__init__(store, KEY, StoredDrills.from_text, StoredDrills.to_text, empty)

    @property
    def drills(self) -> list[Drill]:
        return list(self.get().drills.values())

    def add_mistakes(self, game: str, hands_left: int, mistakes: Iterable[Drill]) -> None:
        """Store a game's mistakes, and how many of its hands are yet to be played or graded."""
        found = StoredDrills({each.position: each for each in mistakes}, {game: hands_left})
        self.set(merged(found, self.get()))

    def record_answer(self, drill: Drill, today: date, *, right: bool) -> Drill:
        """Store the drill as rescheduled by this answer, and return it."""
        drills, games = self.get()
        after = answered(drills.get(drill.position, drill), today, right=right)
        self.set(_within_limits(drills | {after.position: after}, games))
        return after

    def forget(self, positions: Collection[str], games: Collection[str]) -> None:
        """Drop these drills, and the record that these games have been looked through."""
        drills, hands_left = self.get()
        rest = StoredDrills(
            {position: each for position, each in drills.items() if position not in positions},
            {game: left for game, left in hands_left.items() if game not in games},
        )
        if rest != self.get():
            self.set(rest)


def drill_book(app: App) -> DrillBook:
    """Make the book that all of Practice gets from `app.shared`."""
    return DrillBook(app.page.store)
