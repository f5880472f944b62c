"""What the score pad's two pages share: the stored pad, and what can be wrong with it."""

from abc import abstractmethod
from typing import Any

from euchre3.app.blocks import Buttons, Group, Heading, PanelScene, Text
from euchre3.app.controls import Button, Portrait
from euchre3.app.intents import Intent
from euchre3.app.panel import Context, Panel
from euchre3.engine.phrase import typed_name
from euchre3.engine.seating import Seat
from euchre3.features.pad.stored import BLANK, Pad, StoredPad
from euchre3.session.players import seat_players
from euchre3.words.voice import Voice

TITLE = "Score pad"
CANT_SAVE = "It can’t be saved, so keep this page open."
MOVED_ON = "The pad was changed in another tab."


class DownloadPad(Intent):
    pass


class ReplacePad(Intent):
    pass


def voice_of(pad: Pad) -> Voice:
    players = seat_players((None, None, None), pad.names)
    return Voice(tuple(typed_name(player.name) for player in players), None)


def face_of(pad: Pad, seat: Seat) -> Portrait:
    return Portrait(pad.names[seat][:1].upper() or str(seat + 1), seat=seat)


class PadPanel(Panel):
    def __init__(self, context: Context, slot: StoredPad) -> None:
        self._context, self._slot, self._moved_on = context, slot, False
        slot.catch_up()

    @abstractmethod
    def _changed(self, pad: Pad, intent: Any) -> Pad:
        """The pad after one of this page's own intents."""

    @abstractmethod
    def _page(self, pad: Pad) -> PanelScene: ...

    def storage_changed(self) -> bool:
        game = self._slot.pad.game
        self._slot.catch_up()
        self._moved_on = self._moved_on or self._slot.pad.game != game
        return True

    def press(self, intent: Any) -> None:
        slot = self._slot
        self._moved_on = slot.catch_up()
        if self._moved_on:
            return  # The tap was meant for a pad that is no longer there.
        if isinstance(intent, DownloadPad):
            self._context.download("euchre-score-pad.txt", slot.text or "")
        elif isinstance(intent, ReplacePad):
            if slot.error:
                slot.write(BLANK)
        elif not slot.error:
            slot.write(self._changed(slot.pad, intent))

    def scene(self) -> PanelScene:
        if not self._slot.error:
            return self._page(self._slot.pad)
        ways_on = (Button("Download it", DownloadPad()), Button("Replace it", ReplacePad()))
        box = (
            Heading("The saved pad can’t be opened"),
            Text(str(self._slot.error), "problem"),
            Text("It stays as it is, unless you replace it with a blank pad."),
            Buttons(ways_on),
        )
        return PanelScene(TITLE, (Group((Group(box, "pad-box"),), "pad-column"),), "pad setup")

    def _problem(self) -> Text:
        if self._slot.refused:
            return Text(CANT_SAVE, "problem")
        return Text(MOVED_ON if self._moved_on else "", "problem")
