"""This module chooses the sounds that go with a change. Nothing is told by sound alone."""

from euchre3.engine.moves import PASS
from euchre3.features.table.scene import Scene, Sound
from euchre3.features.table.ui_state import Change, UiState, Waiting, waiting_for
from euchre3.session.events import Claimed, Dealt, Moved
from euchre3.session.seat_state import SeatState


def sounds(state: SeatState, ui: UiState, scene: Scene) -> tuple[Sound, ...]:
    """Return the sounds to play: the move, then any result, then a chime for a friend's turn."""
    # With no events the table has only been opened again, and nothing has just happened.
    if ui.change not in (Change.EVENTS, Change.GATHERED) or not state.events or ui.skipping:
        return ()
    heard: list[Sound] = []
    match state.events[0] if ui.change is Change.EVENTS else None:
        case Dealt():
            heard.append("riffle")
        case Moved(turn) if turn.move == PASS:
            heard.append("knock")
        case Moved(turn) if turn.move.cards:
            heard.append("snap")
        case Claimed():
            heard.append("snap")
    if scene.result and scene.result.moment:
        heard.append(scene.result.moment)
    someones_turn = waiting_for(state, ui) in (Waiting.HAND_OVER, Waiting.PERSON)
    own_move = ui.change is Change.EVENTS and any(
        isinstance(event, Moved) and event.turn.seat == state.you for event in state.events
    )
    if len(state.people) > 1 and someones_turn and not own_move:
        heard.append("chime")
    return tuple(heard)
