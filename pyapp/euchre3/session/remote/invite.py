"""Writes and reads the link that invites friends to a table."""

import hmac
import os
from typing import NamedTuple

from euchre3.formats.envelope import LATEST, TABLE, Envelope, seal, unseal
from euchre3.formats.fields import NewerFormat
from euchre3.session.remote.relays import FALLBACK_KIND, MOST_RELAYS, RelaySet

_SECRET_BYTES, _KEY_BYTES, _KIND_BYTES = 16, 32, 2
_USUAL_SCHEME = "wss://"
_NEWER = "This invite comes from a newer release. Reload the page to update it, and try again."
_DAMAGED = "This invite is damaged or cut short. Ask for it again, and use all of it."


class Invite(NamedTuple):
    """Holds all that a guest needs to find a table and be let in."""

    secret: bytes
    host: str
    """This is the host's public key, in hex."""
    relays: RelaySet

    @classmethod
    def new(cls, host: str, relays: RelaySet) -> "Invite":
        return cls(os.urandom(_SECRET_BYTES), host, relays)

    @property
    def table(self) -> str:
        """Return the table's id."""
        return self.host[:16]

    def proof(self, guest: str) -> str:
        """Return a token which shows that the holder of this public key has the invite."""
        return self._derived(f"guest {guest}")[:32]

    @property
    def status_key(self) -> str:
        """Return the key of the StatusUpdate, which anyone who has the invite may read."""
        return self._derived("door")

    def _derived(self, purpose: str) -> str:
        return hmac.new(self.secret, f"euchre3 {purpose}".encode(), "sha256").hexdigest()

    def to_text(self) -> str:
        """Return the part of the link that follows “#”."""
        names = " ".join(address.removeprefix(_USUAL_SCHEME) for address in self.relays.addresses)
        kind = self.relays.kind.to_bytes(_KIND_BYTES)
        content = self.secret + bytes.fromhex(self.host) + kind + names.encode()
        return seal(Envelope(TABLE, LATEST[TABLE], content))

    @classmethod
    def from_text(cls, text: str) -> "Invite":
        """Find the invite in a link, or raise a ValueError whose message is for the guest."""
        try:
            _, version, content = unseal(text, TABLE)
            secret, rest = content[:_SECRET_BYTES], content[_SECRET_BYTES:]
            host, relays = rest[:_KEY_BYTES].hex(), _read_relay_set(version, rest[_KEY_BYTES:])
        except NewerFormat:
            raise ValueError(_NEWER) from None
        except ValueError:
            raise ValueError(_DAMAGED) from None
        return cls(secret, host, relays)


def _read_relay_set(version: int, data: bytes) -> RelaySet:
    """Read the end of an invite. Version 1 names no kind, because there was only one."""
    kind = FALLBACK_KIND
    if version > 1:
        kind, data = int.from_bytes(data[:_KIND_BYTES]), data[_KIND_BYTES:]
    names = data.decode().split()
    addresses = tuple(name if "://" in name else _USUAL_SCHEME + name for name in names)
    return RelaySet(addresses, kind).checked(MOST_RELAYS)
