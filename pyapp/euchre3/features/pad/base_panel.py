"""What the score pad's panels share: the stored pad, and the care it takes to change it."""

from abc import abstractmethod

from euchre3.app.blocks import Buttons, Group, Heading, PanelScene, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent
from euchre3.app.panel import Panel
from euchre3.app.routes import Route
from euchre3.features.pad.model import BLANK
from euchre3.features.pad.stored import StoredPad
from euchre3.features.pad.words import TITLE

CANT_SAVE = "It can’t be saved, so keep this page open."
CHANGED_ELSEWHERE = "The pad was changed in another tab."


class DownloadPad(Intent):
    """Downloads a pad that can't be read."""


class ReplacePad(Intent):
    """Replaces a pad that can't be read with a blank one."""


class BasePadPanel(Panel):
    """A panel that shows the stored pad, or else why that can't be read."""

    def __init__(self, context: Context, route: Route) -> None:
        self.context, self.route, self.stored = context, route, context.app.shared(StoredPad)
        self._changed_elsewhere = False
        self.stored.catch_up()

    @abstractmethod
    def page(self, problem: Text) -> PanelScene:
        """Return what the panel shows of a pad that can be read."""

    def scene(self) -> PanelScene:
        if self.stored.error:
            box = (
                Heading("The saved pad can’t be opened"),
                Text(str(self.stored.error), "problem"),
                Text("It stays as it is, unless you replace it with a blank pad."),
                Buttons((Button("Download it", DownloadPad()), Button("Replace it", ReplacePad()))),
            )
            return PanelScene(TITLE, (Group((Group(box, "pad-box"),), "pad-column"),), "pad setup")
        warning = CHANGED_ELSEWHERE if self._changed_elsewhere else ""
        return self.page(Text(CANT_SAVE if self.stored.refused else warning, "problem"))

    def storage_changed(self) -> None:
        game = self.stored.pad.game
        self.stored.catch_up()
        self._changed_elsewhere |= self.stored.pad.game != game

    def may_change(self) -> bool:
        """Return whether the stored pad is still the one that the player is looking at."""
        self._changed_elsewhere = self.stored.catch_up()
        return not self._changed_elsewhere and not self.stored.error

    def press_on_unreadable_pad(self, intent: DownloadPad | ReplacePad) -> None:
        if isinstance(intent, DownloadPad):
            self.context.page.download("euchre-score-pad.txt", self.stored.text or "")
        elif not self.stored.catch_up():
            self.stored.write(BLANK)
