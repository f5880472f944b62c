"""These pure functions return the UiState that follows a tap, or events from the Host."""

from typing import assert_never

from euchre3.ai.bots.casual import suggested_five
from euchre3.engine.board import Phase
from euchre3.engine.claims import points_settled
from euchre3.engine.moves import DISCARD, PLAY
from euchre3.engine.refusals import why_not
from euchre3.features.table import taps
from euchre3.features.table.ui_state import (
    Change,
    Draft,
    UiState,
    Waiting,
    can_claim,
    can_skip,
    last_choice,
    only_watching,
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

    A tap that no longer applies does nothing.
    """
    waiting, tapped = waiting_for(state, ui), ui.changed(Change.TAPPED)
    match tap:
        case taps.Play() | taps.Choose() | taps.Explain() | taps.ToggleAlone() | taps.Suggest():
            return _choosing(state, tapped, tap) if waiting is Waiting.PERSON else (tapped, None)
        case taps.Undo():
            step = last_choice(state, ui)
            return tapped, None if step is None else TakeBack(step)
        case taps.NextHand():
            more = waiting is Waiting.RESULT and state.winner is None
            return tapped, DealAgain() if more else None
        case taps.SkipToResult():
            if can_skip(state, ui) and points_settled(state.board):
                return tapped, PlayTheRest()
            return tapped._replace(skipping=only_watching(state)), None
        case taps.ClaimTheRest():
            return tapped, Claim() if can_claim(state, ui) else None
        case taps.GotIt():
            return tapped, None  # The screen handles this, by storing that the game is known.
        case taps.DescribeTable():
            return ui.changed(Change.DESCRIBED), None
        case taps.ShowMyCards() | taps.HideMyCards() | taps.GoOn():
            return tapped, None  # The session handles these, by changing whose state is shown.
        case _:
            assert_never(tap)


def _choosing(state: SeatState, ui: UiState, tap: taps.Choosing) -> tuple[UiState, Request | None]:
    """Answer a tap that makes a move or works toward one, on the player's own turn."""
    view, chosen = state.view, ui.draft.chosen
    burying = view.board.phase is Phase.BURY
    match tap:
        case taps.Play(move):
            return ui, move if move in view.legal_moves() else None
        case taps.Choose(card):
            others = tuple(each for each in chosen if each != card and burying)
            choosable = card in view.cards or DISCARD.get(card) in view.legal_moves()
            draft = Draft((*others, card) if choosable and card not in chosen else others)
            return ui._replace(draft=draft), None
        case taps.ToggleAlone():
            return ui._replace(draft=Draft(alone=not ui.draft.alone)), None
        case taps.Suggest():
            if burying:
                ui = ui._replace(draft=Draft(suggested_five(view)), change=Change.SUGGESTED)
            return ui, None
        case taps.Explain(card):
            if PLAY[card] not in view.legal_moves():
                ui = ui._replace(refusal=why_not(view.board, view.cards, PLAY[card]))
            return ui, None
        case _:
            assert_never(tap)
