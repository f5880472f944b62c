"""Grades the game on the table as it is played, and gives the table its report card at the end."""

import asyncio

from euchre3.app.blocks import Block, Buttons
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.screen import Responder
from euchre3.engine.seating import Seat
from euchre3.features.report.card import TryAgain, card_blocks
from euchre3.features.report.grader import Grader, Urgency
from euchre3.features.report.grading import Grading
from euchre3.features.table.screen import TableScreen
from euchre3.session.reviewing import Subject
from euchre3.storage.grades import stored_grades
from euchre3.storage.save import Save
from euchre3.words.voice import Voice


class ShowReportCard(Intent):
    """Show the card of the friend in this seat."""

    seat: Seat


def table_blocks(
    save: Save, seats: tuple[Seat, ...], shown: Seat, grading: Grading
) -> tuple[Block, ...]:
    """Show one seat's card, under a button for each of these seats if friends share the device."""
    names, card = Voice.looking_back(save.players).names, card_blocks(save, shown, grading)
    friends = (Button(names[seat], ShowReportCard(seat), pressed=seat == shown) for seat in seats)
    return (Buttons(tuple(friends), id="report-friends"), *card) if seats[1:] else card


class Reporter(Responder):
    """The table makes one when the page has time to load it, and tells it of every change."""

    def __init__(self, table: TableScreen) -> None:
        self._table, self._page = table, table.context.page
        self._grader = table.context.app.shared(Grader)
        self._game_id, self._grading = "", Grading(None)
        self._save: Save | None = None
        self._followed: object = None
        self._seats: tuple[Seat, ...] = ()
        self._shown = 0
        """This is the index in `_seats` of the card on show."""
        self._has_moved = asyncio.Event()

    async def run(self) -> None:
        """Keep up with the table, and grade older games between times, until canceled."""
        await asyncio.gather(self._keep_up(), self._grade_older())

    async def _keep_up(self) -> None:
        while await self._has_moved.wait():
            self._has_moved.clear()
            state = self._table.session.state
            if state.winner is not None:  # Only now is a failed download worth a word.
                await self._table.context.load_networks(state.board.rules)
            if await self._page.fetch_networks(state.board.rules):
                await self._grader.run(self._grading, Urgency.TABLE)
            if self._grading.cards:
                self._table.show()

    async def _grade_older(self) -> None:
        async for _ in self._grader.grade_older(Urgency.LEISURE):
            pass

    def follow(self) -> tuple[Block, ...]:
        """Take up the table's state, and return the report card if the game is over."""
        session = self._table.session
        state, game_id = session.state, session.transport.game_id
        if game_id != self._game_id:  # Across devices, a rematch is on the same screen.
            self._game_id, self._grading = (
                game_id,
                Grading(stored_grades(self._page.store, game_id)),
            )
        self._seats = (state.view.seat,) if session.ui.apart else state.people
        try:
            self._save = session.save
        except ValueError:
            self._save = None
        if self._followed != (now := (game_id, state.revision, bool(self._save))):
            self._followed = now
            self._has_moved.set()
            if self._save:
                self._grading.follow(self._save, self._seats)
            else:
                self._grading.follow_view(state)
        if state.winner is None or not (self._save and {*self._seats} & {*self._save.people}):
            return ()
        return table_blocks(self._save, self._seats, self._seats[self._shown], self._grading)

    def press_friend(self, intent: ShowReportCard) -> None:
        self._shown = self._seats.index(intent.seat)
        self._table.show()

    def press_again(self, intent: TryAgain) -> None:
        if self._save:
            subject = Subject.of(self._save, intent.seat)
            self._table.context.play(subject.replay(intent.number, intent.step))
