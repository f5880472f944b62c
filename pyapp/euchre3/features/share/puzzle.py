"""Writes out everything that the puzzle page shows, as the JSON that a position link carries.

The page has no Python: static/js/puzzle/ draws this data, and its types.d.ts describes it.
"""

from collections.abc import Mapping

from euchre3.ai.search.evaluate import Estimate
from euchre3.coach.advice import Advice
from euchre3.engine.cards import sorted_hand
from euchre3.engine.moves import Action, Move
from euchre3.engine.phrase import Phrase, card_sign, card_signs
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
MAX_AUTHOR = 20
_VERDICTS = {
    "best": "The coach agrees",
    "as good": "As good as the coach’s choice",
}


def puzzle_page(
    advice: Advice, question: str = "", answer: str = "", author: str = ""
) -> dict[str, object]:
    """Describe the advised position, with the question, answer and name that the sender typed.

    The fields are in the order that the primer of formats/packed_text.py has them in.
    """
    view = advice.view
    voice, asked = Voice.of(with_bots(view)), _tidy(question, MAX_QUESTION) or USUAL_QUESTION
    card, buttons = puzzle_postcard(view, asked), table_buttons(view, voice)
    moves = [option.move for option in advice.options]
    usual_reason = str(word_reason(advice.reason, voice.names))

    def row(option: Estimate) -> dict[str, object]:
        move, note = option.move, option_note(advice, option)
        reason = str(word_reason(advice.reason_against(move), voice.names))
        # A call's button, such as "♥ Hearts", is too short to head a row.
        label = buttons[move] if move in buttons and not move.suit else move_label(view, move)
        return {
            "label": str(label),
            "note": note,
            "verdict": _VERDICTS.get(note, "The coach disagrees"),
            "cells": cells(advice, option),
            "reason": "" if reason == usual_reason else reason,
        }

    # The choices are in the table's order, which doesn't give away the best.
    order = [move for move in buttons if move in moves] + sorted({*moves} - {*buttons}, key=str)
    return {
        "heading": str(card.rules),
        "trump": view.trump or "",
        "question": asked,
        "answer": _tidy(answer, MAX_ANSWER),
        "author": _tidy(author, MAX_AUTHOR),
        "seats": [
            (f"{sitter.plate.name} {sitter.plate.score}", sitter.notes, sitter.plate.team)
            for team in card.teams
            for sitter in team
        ],
        "story": str(card.story),
        "tricks": [*map(str, card.tricks)],
        "felt": [(str(card_sign(face.card)), str(caption)) for face, caption in card.felt],
        "hand": [str(card_sign(face.card)) for face in card.hand],
        "instruction": instruction(view),
        "choices": [{"option": moves.index(move)} | _choice(view, move, buttons) for move in order],
        "reason": usual_reason,
        "options": [*map(row, advice.options)],
        "columns": columns(advice),
        "legend": legend(advice),
    }


def _tidy(typed: str, longest: int) -> str:
    """Put typed text on one line, and cut it to the longest length allowed."""
    return " ".join(typed.replace("\ufeff", "").split())[:longest]


def _choice(view: View, move: Move, buttons: Mapping[Move, Phrase]) -> dict[str, object]:
    """Describe how the reader picks this move: by a labeled button, or by tapping a card."""
    if move in buttons:
        return {"label": str(buttons[move])}
    if move.action is Action.BURY:
        held = sorted_hand(view.cards, view.board.trump)
        return {"label": str(card_signs(card for card in held if card not in move.cards))}
    return {"card": str(card_sign(move.card))}
