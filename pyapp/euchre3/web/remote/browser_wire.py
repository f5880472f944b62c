"""Gives play across devices what it needs from the browser. The tests have a stand-in."""

import json
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from typing import Any, cast

from pyscript import document

from euchre3.features.invite.lobby_html import lobby
from euchre3.features.invite.scene import LobbyScene, Sent
from euchre3.features.invite.table_connection import TableConnection
from euchre3.session.remote.device import Keys
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.messages import Message
from euchre3.session.remote.relays import FALLBACK_KIND, KIND, MOST_RELAYS, Connectivity, RelaySet
from euchre3.web.dom import by_id, listen, shell, to_js

_KINDS = (KIND, FALLBACK_KIND)


class BrowserSockets:
    """Wraps static/js/relay/connection.js as Sockets, and keeps the screen awake until closed."""

    def __init__(self, relay: Any, invite: Invite, keys: Keys, listener: TableConnection) -> None:
        table = {
            "relays": invite.relays,
            "privateKey": keys.private,
            "host": invite.host,
            "doorKey": invite.status_key,
        }
        self._reason_to_wake = f"connection {id(self)}"
        self._connection = connection = relay.Connection.new(to_js(table), shell.store)

        listen(connection, "heard", lambda event: listener.heard(*event.detail))
        listen(
            connection,
            "reach",
            lambda event: listener.connectivity_changed(Connectivity(event.detail)),
        )
        listen(connection, "delivered", lambda _: listener.delivery_changed())
        listen(connection, "away", lambda event: listener.stepped_away(bool(event.detail)))
        shell.tools.keepAwake(True, self._reason_to_wake)

    @property
    def delivered(self) -> bool:
        return bool(self._connection.delivered)

    def send(self, messages: list[Message], peers: Collection[str], relays: list[RelaySet]) -> None:
        self._connection.use(to_js(relays))
        self._connection.send(json.dumps(messages), json.dumps([*peers]))

    def close(self) -> None:
        self._connection.close()
        shell.tools.keepAwake(False, self._reason_to_wake)


class BrowserWire:
    """Reaches the relays, the lobby's element and the share sheet."""

    def __init__(self, relay: Any) -> None:
        """`relay` is the module static/js/relay/index.js."""
        self._relay, self._title = relay, str(document.title)
        self.relays = tuple(str(document.documentElement.dataset.relays).split())
        """These are the site's candidates, which may be more than an invite can name."""
        self._qr_code = lru_cache(maxsize=1)(relay.qrCode)
        self._drawn = ""

    def make_keys(self) -> Keys:
        return Keys(*self._relay.makeKeys())

    def connect(self, invite: Invite, keys: Keys, listener: TableConnection) -> BrowserSockets:
        return BrowserSockets(self._relay, invite, keys, listener)

    async def find_relays(self, candidates: Sequence[str]) -> RelaySet | None:
        """Try the candidates as a game would, and return the best, or None if none works."""
        found = await self._relay.findRelays(to_js([*candidates]), to_js(_KINDS), MOST_RELAYS)
        addresses, kind = found
        return RelaySet(tuple(addresses), int(kind)) if len(addresses) else None

    async def check(self, relay: str) -> str:
        """Try one relay as `find_relays` does, and return "works" or a word for how it failed."""
        return str(await self._relay.checkRelay(relay, to_js(_KINDS)))

    async def send_link(self, link: str, words: str) -> Sent:
        """Open the device's share sheet for the link, or else copy it."""
        return cast(Sent, await self._relay.sendLink(link, words))

    def draw_lobby(self, scene: LobbyScene | None) -> None:
        """Draw the lobby, or hide it if there is no scene."""
        html = lobby(scene, self._qr_code) if scene else ""
        if html != self._drawn:
            first, self._drawn = not self._drawn, html
            shell.tools.redraw(by_id("lobby"), html)
            if first and not shell.covered():
                shell.focusOn(by_id("lobby-title"))

    def call_to_play(self, called: bool) -> None:
        """Put “Your turn” in the tab's title, or take it out."""
        document.title = f"Your turn · {self._title}" if called else self._title


@cache
def browser_wire() -> BrowserWire:
    return BrowserWire(shell.tools.relay)
