"""The link to a table."""

import hmac
import os
from typing import NamedTuple

from euchre3.formats.envelope import TABLE, Envelope, seal, unseal
from euchre3.formats.fields import NewerFormat
from euchre3.play.remote.relays import read_relays

VERSION = 1
_SECRET_BYTES, _KEY_BYTES = 16, 32
_USUAL_SCHEME = "wss://"
_NEWER = "This invite comes from a newer release. Reload the page to update it, and try again."
_DAMAGED = "This invite is damaged or cut short. Ask for it again, and use all of it."


class Invite(NamedTuple):
    secret: bytes
    host: str
    """The host's public key, in hex."""
    relays: tuple[str, ...]

    @classmethod
    def new(cls, host: str, relays: tuple[str, ...]) -> "Invite":
        return cls(os.urandom(_SECRET_BYTES), host, relays)

    @property
    def table(self) -> str:
        """The table's id."""
        return self.host[:16]

    def proof(self, guest: str) -> str:
        """Shows that the holder of this public key has the invite."""
        return self._derived(f"guest {guest}")[:32]

    @property
    def door_key(self) -> str:
        """Encrypts what anyone who has the invite may read."""
        return self._derived("door")

    def _derived(self, purpose: str) -> str:
        return hmac.new(self.secret, f"euchre3 {purpose}".encode(), "sha256").hexdigest()

    def to_text(self) -> str:
        """What follows “#” in the link."""
        relays = " ".join(relay.removeprefix(_USUAL_SCHEME) for relay in self.relays)
        content = self.secret + bytes.fromhex(self.host) + relays.encode()
        return seal(Envelope(TABLE, VERSION, content))

    @classmethod
    def from_text(cls, text: str) -> "Invite":
        """Raises a ValueError whose message is for the guest."""
        try:
            _, version, content = unseal(text, TABLE)
            if version > VERSION:
                raise NewerFormat
            secret, rest = content[:_SECRET_BYTES], content[_SECRET_BYTES:]
            host, names = rest[:_KEY_BYTES].hex(), rest[_KEY_BYTES:].decode().split()
            relays = read_relays(name if "://" in name else _USUAL_SCHEME + name for name in names)
        except NewerFormat:
            raise ValueError(_NEWER) from None
        except ValueError:
            raise ValueError(_DAMAGED) from None
        return cls(secret, host, relays)
