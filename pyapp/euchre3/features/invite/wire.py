"""Describes what play across devices needs from the browser. The tests have a stand-in."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Protocol

from euchre3.features.invite.scene import LobbyScene
from euchre3.session.remote.device import Keys
from euchre3.session.remote.invite import Invite
from euchre3.session.remote.messages import Message
from euchre3.session.remote.relays import Connectivity, RelaySet


class Sent(StrEnum):
    """Says what became of a link that the player asked to send."""

    SHARED = "shared"
    COPIED = "copied"
    FAILED = "failed"


class RelayHealth(StrEnum):
    """Says how one relay did when it was tried."""

    WORKS = "works"
    UNREACHABLE = "unreachable"
    REFUSES = "refuses"
    FORGETS = "forgets"


class Listener:
    """Hears what a Connection reports. Each method is optional."""

    def heard(self, sender: str, text: str) -> None:
        """Take a decrypted message, whose signature by `sender` has been checked."""

    def connectivity_changed(self, connectivity: Connectivity) -> None:
        """Hear that moves would now get through, or wouldn't."""

    def delivery_changed(self) -> None:
        """Hear that `delivered` has become true. It is never called inside `send`."""

    def stepped_away(self, away: bool) -> None:
        """Hear that the page has been hidden, or is back on show."""


class Connection(Protocol):
    """Holds the sockets to one table's relays."""

    @property
    def delivered(self) -> bool:
        """Return whether every latest message has been acknowledged by at least one relay."""

    def use(self, relay_sets: Sequence[RelaySet]) -> None:
        """Read and write on all of these from now on. New relays get every latest message."""

    def send(self, messages: list[Message], peers: Collection[str]) -> None:
        """Keep trying until every relay has the latest message to each reader on each topic."""

    def close(self) -> None:
        """Stop listening. Undelivered messages get 15 seconds more in which to leave."""


class Wire(Protocol):
    """Reaches the relays, the lobby's element and the share sheet. web/remote implements it."""

    @property
    def relays(self) -> tuple[str, ...]:
        """Return the site's candidates, which may be more than an invite can name."""

    def make_keys(self) -> Keys: ...

    def connect(self, invite: Invite, keys: Keys, listener: Listener) -> Connection: ...

    async def find_relays(self, candidates: Sequence[str]) -> RelaySet | None:
        """Try the candidates as a game would, and return the best, or None if none works."""

    async def check(self, relay: str) -> RelayHealth:
        """Try one relay as `find_relays` does."""

    async def send_link(self, link: str, words: str) -> Sent:
        """Open the device's share sheet for the link, or else copy it."""

    def draw_lobby(self, scene: LobbyScene | None) -> None:
        """Draw the lobby, or hide it if there is no scene."""

    def call_to_play(self, called: bool) -> None:
        """Put “Your turn” in the tab's title, or take it out."""
