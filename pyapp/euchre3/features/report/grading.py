"""Brings one game's stored grades up to date, and makes its report cards from them."""

import json
from collections.abc import Sequence
from math import isfinite
from typing import Any

from euchre3.coach.luck import coachs_game, luck_of
from euchre3.coach.marks import HandMarks, Mark, hand_marks
from euchre3.coach.report_card import ReportCard, report_card
from euchre3.coach.review import Decision, decisions_among
from euchre3.coach.scale import RAW_MARKS
from euchre3.coach.work import Work
from euchre3.engine.seating import Seat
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
        self._whole: Save | None = None
        """This is the game, if all of it is graded. Only then is there luck, a coach or a card."""
        self._views: dict[tuple[Seat, int], View] = {}
        self._graded_views: dict[tuple[Seat, int], View] = {}
        self._known: dict[Decision, Mark] = {}
        self._people: Sequence[Seat] = ()
        self._ruthless = self._is_behind = False
        self.marks: dict[tuple[Seat, int], HandMarks] = {}
        """These are the marks of the finished hands, by seat and the hand's number."""
        self.cards: dict[Seat, ReportCard] = {}

    @property
    def _entries(self) -> Entries:
        return self._stored.get() if self._stored else self._unstored

    def _keep(self, name: str, entry: object, replacing: str = "") -> None:
        """Store an entry as the JSON data that it reads back as, in place of any with a prefix."""
        entries = {n: e for n, e in self._entries.items() if not n.startswith(replacing or " ")}
        self._unstored = entries | {name: json.loads(json.dumps(entry))}
        if self._stored and self._unstored != self._stored.get():
            self._stored.set(self._unstored)

    def follow(self, save: Save, seats: Sequence[Seat], numbers: Sequence[int] = ()) -> None:
        """Take up a game whose deals are known. With `numbers`, only those hands are graded."""
        hands = {
            n: hand for n, hand in enumerate(save.game.hands, 1) if not numbers or n in numbers
        }
        self._views = {(seat, n): hand.view(seat) for n, hand in hands.items() for seat in seats}
        self._whole = save if len(hands) == len(save.game.hands) else None
        self._people = [seat for seat in seats if seat in save.people]
        self._ruthless, self._is_behind = save.ruthless, True

    def follow_view(self, state: SeatState) -> None:
        """Take up what one seat knows of a hand, in a game whose deals are still secret."""
        self._views = self._views | {(state.view.seat, state.number): state.view}
        self._ruthless, self._is_behind = state.ruthless, True

    def work(self) -> Work[None]:
        """Do all that is left to do, including whatever is followed meanwhile."""
        yield from self._catch_up()
        for seat in self._people:
            for _ in self._play_coachs_game(seat):
                yield
                yield from self._catch_up()  # It may be long, so new moves don't wait for it.
        if self._whole and self._whole.game.winner is not None:
            self._make_cards(self._whole)

    def _catch_up(self) -> Work[None]:
        while self._is_behind:
            self._is_behind = False
            for (seat, number), view in self._views.items():
                if self._graded_views.get((seat, number)) != view:
                    yield from self._grade_hand(seat, number, view)
                    self._graded_views[seat, number] = view
                    yield
            for number, hand in enumerate(self._whole.game.hands if self._whole else (), 1):
                if not self._by_seat(f"luck {number}", list[float]):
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

    def _by_seat(self, name: str, kind: object) -> Any:
        """Return an entry that has a number for each seat, unless it is missing or damaged."""
        numbers = entry_of(self._entries, name, kind) or ()
        is_whole = self._whole and len(numbers) == len(self._whole.players)
        return numbers if is_whole and all(map(isfinite, numbers)) else None

    def _play_coachs_game(self, seat: Seat) -> Work[None]:
        if (save := self._whole) and not self._by_seat(f"coach {seat}", tuple[int, ...]):
            self._keep(f"coach {seat}", (yield from coachs_game(save.game, save.players, seat)))

    def _make_cards(self, save: Save) -> None:
        numbers = range(1, len(save.game.hands) + 1)
        all_lucks = [self._by_seat(f"luck {number}", list[float]) for number in numbers]
        for seat in self._people:
            hands = [self.marks[seat, number] for number in numbers]
            lucks = [luck[seat] for luck in all_lucks if luck]
            own = self._own_steps(save, hands)
            coach = self._by_seat(f"coach {seat}", tuple[int, ...])
            self.cards[seat] = report_card(save.game, seat, hands, own, lucks, coach)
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
