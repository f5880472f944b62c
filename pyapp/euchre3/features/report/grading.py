"""Brings one game's stored grades up to date, and makes its report cards from them."""

from collections.abc import Sequence
from math import isfinite

from euchre3.coach.luck import coachs_game, luck_of
from euchre3.coach.marks import HandMarks, Mark, hand_marks
from euchre3.coach.report_card import ReportCard, report_card
from euchre3.coach.review import Decision, decisions_among
from euchre3.coach.scale import RAW_MARKS
from euchre3.coach.work import Work
from euchre3.engine.seating import Scores, Seat
from euchre3.engine.view import View
from euchre3.session.seat_state import SeatState, earlier_views, known_moves
from euchre3.storage.grades import CHOSEN, HELPED, entry_of, steps_in
from euchre3.storage.save import HINT, UNDO, GameKind, Save
from euchre3.storage.saved_games import short_hash
from euchre3.storage.store import Entries
from euchre3.storage.stored_value import StoredValue

CARD = "card"
"""This entry has the report card of a finished game that one person played on this device."""


def _marks_name(view: View, number: int) -> str:
    """Name the entry for a seat's finished hand. Another line of play has another name."""
    moves = short_hash(" ".join(map(str, known_moves(view))))[:6]
    return f"marks {number} {view.seat} {moves}"


def marks_in(entries: Entries, view: View, number: int) -> HandMarks | None:
    """Return the stored marks of the hand that ended in this View, unless they are damaged."""
    hand: HandMarks | None = entry_of(entries, _marks_name(view, number), HandMarks)
    before = dict(enumerate(earlier_views(view))) if hand and hand.marks else {}
    for mark in hand.marks if hand else ():
        legal = before[mark.step].legal_moves() if mark.step in before else ()
        if mark.best not in map(str, legal) or not 0 <= mark.cost <= 1:
            return None
        if not (0 <= mark.win <= 1 and isfinite(mark.points)):
            return None
    return hand if hand and isfinite(hand.stake) else None


def card_in(entries: Entries) -> ReportCard | None:
    """Return the stored report card, unless it is damaged."""
    card: ReportCard | None = entry_of(entries, CARD, ReportCard)
    if card and card.loss >= 0 and (card.decisions or 0) >= 0 and card.seats in RAW_MARKS:
        return card
    return None


