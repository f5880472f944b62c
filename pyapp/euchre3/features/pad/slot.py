"""The one stored score pad, which every tab shares."""

from euchre3.engine.named_games import DEFAULT_GAME
from euchre3.engine.rules import Rules
from euchre3.features.pad.stored import Pad, PadGame
from euchre3.storage.store import Store

KEY = "pad"
BLANK = Pad(PadGame(Rules(DEFAULT_GAME)))


class PadSlot:
    def __init__(self, store: Store) -> None:
        self._store, self.pad = store, BLANK
        self.text: str | None = None
        """As this tab last saw it."""
        self.unreadable = ""
        """Why the stored text can't be read, if it can't."""
        self.refused = False
        """Whether storage refused the last change."""
        self.catch_up()

    def catch_up(self) -> bool:
        """Take what another tab has written, and say whether there was anything."""
        text = self._store.get(KEY)
        if text is None or text == self.text:
            return False
        self.text = text
        try:
            pad = Pad.from_text(text)
        except ValueError as error:
            self.unreadable = str(error)
            return True
        if self.refused:  # The other tab never saw these hands, so keep them where Undo finds them.
            pad = pad._replace(before=(*pad.before, self.pad.game))
        self.pad, self.unreadable, self.refused = pad, "", False
        return True

    def write(self, pad: Pad) -> None:
        """Call `catch_up` first. A pad that can't be read is left as it is."""
        if not self.unreadable:
            self.pad, self.text = pad, pad.to_text()
            self.refused = not self._store.set(KEY, self.text)

    def replace_unreadable(self) -> None:
        if self.unreadable:
            self.unreadable = ""
            self.write(BLANK)
