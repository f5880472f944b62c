"""Describes the Nostr relays that carry a table's messages."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from euchre3.engine.notation import quoted, visible

DEFAULT_RELAYS = (
    "wss://relay.primal.net",
    "wss://nostr.mom",
    "wss://nos.lol",
    "wss://relay.snort.social",
    "wss://nostr.data.haus",
    "wss://nostr.stakey.net",
    "wss://relay.coinos.io",
)
"""A lobby tries these candidates. This project has tried none of them: see docs/remote.md."""
MOST_CANDIDATES = 10
MOST_RELAYS = 5
"""An invite names at most this many."""
KIND = 33524
"""Events of this Nostr kind carry the messages. It is addressable, and no NIP assigns it."""
FALLBACK_KIND = 30078
"""This kind is for any application's data, but some relays serve it only to its author."""
_ADDRESSABLE_KINDS = range(30_000, 40_000)
_MAX_ADDRESS_LENGTH = 100
_ADDRESS = re.compile(
    r"(?P<origin>(?P<scheme>wss?)://(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::(?P<port>\d{1,5}))?)"
    r"(?P<path>/[\w./~-]*)?",
    re.ASCII | re.IGNORECASE,
)
_LOOPBACK = ("127.0.0.1", "localhost")


class RelaySet(NamedTuple):
    """Names the relays that a table uses, and the kind of event that it writes to them."""

    addresses: tuple[str, ...]
    kind: int

    def checked(self, most: int = MOST_CANDIDATES) -> "RelaySet":
        """Return the set with its addresses in their plain form, or raise a ValueError."""
        if self.kind not in _ADDRESSABLE_KINDS:
            raise ValueError(f"Events of kind {self.kind} are not addressable.")
        return RelaySet(read_relays(self.addresses, most), self.kind)


class Connectivity(StrEnum):
    """Says whether a move would get through the relays to the other devices."""

    CONNECTING = "connecting"
    UP = "up"
    READ_ONLY = "read-only"
    """A relay can be read, but none takes this device's writes."""
    DOWN = "down"

    @property
    def is_broken(self) -> bool:
        return self in (Connectivity.READ_ONLY, Connectivity.DOWN)


def read_relay(text: str) -> str:
    """Return the address in its plain form, or raise a ValueError that says what one looks like."""
    typed = visible(text).strip()
    found = _ADDRESS.fullmatch(typed) if len(typed) <= _MAX_ADDRESS_LENGTH else None
    if found is None or not 0 < int(found["port"] or 1) < 2**16:
        raise ValueError(f"{quoted(typed)} is not a relay’s address, such as wss://relay.example.")
    if found["scheme"].lower() == "ws" and found["host"].lower() not in _LOOPBACK:
        raise ValueError(f"{quoted(typed)} must start wss://. Only this computer’s may be ws://.")
    return found["origin"].lower() + (found["path"] or "").rstrip("/")


def read_relays(addresses: Iterable[str], most: int = MOST_CANDIDATES) -> tuple[str, ...]:
    """Return the addresses in their plain form, without repeats, or raise a ValueError."""
    relays = tuple(dict.fromkeys(map(read_relay, addresses)))
    if not 1 <= len(relays) <= most:
        raise ValueError(f"Name from 1 to {most} relays, not {len(relays)}.")
    return relays