class Grading:
    """Tell it of a game with `follow` or `follow_view`, and then do its `work`.

    A hand's marks are stored only once it is over. Until then they are kept by decision, so a move
    that is taken back leaves nothing behind.
    """

    def __init__(self, stored: StoredValue[Entries] | None) -> None:
        """With nowhere to be `stored`, the grades last only as long as this object."""
        self._stored, self._unstored = stored, dict[str, object]()
        self._save: Save | None = None
        self._views: dict[tuple[Seat, int], View] = {}
        self._graded_views: dict[tuple[Seat, int], View] = {}
        self._known: dict[Decision, Mark] = {}
        self._seats: Sequence[Seat] = ()
        self._ruthless = self._is_behind = self._is_whole = False
        self.marks: dict[tuple[Seat, int], HandMarks] = {}
        """These are the marks of the finished hands, by seat and the hand's number."""
        self.cards: dict[Seat, ReportCard] = {}

    @property
    def _entries(self) -> Entries:
        return self._stored.get() if self._stored else self._unstored

    def _keep(self, name: str, entry: object, replacing: str = "") -> None:
        """Store an entry as the JSON data that it reads back as, in place of any with a prefix."""
        entries = {n: e for n, e in self._entries.items() if not n.startswith(replacing or " ")}
        self._unstored = entries | {name: _as_lists(entry)}
        if self._stored and self._unstored != self._stored.get():
            self._stored.set(self._unstored)

    def follow(self, save: Save, seats: Sequence[Seat], numbers: Sequence[int] = ()) -> None:
        """Take up a game whose deals are known. With `numbers`, only those hands are graded."""
        self._save, self._seats, self._ruthless, self._is_behind = save, seats, save.ruthless, True
        hands = [
            each for each in enumerate(save.game.hands, 1) if not numbers or each[0] in numbers
        ]
        self._views = {(seat, n): hand.view(seat) for n, hand in hands for seat in seats}
        self._is_whole = len(hands) == len(save.game.hands)

    def follow_view(self, state: SeatState) -> None:
        """Take up what one seat knows of a hand, in a game whose deals are still secret."""
        self._views = self._views | {(state.view.seat, state.number): state.view}
        self._ruthless, self._is_behind = state.ruthless, True

    def work(self) -> Work[None]:
        """Do all that is left to do, including whatever is followed meanwhile."""
        yield from self._catch_up()
        while self._save and self._is_whole and (seat := self._seat_without_coach()) is not None:
            for _ in self._play_coachs_game(self._save, seat):
                yield
                yield from self._catch_up()  # It may be long, so new moves don't wait for it.
        if self._save and self._is_whole and self._save.game.winner is not None:
            self._make_cards(self._save)

    def _catch_up(self) -> Work[None]:
        while self._is_behind:
            self._is_behind = False
            for (seat, number), view in self._views.items():
                if self._graded_views.get((seat, number)) != view:
                    yield from self._grade_hand(seat, number, view)
                    self._graded_views[seat, number] = view
                    yield
            hands = self._save.game.hands if self._save and self._is_whole else ()
            for number, hand in enumerate(hands, 1):
                if self._luck(number) is None:
                    self._keep(f"luck {number}", (yield from luck_of(hand)))

    def _grade_hand(self, seat: Seat, number: int, view: View) -> Work[None]:
        marks = marks_in(self._entries, view, number)
        if marks is None:
            made = decisions_among(earlier_views(view), known_moves(view), number, self._ruthless)
            marks = yield from hand_marks(made, self._known)
            if view.board.to_act is not None:
                return
            self._keep(_marks_name(view, number), marks, replacing=f"marks {number} {seat} ")
        self.marks[seat, number] = marks

    def _luck(self, number: int) -> list[float] | None:
        luck: list[float] | None = entry_of(self._entries, f"luck {number}", list[float])
        is_whole = luck and self._save and len(luck) == len(self._save.players)
        return luck if is_whole and all(map(isfinite, luck or ())) else None

    def _coach(self, seat: Seat) -> Scores | None:
        scores: Scores | None = entry_of(self._entries, f"coach {seat}", tuple[int, ...])
        return scores if scores and self._save and len(scores) == len(self._save.players) else None

    def _seat_without_coach(self) -> Seat | None:
        people = self._save.people if self._save else ()
        return next((s for s in self._seats if s in people and not self._coach(s)), None)

    def _play_coachs_game(self, save: Save, seat: Seat) -> Work[None]:
        self._keep(f"coach {seat}", (yield from coachs_game(save.game, save.players, seat)))

    def _make_cards(self, save: Save) -> None:
        numbers = range(1, len(save.game.hands) + 1)
        for seat in set(self._seats) & set(save.people):
            hands = [self.marks[seat, number] for number in numbers]
            lucks = [luck[seat] for luck in map(self._luck, numbers) if luck]
            own = self._own_steps(save, hands)
            self.cards[seat] = report_card(save.game, seat, hands, own, lucks, self._coach(seat))
            if seat == save.own_seat and (len(save.people) == 1 or save.kind is GameKind.REMOTE):
                self._keep(CARD, self.cards[seat])

    def _own_steps(self, save: Save, hands: Sequence[HandMarks]) -> list[set[int]] | None:
        """Return each hand's steps that were the player's own, or None if there is no telling."""
        entries = self._entries
        if any(name.startswith(CHOSEN) for name in entries):
            return [
                steps_in(entries, f"{CHOSEN} {number}") - steps_in(entries, f"{HELPED} {number}")
                for number in range(1, len(hands) + 1)
            ]
        return None if save.assists & {HINT, UNDO} else [set(hand.weighed) for hand in hands]


def _as_lists(entry: object) -> object:
    return [*map(_as_lists, entry)] if isinstance(entry, tuple | list) else entry
