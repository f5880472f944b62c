"""What every panel shares."""

from abc import ABC, abstractmethod
from collections.abc import Coroutine
from typing import Any, ClassVar, Protocol

from euchre3.app.blocks import PanelScene
from euchre3.app.intents import Intent
from euchre3.app.routes import Route
from euchre3.session.settings import Settings
from euchre3.storage.save import Save


class Context(Protocol):
    """All that a panel may do."""

    @property
    def settings(self) -> Settings: ...

    def redraw(self) -> None:
        """After work of its own. It is redrawn anyway after a tap."""

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """In place of its earlier work. The work ends when the panel closes."""

    def stop(self) -> None: ...

    async def uncovered(self) -> None:
        """Return once no other place is open over the panel."""

    def push(self, place: Route) -> None:
        """Go one step further."""

    def back(self) -> None:
        """Go one step back."""

    @property
    def within(self) -> bool:
        """Whether it has visited `places.Within`, and the player hasn't gone back."""

    def replace(self, place: Route) -> None:
        """Say where it now is, for a reload to come back to."""

    def play(self, save: Save) -> None:
        """Put a new game on the shelf, and go to its table."""

    def download(self, name: str, text: str) -> None: ...


class ChosenFile(Protocol):
    @property
    def size(self) -> int: ...

    async def read(self) -> bytes: ...


class FileChosen(Intent):
    file: ChosenFile


class Panel(ABC):
    answers: ClassVar[Any] = ()
    """The union of the intents that `press` takes."""

    @abstractmethod
    def scene(self) -> PanelScene: ...

    def press(self, intent: Any) -> None:
        raise TypeError(f"{type(self).__name__} has no controls of its own.")

    def key(self, key: str) -> Intent | None:
        """What a single key asks for, in a panel that shows the felt."""
        return None

    def arrive(self) -> None:  # noqa: B027 (Most panels have nothing to do.)
        """It has been opened, or come back to."""

    def storage_changed(self) -> bool:
        """By another tab. Returns whether the panel must be redrawn."""
        return False


class FixedPanel(Panel):
    """A panel that only shows something."""

    def __init__(self, scene: PanelScene) -> None:
        self._scene = scene

    def scene(self) -> PanelScene:
        return self._scene
