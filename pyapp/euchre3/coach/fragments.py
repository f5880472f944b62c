"""The envelope of a link: a kind, a version, and bytes with their length and a checksum.

It is written in base 32, so that letter case doesn't matter, and carries its length, so that line
breaks inside it and words after it do no harm. static/js/links.js reads the same envelope.
"""

import re
from binascii import crc32

from euchre3.engine.notation import visible

VERSION = 1
MAX_LENGTH = 10_000
POSITION, HAND, GAME = "phg"

_DIGITS = "abcdefghijklmnopqrstuvwxyz234567"
_START = re.compile(r"(?:#|%23|^\s*)([phg])(\d{1,4})-", re.MULTILINE)
_GAPS = re.compile(r"[\s>]|%(?:20|0a|0d|09|3e)")


def seal(kind: str, content: bytes) -> str:
    head = f"{kind}{VERSION}-"
    data = len(content).to_bytes(2) + content + crc32(head.encode() + content).to_bytes(4)
    digits = -(-8 * len(data) // 5)
    number = int.from_bytes(data) << (5 * digits - 8 * len(data))
    return head + "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(digits)))


def looks_like_one(text: str) -> bool:
    return _START.search(visible(text[:MAX_LENGTH]).lower()) is not None


def unseal(text: str) -> tuple[str, bytes]:
    """The kind and content of the first link in the text. Raises a ValueError with the cause."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"That is too long for a link: the limit is {MAX_LENGTH:,} characters.")
    text = visible(text).lower()
    start = _START.search(text)
    if start is None:
        raise ValueError("That is not a link to a position, a hand or a game.")
    if int(start[2]) != VERSION:
        raise ValueError(f"This is a version {start[2]} link. Open it in a newer release.")
    digits = _GAPS.sub("", text[start.end() :])
    size = int.from_bytes(_decoded(digits, 2))
    data = _decoded(digits, size + 6)
    content = data[2:-4]
    if crc32(f"{start[1]}{VERSION}-".encode() + content).to_bytes(4) != data[-4:]:
        raise ValueError("The link has been altered: its checksum doesn't match.")
    return start[1], content


def _decoded(digits: str, size: int) -> bytes:
    wanted = -(-8 * size // 5)
    if len(digits) < wanted:
        raise ValueError("The link is cut short. Ask for it again, and copy all of it.")
    number = 0
    for digit in digits[:wanted]:
        if digit not in _DIGITS:
            raise ValueError("The link has been altered or cut short.")
        number = number << 5 | _DIGITS.index(digit)
    return (number >> (5 * wanted - 8 * size)).to_bytes(size)
