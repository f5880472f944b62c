"""All that the puzzle page shows, which a position link carries."""

from euchre3.coach.advice import Advice
from euchre3.engine.board import Phase
from euchre3.engine.cards import SUIT_NAMES
from euchre3.engine.moves import Action, Move
from euchre3.engine.phrase import Part, Phrase, card_signs, joined
from euchre3.engine.view import View
from euchre3.formats.links import MAX_QUESTION
from euchre3.play.seat_state import SeatState
from euchre3.play.seating import against_bots
from euchre3.ui.controls import Face
from euchre3.ui.panels.advice import standing
from euchre3.ui.table.presenter import present
from euchre3.ui.table.scene import SIDES, Plate
from euchre3.ui.table.ui_state import UiState
from euchre3.ui.words.figures import cells, columns, legend
from euchre3.ui.words.moves import move_label
from euchre3.ui.words.reasons import word_reason
from euchre3.ui.words.rules import rules_line
from euchre3.ui.words.story import story, trick_told
from euchre3.ui.words.voice import Voice

_VERDICTS = {
    "advised": "The coach agrees",
    "equal": "As good as the coach’s choice",
    "": "The coach differs",
}
_INSTRUCTIONS = {Phase.PLAY: "Choose a card to play.", Phase.BURY: "Which five would you keep?"}


def state_of(view: View) -> SeatState:
    """A position that belongs to no game, with Fox and Owl in the other seats."""
    return SeatState(0, view, against_bots(view.seat, "strong"))


def puzzle_page(advice: Advice, question: str = "") -> dict[str, object]:
    view, board = advice.view, advice.view.board
    state = state_of(view)
    scene, voice = present(state, UiState()), Voice.of(state)
    names = dict(zip(SIDES, (str(plate.name) for plate in scene.plates), strict=True))
    felt = [(_key(played.face), names[played.side]) for played in scene.trick]
    felt += [(_key(scene.upcard), "Upcard")] if scene.upcard else []
    trump = f"{SUIT_NAMES[board.trump].title()} are trump." if board.trump else ""
    labels = [move_label(view, option.move) for option in advice.options]
    # In an order that says nothing of which is best.
    order = sorted(range(len(labels)), key=lambda index: str(advice.options[index].move))
    return {
        "heading": _parts(joined((f"{rules_line(board.rules)}.", trump))),
        "question": " ".join(question.split())[:MAX_QUESTION] or "What would you do?",
        "seats": [_seat(scene.plates[place], SIDES[place]) for place in (1, 0, 2)],
        "story": _parts(story(view, voice, upcard_shown=bool(scene.upcard))),
        "tricks": [_parts(trick_told(trick, voice)) for trick in board.tricks],
        "felt": felt,
        "hand": [_key(face) for face in scene.controls.hand],
        "instruction": _INSTRUCTIONS.get(board.phase, ""),
        "choices": [
            {"option": i} | _choice(view, advice.options[i].move, labels[i]) for i in order
        ],
        "options": [
            {
                "label": _parts(label),
                "verdict": _VERDICTS[note],
                "note": note,
                "cells": cells(advice, each),
            }
            for each, label in zip(advice.options, labels, strict=True)
            for note in (standing(advice, each),)
        ],
        "columns": columns(advice),
        "reason": _parts(word_reason(advice.reason, voice.names)),
        "legend": legend(advice),
    }


def _parts(words: Phrase) -> list[Part]:
    return list(words.parts)


def _key(face: Face) -> str:
    return face.card + (face.trump or "")


def _seat(plate: Plate, side: str) -> tuple[str, str]:
    roles = (
        "" if side == "me" else side,
        "dealer" if plate.dealer else "",
        "maker" if plate.team == "maker" else "",
    )
    return f"{plate.name} {plate.score}", ", ".join(filter(None, roles))


def _choice(view: View, move: Move, label: Phrase) -> dict[str, object]:
    if move.action is Action.PLAY:
        return {"card": move.card}
    if move.action is Action.BURY:
        label = card_signs(card for card in view.cards if card not in move.cards)
    return {"label": _parts(label)}
