"""Writes out everything that the puzzle page shows, as the JSON that a position link carries.

The page has no Python: static/js/puzzle/ draws this data, and its types.d.ts describes it.
"""

from collections.abc import Mapping

from euchre3.app.controls import Face, Words
from euchre3.coach.advice import Advice
from euchre3.engine.cards import sorted_hand
from euchre3.engine.moves import Action, Move
from euchre3.engine.phrase import Part, Phrase, card_signs, say
from euchre3.engine.view import View
from euchre3.features.share.asking import instruction, table_buttons
from euchre3.features.share.postcards import puzzle_postcard
from euchre3.features.table.felt import with_bots
from euchre3.formats.links import MAX_ANSWER, MAX_QUESTION
from euchre3.words.figures import cells, columns, legend, option_note
from euchre3.words.moves import move_label
from euchre3.words.reasons import word_reason
from euchre3.words.voice import Voice

USUAL_QUESTION = "What would you do?"
MAX_SENDER = 20
_VERDICTS = {
    "best": "The coach agrees",
    "as good": "As good as the coach’s choice",
}


def puzzle_page(
    advice: Advice, question: str = "", answer: str = "", sender: str = ""
) -> dict[str, object]:
    """Describe the advised position, with the question, answer and name that the sender typed."""
    view = advice.view
    voice, asked = Voice.of(with_bots(view)), _tidy(question, MAX_QUESTION) or USUAL_QUESTION
    card, buttons = puzzle_postcard(view, asked), table_buttons(view, voice)
    moves = [option.move for option in advice.options]
    # A call's button, such as "♥ Hearts", is too short to head a row.
    labels = [
        buttons[move] if move in buttons and not move.suit else move_label(view, move)
        for move in moves
    ]
    # The choices are in the table's order, which doesn't give away the best.
    order = [move for move in buttons if move in moves] + sorted({*moves} - {*buttons}, key=str)
    return {
        "heading": _parts(card.rules),
        "question": asked,
        "answer": _tidy(answer, MAX_ANSWER),
        "sender": _tidy(sender, MAX_SENDER) if answer.strip() else "",
        "seats": [
            (f"{sitter.plate.name} {sitter.plate.score}", sitter.notes, sitter.plate.team)
            for team in card.teams
            for sitter in team
        ],
        "story": _parts(card.story),
        "tricks": [*map(_parts, card.tricks)],
        "felt": [(_face_key(face), str(caption)) for face, caption in card.felt],
        "hand": [*map(_face_key, card.hand)],
        "instruction": instruction(view),
        "choices": [{"option": moves.index(move)} | _choice(view, move, buttons) for move in order],
        "options": [
            {
                "label": _parts(label),
                "verdict": _VERDICTS.get(note, "The coach disagrees"),
                "note": note,
                "cells": cells(advice, each),
            }
            for each, label in zip(advice.options, labels, strict=True)
            for note in (option_note(advice, each),)
        ],
        "columns": columns(advice),
        "reason": _parts(word_reason(advice.reason, voice.names)),
        "legend": legend(advice),
    }


def _tidy(typed: str, longest: int) -> str:
    """Put typed text on one line, and cut it to the longest length allowed."""
    return " ".join(typed.replace("\ufeff", "").split())[:longest]


def _parts(words: Words) -> list[Part]:
    return list(say("{}", words).parts)


def _face_key(face: Face) -> str:
    """Return the card's code with any trump suit after it, which tells the page of a bower."""
    return face.card + (face.trump or "")


def _choice(view: View, move: Move, buttons: Mapping[Move, Phrase]) -> dict[str, object]:
    """Describe how the reader picks this move: by a labeled button, or by tapping a card."""
    if move in buttons:
        return {"label": _parts(buttons[move])}
    if move.action is Action.BURY:
        held = sorted_hand(view.cards, view.board.trump)
        return {"label": _parts(card_signs(card for card in held if card not in move.cards))}
    return {"card": move.card}
