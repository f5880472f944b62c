"""Gives the screen a seat's states one move at a time, however many each HostUpdate brings."""

from collections.abc import Iterator

from euchre3.engine import flow
from euchre3.engine.moves import Action, Move
from euchre3.engine.view import View
from euchre3.session.events import Claimed, Dealt, Event, events_of_a_move
from euchre3.session.remote.messages import HostUpdate, TurnRequest
from euchre3.session.revisions import game_of
from euchre3.session.seat_state import SeatState, earlier_views

MOST_BEHIND = 45
"""A screen that is more than this many moves behind skips to the present."""


class Playback:
    """It holds the state that is `shown`, and the states `ahead` that have yet to be."""

    def __init__(self, update: HostUpdate, unanswered: TurnRequest | None, reached: int) -> None:
        """Start at the latest state of the hand that the screen had reached, or at the deal."""
        states = _states(update, unanswered)
        hand = next((state.number for state in states if state.revision == reached), None)
        latest = next((s for s in reversed(states) if s.number == hand), states[-1])
        self.shown = latest._replace(events=())
        if game_of(reached) < update.game and not update.earlier and not _has_moved(states[-1]):
            self.shown = states[0]
        self.ahead = [state for state in states if state.revision > self.shown.revision]

    def follow(self, update: HostUpdate, unanswered: TurnRequest | None) -> bool:
        """Queue the update's states, and return whether the state that is shown had to jump.

        It jumps after missing some moves, or after showing a card that the host never took.
        """
        states, shown = _states(update, unanswered, self.shown.revision), self.shown
        older = [state for state in (shown, *self.ahead) if state.revision < states[0].revision]
        known = [state for state in (*older, *states) if state.revision >= shown.revision]
        missed = bool(older) and older[-1].board.to_act is not None
        if missed or not 0 < len(known) <= MOST_BEHIND:
            known = states[-1:]
        self.shown, *self.ahead = known
        jumped = self.shown.view != shown.view
        if not jumped:
            self.shown = self.shown._replace(events=shown.events)
        return jumped

    def step(self) -> None:
        """Show the next state."""
        self.shown = self.ahead.pop(0)


def _has_moved(state: SeatState) -> bool:
    return any(turn.seat == state.view.seat for turn in state.board.history)


def _states(update: HostUpdate, unanswered: TurnRequest | None, since: int = 0) -> list[SeatState]:
    """Return the update's states from revision `since` on, and at least the latest.

    A card of the seat's own is shown at once. Any other move may bring cards from the host.
    """
    *before, latest = update.states
    if isinstance(unanswered, Move) and unanswered.action is Action.PLAY:
        board, seat, holding = latest.board, update.seat, latest.view.holding
        after = flow.advance(board, seat, unanswered, board.upcard)
        view = View(after, seat, holding.after(unanswered, board.upcard, ()))
        latest = latest._replace(revision=latest.revision + 1, view=view)
    since = min(since, latest.revision)
    hands = (last for last in (*before, latest) if last.revision >= since)
    return [state for last in hands for state in _leading_to(last, since)]


def _leading_to(last: SeatState, since: int) -> Iterator[SeatState]:
    """Yield a hand's states from revision `since` up to this one.

    After a claim nobody chose a card, so the next state is the end of the hand.
    """
    views, dealt = [*earlier_views(last.view), last.view], last.revision - len(last.board.history)
    claim = next((event for event in last.events if isinstance(event, Claimed)), None)
    events: tuple[Event, ...] = (Dealt(last.board.dealer),)
    for moves, view in enumerate(views[: claim.step + 1] if claim else views):
        if dealt + moves < since:
            continue
        if moves:
            events = events_of_a_move(views[moves - 1].board, view.board)
        yield last._replace(revision=dealt + moves, view=view, events=events)
    if claim:
        yield last
