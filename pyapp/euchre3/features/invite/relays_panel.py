"""Shows the Relays panel, where a host chooses relays and anyone can check them."""

import asyncio
from collections.abc import Callable
from typing import assert_never

from euchre3.app.blocks import Block, Buttons, Field, Group, PanelScene, Stress, Text
from euchre3.app.context import Context
from euchre3.app.controls import Button
from euchre3.app.intents import Intent, Typed
from euchre3.app.panel import Panel
from euchre3.features.invite.devices import RELAYS, chosen_relays
from euchre3.session.remote.relays import read_relays

_ABOUT = (
    "Moves travel through whichever of these Nostr relays work, and one is enough. A relay can’t "
    "read a name or a card, but it does see each device’s internet address."
)
_HEALTH = {
    "checking": "Checking…",
    "works": "Works: test messages got through",
    "unreachable": "Can’t be reached",
    "refuses": "Didn’t accept the messages",
    "forgets": "Accepted a message but didn’t pass it on",
}
"""This has the words for a relay that is being tried, and for each result of relay/trial.js."""


class TypeRelays(Typed):
    """The player edits the list of addresses."""


class CheckRelays(Intent):
    """The player has each listed relay tried."""


class SaveRelays(Intent):
    """The player saves the listed relays."""


class ResetRelays(Intent):
    """The player goes back to the site's own relays."""


class RelaysPanel(Panel):
    """It shows the relays' addresses, and how each one did in the last check."""

    def __init__(
        self,
        context: Context,
        fixed: tuple[str, ...] = (),
        on_save: Callable[[], None] = lambda: None,
    ) -> None:
        """Offer the candidates for editing, or only check `fixed`, the relays of a game in play."""
        self._context, self._store, self._wire = context, context.page.store, context.page.wire()
        self._fixed, self._on_save = fixed, on_save
        self._typed = "\n".join(fixed or chosen_relays(context.page))
        self._health: dict[str, str] = {}
        self._status = self._problem = ""

    def press(self, intent: TypeRelays | CheckRelays | SaveRelays | ResetRelays) -> None:
        self._status = self._problem = ""
        try:
            match intent:
                case TypeRelays(value):
                    self._typed = value
                case CheckRelays():
                    self._health = dict.fromkeys(self._relays(), "checking")
                    self._context.start(self._check_all())
                case SaveRelays():
                    self._store.set(RELAYS, " ".join(self._relays()))
                    self._changed()
                case ResetRelays():
                    self._store.remove(RELAYS)
                    self._changed()
                case _:
                    assert_never(intent)
        except ValueError as error:
            self._problem = str(error)

    def _relays(self) -> tuple[str, ...]:
        """Return the addresses that are typed, or raise a ValueError that names a wrong one."""
        return read_relays(self._typed.replace(",", " ").split())

    def _changed(self) -> None:
        """Show the relays that are now chosen, and tell the lobby."""
        self._typed = "\n".join(chosen_relays(self._context.page))
        self._status = "Saved. The relays are part of an invite, so send its link after this."
        self._on_save()

    async def _check_all(self) -> None:
        await asyncio.gather(*map(self._check, self._health))

    async def _check(self, relay: str) -> None:
        self._health[relay] = await self._wire.check(relay)
        self._context.redraw()

    def scene(self) -> PanelScene:
        check = Button("Check the connection", CheckRelays(), "go")
        results = tuple(
            Group((Text(Stress(relay)), Text(_HEALTH[health], "aside")), f"lead relay {health}")
            for relay, health in self._health.items()
        )
        choosing: tuple[Block, ...] = (
            Field("relays-typed", "One address per line", self._typed, TypeRelays(), look="box"),
            Buttons((Button("Use these", SaveRelays()), Button("Use the defaults", ResetRelays()))),
        )
        if self._fixed:
            choosing = () if results else (Text(", ".join(self._fixed), "address"),)
        blocks = (
            Text(_ABOUT, "aside"),
            *choosing,
            Text(self._status, "status"),
            Text(self._problem, "problem"),
            Buttons((check,)),
            Group(results, id="relays-checked", live=True),
        )
        return PanelScene("Relays", blocks)
