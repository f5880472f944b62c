"""Wraps a link's bytes in an envelope: a kind, a version, their length and a checksum.

It is written in base 32, so that letter case doesn't matter, and carries its length, so that line
breaks inside it and words after it do no harm. The puzzle page reads the same envelope.
"""

import re
from base64 import b32decode, b32encode
from binascii import crc32
from typing import NamedTuple

from euchre3.engine.notation import visible
from euchre3.formats.fields import NewerFormat

MAX_LENGTH = 10_000
"""This limits a link, with the rest of its address."""
MAX_SEARCHED = 500_000
"""This limits a text, such as an email, that is searched for a link."""
MAX_FRAGMENT = 9_500
"""This limits what is written, and leaves room for the page's address."""
POSITION, HAND, GAME = _SHARED_KINDS = "phg"
TABLE = "t"
"""This kind is an invite, which only play across devices reads."""
LATEST = {POSITION: 3, HAND: 2, GAME: 2, TABLE: 2}
"""This has each kind's latest version. Every earlier one is read too."""

_ESCAPED = "%(?:20|0a|0d|09|3e|c2%a0|e2%80%8[b-f]|e2%81%a0|ef%bb%bf|ef%b8%8[ef])"
"""This matches white space, “>” and invisible characters, as an address bar escapes them."""
_GAP = rf"(?:[\s>=]|{_ESCAPED})"
"""This matches what line wrapping, quoting in a reply and an address bar put into a link."""
_GAPS = re.compile(_GAP)
_MAX_STARTS = 10


class Envelope(NamedTuple):
    """A link's content, with the kind and the version that say how to read it."""

    kind: str
    version: int
    content: bytes

    @property
    def head(self) -> str:
        return f"{self.kind}{self.version}-"

    @property
    def checksum(self) -> bytes:
        return crc32(self.head.encode() + self.content).to_bytes(4)


def seal(envelope: Envelope) -> str:
    """Return the text that follows “#” in the link, or raise a ValueError if it is too long."""
    size = len(envelope.content)
    if len(envelope.head) + _digits_for(size + 6) > MAX_FRAGMENT:
        raise ValueError(f"That is too much for a link: the limit is {MAX_FRAGMENT:,} characters.")
    return _fragment(envelope)


def find_link(text: str, kinds: str = _SHARED_KINDS) -> str:
    """Return the first link in the text, cleaned up, or "" if nothing there starts like one.

    Raises a ValueError with the cause if something does but can't be read.
    """
    if len(text) > MAX_SEARCHED:
        raise ValueError(f"That is too long to search: the limit is {MAX_SEARCHED:,} characters.")
    starts = _starts(text, kinds)
    return _fragment(_first_readable(starts)) if starts else ""


def unseal(text: str, kinds: str = _SHARED_KINDS) -> Envelope:
    """Return the envelope of the first link in the text, or raise a ValueError with the cause."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"That is too long for a link: the limit is {MAX_LENGTH:,} characters.")
    return _first_readable(_starts(text, kinds))


def _first_readable(starts: list[re.Match[str]]) -> Envelope:
    """Return the first of these possible links that can be read."""
    faults = []
    # A title may look like the start of a link, so the likeliest start is tried, and blamed, first.
    for start in sorted(starts, key=_unlikeliness)[:_MAX_STARTS]:
        try:
            return _read_envelope(start)
        except ValueError as fault:
            faults.append(fault)
    raise faults[0] if faults else ValueError("That is not a link to a position, a hand or a game.")


def _fragment(envelope: Envelope) -> str:
    data = len(envelope.content).to_bytes(2) + envelope.content + envelope.checksum
    return envelope.head + b32encode(data).decode().rstrip("=").lower()


def _starts(text: str, kinds: str = _SHARED_KINDS) -> list[re.Match[str]]:
    """Find each place where the text looks like the start of a link, such as “#g2-”."""
    start = (
        rf"(?:(?P<mark>#|%23){_GAP}*+|(?<![a-z0-9]))"
        rf"(?P<kind>[{kinds}]){_GAP}*+(?P<version>[1-9][0-9]{{0,3}}){_GAP}*+-"
        # Without its “#”, only a run of digits tells a link from words such as “G2-final”.
        rf"(?(mark)|(?={_GAP}*+[a-z2-7]{{12}}))"
    )
    return list(re.finditer(start, visible(text).lower()))


def _unlikeliness(start: re.Match[str]) -> tuple[bool, bool]:
    """Return a sort key that puts a start with a “#” and a known version first."""
    return not start["mark"], int(start["version"]) > LATEST[start["kind"]]


def _read_envelope(start: re.Match[str]) -> Envelope:
    version = int(start["version"])
    if version > LATEST[start["kind"]]:
        raise NewerFormat(f"This is a version {version} link. Open it in a newer release.")
    digits = _GAPS.sub("", start.string[start.end() :])
    size = int.from_bytes(_decoded(digits, 2))
    data = _decoded(digits, size + 6)
    envelope = Envelope(start["kind"], version, data[2:-4])
    if envelope.checksum != data[-4:]:
        raise ValueError("The link has been altered or cut short: its checksum doesn't match.")
    return envelope


def _digits_for(size: int) -> int:
    """Return how many digits of five bits hold this many bytes."""
    return (8 * size + 4) // 5


def _decoded(digits: str, size: int) -> bytes:
    """Decode the first `size` bytes, and ignore whatever follows their digits."""
    wanted = _digits_for(size)
    if len(digits) < wanted:
        raise ValueError("The link is cut short. Ask for it again, and copy all of it.")
    try:
        # The padding is zeros ("a"), because padding with “=” would hide a stray one in the link.
        return b32decode(digits[:wanted] + "a" * (8 - wanted % 8), casefold=True)[:size]
    except ValueError:
        raise ValueError("The link has been altered or cut short.") from None
