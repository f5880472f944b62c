"""What the screen needs of whoever sits at the table: a Session, a Tutor or a remote seat."""

from collections.abc import Iterator
from typing import Protocol

from euchre3.engine.moves import Move
from euchre3.features.table.scene import Scene
from euchre3.features.table.taps import Tap
from euchre3.features.table.ui_state import UiState, Waiting
from euchre3.session.host import Request
from euchre3.session.seat_state import SeatState
from euchre3.session.settings import Settings
from euchre3.storage.save import Save


class Seated(Protocol):
    @property
    def state(self) -> SeatState: ...

    @property
    def ui(self) -> UiState: ...

    @property
    def waiting(self) -> Waiting: ...

    @property
    def pause(self) -> float: ...

    @property
    def save(self) -> Save:
        """It has every card. Raises a ValueError while those are not this device's to see."""

    def scene(self) -> Scene: ...

    def configure(self, settings: Settings) -> None: ...

    def press(self, tap: Tap) -> None: ...

    def advise(self, move: Move | None) -> None: ...

    def think(self) -> Iterator[Request]: ...

    def make(self, revision: int, move: Request) -> None: ...

    def gather(self) -> None: ...
