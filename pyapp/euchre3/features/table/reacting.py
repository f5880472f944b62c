"""These pure functions return the UiState that follows a tap, or events from the Host."""

from euchre3.ai.bots.casual import suggested_five
from euchre3.engine.board import Phase
from euchre3.engine.claims import points_settled
from euchre3.engine.moves import DISCARD, PLAY
from euchre3.engine.phrase import card_sign, joined, say
from euchre3.engine.refusals import why_not
from euchre3.engine.view import View
from euchre3.features.table import taps
from euchre3.features.table.ui_state import (
    Change,
    Draft,
    UiState,
    Waiting,
    can_claim,
    can_skip,
    last_choice,
    waiting_for,
)
from euchre3.session.events import Claimed, Moved, TrickWon
from euchre3.session.host import Claim, DealAgain, PlayTheRest, Request, TakeBack
from euchre3.session.seat_state import SeatState


def after_events(state: SeatState, ui: UiState) -> UiState:
    """Clear what the player had chosen, and keep a trick or a claim that just ended in sight."""
    return ui.changed(Change.EVENTS)._replace(
        draft=Draft(),
        advised=None,
        trick_on_show=any(isinstance(event, TrickWon | Claimed) for event in state.events),
        skipping=ui.skipping and any(isinstance(event, Moved) for event in state.events),
    )


def after_gathering(ui: UiState) -> UiState:
    """Take the finished trick off the felt."""
    return ui.changed(Change.GATHERED)._replace(trick_on_show=False)


def after_tap(state: SeatState, ui: UiState, tap: taps.Tap) -> tuple[UiState, Request | None]:
    """Return the new UiState, and any request to send to the Host.

    A tap that no longer applies does nothing, nor does one that the session or the screen answers.
    """
    waiting, tapped = waiting_for(state, ui), ui.changed(Change.TAPPED)
    match tap:
        case taps.Play(move) if waiting is Waiting.PERSON and move in state.view.legal_moves():
            return tapped, move
        case _ if waiting is Waiting.PERSON and isinstance(tap, taps.Choosing):
            return _choosing(state.view, tapped, tap), None
        case taps.Undo() if (step := last_choice(state, ui)) is not None:
            return tapped, TakeBack(step)
        case taps.NextHand() if waiting is Waiting.RESULT and state.winner is None:
            return tapped, DealAgain()
        case taps.SkipToResult() if can_skip(state, ui):
            # Across devices only this seat's cards are played for it, one by one.
            if points_settled(state.board) and not ui.apart:
                return tapped, PlayTheRest()
            return tapped._replace(skipping=True), None
        case taps.ClaimTheRest() if can_claim(state, ui):
            return tapped, Claim()
        case taps.DescribeTable():
            return ui.changed(Change.DESCRIBED), None
    return tapped, None


def _choosing(view: View, ui: UiState, tap: taps.Choosing) -> UiState:
    """Answer a tap that works toward a move, on the player's own turn."""
    chosen, burying = ui.draft.chosen, view.board.phase is Phase.BURY
    match tap:
        case taps.Choose(card):
            others = tuple(each for each in chosen if each != card and burying)
            choosable = card in view.cards or DISCARD.get(card) in view.legal_moves()
            draft = Draft((*others, card) if choosable and card not in chosen else others)
            return ui._replace(draft=draft)
        case taps.ToggleAlone():
            return ui._replace(draft=Draft(alone=not ui.draft.alone))
        case taps.Suggest() if burying:
            five = suggested_five(view)
            told = say("Suggested: {}.", joined(map(card_sign, five), ", "))
            return ui._replace(draft=Draft(five), announcement=told)
        case taps.Explain(card) if PLAY[card] not in view.legal_moves():
            refusal = why_not(view.board, view.cards, PLAY[card])
            return ui._replace(refusal=refusal, announcement=joined(refusal))
    return ui
