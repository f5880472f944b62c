"""The base class of a panel that lists stored things, each of which can be removed."""

from euchre3.app.blocks import Block, Group, Text
from euchre3.app.controls import Button, Words
from euchre3.app.intents import Intent
from euchre3.app.panel import Panel


class AskToRemoveRow(Intent):
    """Asks whether to remove the row with this id. With no id, it stops asking."""

    row: str = ""


class RemoveRow(Intent):
    """Removes what the row with this id stands for. Each panel answers this itself."""

    row: str


class ShowEarlierRows(Intent):
    """Makes the list a page longer."""


class ListPanel(Panel):
    """It keeps track of how long the list is, and of which row is asking to be removed."""

    pages = 1
    _in_question = ""

    def press_earlier(self, intent: ShowEarlierRows) -> None:
        self.pages += 1

    def press_ask(self, intent: AskToRemoveRow) -> None:
        self._in_question = intent.row

    def removable(self, row: str, shown: Block, question: Words) -> Block:
        """Return a row with its Remove button, or once that is tapped, the question."""
        if row != self._in_question:
            return Group((shown, Button("Remove", AskToRemoveRow(row), "quiet")), "game-row")
        # Keep is on the side where Remove was, so that a second tap there does no harm.
        answers = Button("Yes, remove", RemoveRow(row)), Button("Keep", AskToRemoveRow())
        return Group((Text(question, "status"), *answers), "game-row asking")
