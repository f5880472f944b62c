"""A lesson's script: a set deal, every move of it, and what the guide says."""

from typing import NamedTuple

from euchre3.engine.moves import Move
from euchre3.engine.phrase import Phrase
from euchre3.ui.table.ui_state import Guide


class Script(NamedTuple):
    deck: str
    introduction: tuple[Phrase, ...]
    steps: tuple[tuple[Move, Phrase], ...]
    """Each move of the hand, and the tip before it if it is the learner's to make."""
    ending: Phrase

    def guide(self, tips_read: int, moves: int) -> Guide:
        if tips_read < len(self.introduction):
            return Guide(self.introduction[tips_read], introducing=True)
        if moves == len(self.steps):
            return Guide(self.ending)
        move, tip = self.steps[moves]
        return Guide(tip, move)
