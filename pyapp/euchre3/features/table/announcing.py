"""This module writes what a screen reader says after each change at the table."""

from euchre3.app.card_names import spoken
from euchre3.app.controls import Words
from euchre3.engine.phrase import Phrase, card_sign, joined, say
from euchre3.features.table.scene import Scene
from euchre3.features.table.ui_state import Change, UiState, Waiting, waiting_for
from euchre3.session.events import Dealt, Moved
from euchre3.session.seat_state import SeatState
from euchre3.words.voice import Voice

_ASKING = (Waiting.PERSON, Waiting.HAND_OVER, Waiting.RESULT)


def news(state: SeatState, ui: UiState, scene: Scene) -> tuple[str, ...]:
    """Return the lines to speak: what just happened, and then what the player is asked."""
    lines: list[Words] = [ui.announcement]
    if ui.change is Change.EVENTS:
        lines = [Voice.of(state).announce(state, event) for event in state.events]
        if scene.stakes and scene.stakes.decisive and _trump_just_named(state):
            lines.append(say("{}.", scene.stakes.words))
    elif ui.change is Change.DESCRIBED:
        lines = [_whole_table(scene)]
    just_dealt = ui.change is Change.EVENTS and state.events == (Dealt(state.board.dealer),)
    if just_dealt or not ui.changes:
        lines[:0] = scene.primer
    if scene.motion and waiting_for(state, ui) in _ASKING:
        if scene.result:
            lines += (scene.result.title, scene.result.why, scene.result.remark)
        lines += (scene.tip, joined(scene.controls.prompt))
    return tuple(spoken(line, state.board.trump) for line in lines if line)


def _trump_just_named(state: SeatState) -> bool:
    return any(isinstance(event, Moved) and event.turn.move.suit for event in state.events)


def _whole_table(scene: Scene) -> Phrase:
    """Describe everything on the table, for a player who has asked to hear it all."""
    seats = [
        joined((say("{} {}", p.name, p.score), "dealer" if p.dealer else "", p.role), ", ")
        for p in scene.plates
    ]
    tricks = [say("{}: {}", row.names, row.tricks_told) for row in scene.tally]
    cards = {
        "Upcard": [scene.upcard] if scene.upcard else [],
        "In the trick": [played.face for played in scene.trick],
        "You hold": list(scene.controls.hand),
    }
    shown = [
        say("{}: {}", what, joined((card_sign(face.card) for face in some), "; "))
        for what, some in cards.items()
        if some
    ]
    stakes = scene.stakes.words if scene.stakes else ""
    return joined(
        (scene.chip, *seats, *tricks, stakes, *shown, joined(scene.controls.prompt)), ". "
    )
