"""These functions put a decision to a reader who has no table, using the table's own words."""

from euchre3.engine.board import Phase
from euchre3.engine.moves import Move
from euchre3.engine.phrase import Phrase, say
from euchre3.engine.seating import THREE_HANDED
from euchre3.engine.view import View
from euchre3.features.table.questions import Question
from euchre3.features.table.taps import Play
from euchre3.features.table.ui_state import Draft
from euchre3.words.voice import Voice

_INSTRUCTIONS = {
    Phase.PLAY: "Choose a card to play.",
    Phase.DISCARD: "Choose a card to discard, or leave the upcard.",
    Phase.BURY: "Which five would you keep?",
}


def holds_the_upcard(view: View) -> bool:
    """Tell whether the upcard is shown as a sixth card in the hand, with no button to leave it."""
    return view.board.phase is Phase.DISCARD and view.board.seating != THREE_HANDED


def instruction(view: View) -> str:
    """Return what to do in a decision that is made with cards, or "" if buttons are enough."""
    if holds_the_upcard(view):
        return "You’ve picked it up. Choose a card to discard."
    return _INSTRUCTIONS.get(view.board.phase, "")


def table_buttons(view: View, voice: Voice) -> dict[Move, Phrase]:
    """Return the label of each move that has a button. The lone calls come last."""
    labels: dict[Move, Phrase] = {}
    for alone in (False, True):
        controls = Question(view, voice, Draft(alone=alone), confirm=False, tools=()).controls()
        for button in filter(None, (*controls.buttons, controls.aside)):
            if isinstance(tap := button.intent, Play) and tap.move in view.legal_moves():
                unsaid = alone and not str(button.label).endswith("alone")
                labels.setdefault(tap.move, say("{} alone" if unsaid else "{}", button.label))
    return labels
