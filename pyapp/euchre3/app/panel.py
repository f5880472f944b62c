"""The base class of panels, which are the screens that open in a dialog."""

from abc import ABC, abstractmethod

from euchre3.app.blocks import PanelScene
from euchre3.app.screen import Screen


class Panel(Screen, ABC):
    """A screen in a dialog. It only describes itself, and is redrawn after every tap."""

    @abstractmethod
    def scene(self) -> PanelScene:
        """Return what the panel shows now."""

    def came_to_top(self) -> None:
        """Get ready to be drawn, after being opened or come back to."""


class FixedPanel(Panel):
    """A panel that only shows something."""

    def __init__(self, scene: PanelScene) -> None:
        self._scene = scene

    def scene(self) -> PanelScene:
        return self._scene
